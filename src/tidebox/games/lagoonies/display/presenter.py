"""Lagoonies at a table: its scenery, and what its choices mean."""

from tidebox.engine.events import Event
from tidebox.engine.game import Actions
from tidebox.engine.presenter import Presenter
from ..actions import STOP, TURN
from ..board.geometry import in_millimetres
from ..board.parts import GHOSTS
from ..rules import Position
from ..settings import COUNTDOWN_SECONDS, Settings
from .advice import sensible
from .reasons import reason_for
from .timings import milliseconds
from .types import Choice, Reason, Scenery, TileChoice


class LagoonPresenter(Presenter[Position]):
    def __init__(self, game: Settings) -> None:
        self._game = game
        self._actions = game.tables.actions

    def scenery(self) -> Scenery:
        game, board = self._game, self._game.tables.board
        seats = {name: number // game.corners_each for number, name in enumerate(game.colours)}
        return {
            "ring_inner": in_millimetres(board.ring.inner),
            "ring_outer": in_millimetres(board.ring.outer),
            "tile_radius": in_millimetres(board.ring.tile_radius),
            "hole_radius": in_millimetres(board.lens.radius),
            "holes": [{"x": in_millimetres(x), "y": in_millimetres(y)} for x, y in board.holes],
            "in_view": in_millimetres(board.lens.in_view),
            "from_side": in_millimetres(board.lens.from_side),
            "edge": in_millimetres(board.lens.edge),
            "drag_step": in_millimetres(board.drag_step),
            "window": [GHOSTS[ghost] for ghost in board.window],
            "die": list(board.die),
            "colours": [
                {"name": c.name, "paint": c.paint, "seat": seats.get(c.name)} for c in board.colours
            ],
            "place_holds": board.place_holds,
            "search": "race" if game.is_race else "turns",
            "countdown_seconds": COUNTDOWN_SECONDS if game.counts_down else None,
            "kraken_binds": [seat for seat, fears in enumerate(game.fears_kraken) if fears],
            "waits": game.waits.copy(),
            "at_home": game.at_home.copy(),
        }

    def came_close(self, state: Position, seat: int) -> bool:
        """At most one ghost short for each hiding place."""
        return state.caught(seat) >= state.settings.corners_each * (state.board.place_holds - 1)

    def milliseconds(self, event: Event) -> int:
        return milliseconds(event, self._game.is_race)

    def choice(self, state: Position, action: int) -> Choice:
        actions = self._actions
        if action in (TURN, STOP):
            return {"kind": "turn" if action == TURN else "stop"}
        if state.phase == "search":
            hole, which = actions.claimed(action)
            return {"kind": "claim", "hole": hole, "which": which}
        if state.phase == "lift":
            return {"kind": "lift", "hole": action - actions.lift}
        if action >= actions.drag:
            slot, direction = actions.dragged(action)
            return {"kind": "drag", **_tile_in(state, slot), "direction": direction}
        if action >= actions.pull:
            return {"kind": "pull", **_tile_in(state, action - actions.pull)}
        slot, which = actions.taken(action)
        place = state.corner(state.fisher, which).colour
        return {"kind": "take", **_tile_in(state, slot), "place": place}

    def roller(self, state: Position) -> int | None:
        return state.roller if state.phase == "roll" else None

    def is_fun(self, action: int) -> bool:
        return action == TURN

    def foregone(self, state: Position) -> int | None:
        return STOP if state.phase == "fish" and not state.has_room(state.fisher) else None

    def is_final(self, state: Position, action: int) -> bool:
        """A starfish stays where it is put, and any move in a hole may show a hidden tile."""
        return True

    def gives_hints(self, state: Position) -> bool:
        return state.phase != "search" and len(state.actors) == 1

    def sensible(self, state: Position) -> Actions:
        return sensible(state)

    def reason(self, state: Position, action: int) -> Reason:
        return reason_for(state, action)


def _tile_in(state: Position, slot: int) -> TileChoice:
    drawn = state.cover.drawn(state.reach[slot])
    return {"tile": drawn["id"], "is_match": drawn["kind"] == GHOSTS[state.cover.stop.ghost]}
