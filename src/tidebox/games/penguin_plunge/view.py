"""What the seats see. Nothing in this game is hidden, so every seat sees the same."""

from tidebox.engine.track import names
from .board.ponds import CAP, LAKE, TOWER
from .rules import Position
from .settings import Settings
from .view_types import Pal, View


def view_of(position: Position) -> View:
    board, phase = position.tables.board, position.phase
    return {
        "phase": phase,
        "turn": position.turn,
        "steps": position.rolled if phase in ("move", "move-five") else None,
        "pick": board.colours[position.rolled].name if phase == "pick" else None,
        "pals": [_pal(position, seat) for seat in range(position.settings.players)],
        "ponds": [position.penguins_at(pond) for pond in range(len(board.ponds))],
        "tower": position.penguins_at(TOWER),
        "lake": position.penguins_at(LAKE),
    }


def _pal(position: Position, seat: int) -> Pal:
    board, wanted = position.tables.board, position.wanted_by(seat)
    return {
        "colour": position.settings.chosen.colours[seat],
        "space": board.spaces[position.standing[seat]].name,
        "carried": position.carried[seat],
        "wants": None if wanted is None else board.littles[wanted].copy(),
    }


def position_from(settings: Settings, view: View) -> Position:
    """The position that a view shows, for a bot to think about."""
    board, position = settings.tables.board, Position(settings).set_up()
    colours, spaces = [colour.name for colour in board.colours], names(board.spaces)
    places = [(TOWER, view["tower"]), (LAKE, view["lake"]), *enumerate(view["ponds"])]
    for place, penguins in places:
        for little in penguins:
            position.places[board.penguin(colours.index(little["colour"]), little["number"])] = (
                place
            )
    for seat, pal in enumerate(view["pals"]):
        position.standing[seat], position.carried[seat] = spaces.index(pal["space"]), pal["carried"]
        for number in range(1, pal["carried"] + 1):
            position.places[board.penguin(settings.colour_of_seat[seat], number)] = CAP
    pick = view["pick"]
    position.rolled = (view["steps"] or 0) if pick is None else colours.index(pick)
    position.turn, position.phase = view["turn"], view["phase"]
    position._wait()
    return position
