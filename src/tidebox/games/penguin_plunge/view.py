"""What the seats see. Nothing in this game is hidden, so every seat sees the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tidebox.games.penguin_plunge.board import Board
from tidebox.games.penguin_plunge.phases import MOVE, MOVE_FIVE, PHASE_NAMES, PICK
from tidebox.games.penguin_plunge.ponds import CAP, LAKE, TOWER, UNDEALT
from tidebox.games.penguin_plunge.shapes import Pal, Penguin, View

if TYPE_CHECKING:
    from tidebox.games.penguin_plunge.rules import PenguinPlunge, Position


def shown(board: Board, penguin: int) -> Penguin:
    colour = board.colours[board.colour_of(penguin)]
    return {"colour": colour.name, "number": board.number_of(penguin)}


def view_of(position: Position) -> View:
    board = position.tables.board
    return {
        "phase": PHASE_NAMES[position.phase],
        "turn": position.turn,
        "steps": position.rolled if position.phase in (MOVE, MOVE_FIVE) else None,
        "pick": board.colours[position.rolled].name if position.phase == PICK else None,
        "pals": [_pal(position, seat) for seat in range(position.rules.players)],
        "ponds": [_penguins_at(position, pond) for pond in range(len(board.ponds))],
        "tower": _penguins_at(position, TOWER),
        "lake": _penguins_at(position, LAKE),
    }


def _pal(position: Position, seat: int) -> Pal:
    board = position.tables.board
    wanted = position.wanted_by(seat)
    return {
        "colour": position.rules.chosen.colours[seat],
        "space": board.spaces[position.standing[seat]].name,
        "carried": position.carried[seat],
        "wants": None if wanted is None else shown(board, wanted),
    }


def _penguins_at(position: Position, place: int) -> list[Penguin]:
    board = position.tables.board
    return [shown(board, p) for p in range(board.penguins) if position.places[p] == place]


def position_from(game: PenguinPlunge, view: View) -> Position:
    """The position that a view shows, for a bot to think about."""
    board = game.tables.board
    colours = [colour.name for colour in board.colours]
    spaces = [space.name for space in board.spaces]
    places = [UNDEALT] * board.penguins
    for place, penguins in [
        (TOWER, view["tower"]),
        (LAKE, view["lake"]),
        *enumerate(view["ponds"]),
    ]:
        for penguin in penguins:
            places[board.penguin(colours.index(penguin["colour"]), penguin["number"])] = place
    for pal in view["pals"]:
        for number in range(1, pal["carried"] + 1):
            places[board.penguin(colours.index(pal["colour"]), number)] = CAP
    pick = view["pick"]
    rolled = (view["steps"] or 0) if pick is None else colours.index(pick)
    standing = [spaces.index(pal["space"]) for pal in view["pals"]]
    carried = [pal["carried"] for pal in view["pals"]]
    phase = PHASE_NAMES.index(view["phase"])
    return game.restore((view["turn"], phase, rolled, *standing, *carried, *places))
