"""Penguin Plunge at a table: its scenery, and what its choices mean."""

from tidebox.engine.evaluation import after
from tidebox.engine.events import Event
from tidebox.engine.game import Actions
from tidebox.engine.presenter import Presenter
from tidebox.engine.track import names, steps
from ..board.parts import MOVEMENT_FACES, STEPS_PER_FISH
from ..rules import Position
from ..settings import Settings
from .advice import sensible
from .reasons import reason_for
from .timings import milliseconds
from .types import Choice, Reason, Scenery


class PenguinPresenter(Presenter[Position]):
    def __init__(self, game: Settings) -> None:
        self._game = game
        self._board = game.tables.board
        self._actions = game.tables.actions

    def scenery(self) -> Scenery:
        board = self._board
        return {
            "spaces": [
                {"name": s.name, "kind": s.kind, "x": s.x, "y": s.y, "bridge": s.on_bridge}
                for s in board.spaces
            ],
            "links": [
                [here.name, there.name]
                for here, there in steps(board.spaces)
                if here.index < there.index and not (here.is_pond or there.is_pond)
            ],
            "ponds": [
                {"space": p.space.name, "entrance": p.entrance.name, "exit": p.exit.name}
                for p in board.ponds
            ],
            "colours": [
                {"name": c.name, "paint": c.paint, "igloo": c.igloo.name} for c in board.colours
            ],
            "per_colour": board.per_colour,
            "per_pond": board.per_pond,
            "movement_die": [MOVEMENT_FACES[face] for face in board.movement_die],
            "action_die": [board.action_face_name(face) for face in board.action_die],
            "lake": {**board.lake, "width": board.lake_size[0], "height": board.lake_size[1]},
            "tower": board.tower,
            "five_is_exact": self._game.five_is_exact,
            "collects_in_place": self._game.collects_in_place,
            "seats": list(self._game.chosen.colours),
            "steps_per_fish": STEPS_PER_FISH,
            "fish": [
                [self._game.fish_left(seat, carried) for carried in range(board.per_colour + 1)]
                for seat in range(self._game.players)
            ],
        }

    def came_close(self, state: Position, seat: int) -> bool:
        return state.wanted_by(seat) is None

    def milliseconds(self, event: Event) -> int:
        return milliseconds(event, self._board)

    def choice(self, state: Position, action: int) -> Choice:
        actions, littles = self._actions, self._board.littles
        if state.phase == "pull":
            return {"kind": "pull"}
        if state.phase == "pick":
            return {"kind": "tower", "penguin": littles[action - actions.tower]}
        if state.phase == "place":
            penguin = littles[actions.penguin_of(action)]
            return {"kind": "place", "penguin": penguin, "pond": actions.pond_of(action)}
        if action == actions.pass_:
            return {"kind": "pass"}
        route, _ = state.reach().way_to(action, state.standing)
        gains = False
        if not route[-1].is_track:
            result = after(state, action)
            gains = result.is_over or result.carried[state.turn] != state.carried[state.turn]
        return {"kind": "move", "route": names(route), "gains": gains}

    def sensible(self, state: Position) -> Actions:
        return sensible(state)

    def reason(self, state: Position, action: int) -> Reason:
        return reason_for(state, action)

    def roller(self, state: Position) -> int | None:
        return None if state.phase == "deal" else state.turn

    def is_fun(self, action: int) -> bool:
        return action == self._actions.pull
