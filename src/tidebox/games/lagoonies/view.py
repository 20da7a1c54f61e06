"""What the seats see, which is the same for all: the corners, and what the holes show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tidebox.engine.game import NO_SEAT
from tidebox.games.lagoonies.board import GHOSTS, SIGHTS
from tidebox.games.lagoonies.corners import Corner
from tidebox.games.lagoonies.phases import FISH, PHASE_NAMES, SEARCH
from tidebox.games.lagoonies.shapes import Fishing, Ghost, HidingPlace, Reachable, Starfish, View

if TYPE_CHECKING:
    from tidebox.games.lagoonies.rules import Position


def view_of(position: Position) -> View:
    """A view that is the caller's own, to keep or change."""
    view = glance_at(position)
    view["tiles"] = [tile.copy() for tile in view["tiles"]]
    view["places"] = [_draw_place(position, corner) for corner in position.corners]
    return view


def glance_at(position: Position) -> View:
    """The same, but sharing the parts that have not changed since the last."""
    stop, counted_out = position.cover.stop, position.counted_out()
    return {
        "phase": PHASE_NAMES[position.phase],
        "round": position.round,
        "roller": position.roller,
        "pips": position.pips or None,
        "stop": stop.number,
        "target": GHOSTS[stop.ghost] if position.phase >= SEARCH else None,
        "tiles": position.cover.all_drawn(),
        "starfish": [_starfish(corner) for corner in position.corners],
        "places": [_place(position, corner) for corner in position.corners],
        "caught": [position.caught(seat) for seat in range(position.rules.players)],
        "searching": list(position.actors) if position.phase == SEARCH else [],
        "countdown": None if counted_out == NO_SEAT else counted_out,
        "fisher": None if position.fisher == NO_SEAT else position.fisher,
        "fishing": _fishing(position) if position.phase == FISH else None,
    }


def ghosts_of(position: Position, tiles: list[int]) -> list[Ghost]:
    return [GHOSTS[position.cover.kinds[tile]] for tile in tiles]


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
        "ghosts": ghosts_of(position, corner.ghosts),
        "held": ghosts_of(position, corner.held),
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
