"""What the seats see, which is the same for all: the corners, and what the holes show."""

from tidebox.engine.game import NO_SEAT
from .board.parts import GHOSTS, SIGHTS
from .rules import Position
from .state.corners import Corner
from .view_types import Fishing, HidingPlace, Reachable, Starfish, View


def view_of(position: Position) -> View:
    """A view that is the caller's own, to keep or change."""
    view = glance_at(position)
    view["tiles"] = [tile.copy() for tile in view["tiles"]]
    view["places"] = [_draw_place(position, corner) for corner in position.corners]
    return view


def glance_at(position: Position) -> View:
    """The same, but sharing the parts that have not changed since the last."""
    phase, stop, deadline = position.phase, position.cover.stop, position.deadline()
    view: View = {
        "phase": phase,
        "round": position.round,
        "roller": position.roller,
        "pips": position.pips or None,
        "stop": stop.number,
        "target": GHOSTS[stop.ghost] if has_turned(position) else None,
        "tiles": position.cover.all_drawn(),
        "starfish": [_starfish(corner) for corner in position.corners],
        "places": [_place(position, corner) for corner in position.corners],
        "caught": [position.caught(seat) for seat in range(position.settings.players)],
        "searching": searching(position),
        "countdown": None if deadline is None else deadline.seat,
        "fisher": None if position.fisher == NO_SEAT else position.fisher,
        "fishing": _fishing(position) if phase == "fish" else None,
    }
    if deadline is not None and position.is_counting(deadline.seat):
        seats = [seat for seat in position.actors if position.is_counting(seat)]
        view["counting"] = {"seats": seats, "seconds": int(deadline.seconds)}
    return view


def searching(position: Position) -> list[int]:
    if position.phase != "search":
        return []
    return [seat for seat in position.actors if not position.is_counting(seat)]


def has_turned(position: Position) -> bool:
    return position.phase in ("fish", "search", "lift", "over")


def _starfish(corner: Corner) -> Starfish:
    hole = corner.starfish if corner.starfish >= 0 else None
    return {"colour": corner.colour, "seat": corner.seat, "hole": hole}


def _place(position: Position, corner: Corner) -> HidingPlace:
    drawn = corner.drawn
    if drawn is None:
        drawn = corner.drawn = _draw_place(position, corner)
    return drawn


def _draw_place(position: Position, corner: Corner) -> HidingPlace:
    return {
        "colour": corner.colour,
        "seat": corner.seat,
        "ghosts": position.ghosts_of(corner.ghosts),
        "held": position.ghosts_of(corner.held),
    }


def _fishing(position: Position) -> Fishing:
    reach = [_reachable(position, tile) for tile in position.reach]
    return {"hole": position.hole, "reach": reach, "moves_left": position.moves_left}


def _reachable(position: Position, tile: int) -> Reachable:
    drawn = position.cover.drawn(tile)
    return {
        "id": drawn["id"],
        "x": drawn["x"],
        "y": drawn["y"],
        "kind": drawn["kind"],
        "sight": SIGHTS[position.cover.sight(tile, position.hole)],
        "seen": drawn["id"] in position.seen,
    }
