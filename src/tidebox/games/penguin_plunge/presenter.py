"""Penguin Plunge at a table: its scenery, its choices and its story."""

from tidebox.engine.box import Presenter
from tidebox.engine.forecast import after
from tidebox.games.penguin_plunge.board import KIND_NAMES, POND
from tidebox.games.penguin_plunge.phases import DEAL, PICK, PLACE, PULL
from tidebox.games.penguin_plunge.reasons import reason_for
from tidebox.games.penguin_plunge.rules import PenguinPlunge, Position
from tidebox.games.penguin_plunge.shapes import Choice, Happening, Reason, Scenery
from tidebox.games.penguin_plunge.story import Story, movement_face_name
from tidebox.games.penguin_plunge.view import shown


class PenguinPresenter(Presenter[Position]):
    def __init__(self, game: PenguinPlunge) -> None:
        self._board = game.tables.board
        self._actions = game.tables.actions

    def scenery(self) -> Scenery:
        board, art = self._board, self._board.scenery
        return {
            "spaces": [
                {
                    "name": s.name,
                    "kind": KIND_NAMES[s.kind],
                    "x": s.x,
                    "y": s.y,
                    "bridge": s.on_bridge,
                }
                for s in board.spaces
            ],
            "links": [
                [here.name, there.name]
                for here in board.spaces
                for there in here.onward
                if here.index < there.index and POND not in (here.kind, there.kind)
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
            "movement_die": [movement_face_name(face) for face in board.movement_die],
            "action_die": [board.action_face_name(face) for face in board.action_die],
            "lake": {
                "x": art.lake_x,
                "y": art.lake_y,
                "width": art.lake_width,
                "height": art.lake_height,
            },
            "tower": {"x": art.tower_x, "y": art.tower_y},
        }

    def narrate(self, state: Position, action: int, seat: int | None) -> list[Happening]:
        story = state.story = Story(self._board)
        try:
            state.apply(action, seat)
        finally:
            state.story = None
        return story.events

    def choice(self, state: Position, action: int) -> Choice:
        actions = self._actions
        if state.phase == PULL:
            return {"kind": "pull"}
        if state.phase == PICK:
            return {"kind": "tower", "penguin": shown(self._board, action - actions.tower)}
        if state.phase == PLACE:
            spot = action - actions.place
            penguin = shown(self._board, actions.penguin_of(spot))
            return {"kind": "place", "penguin": penguin, "pond": actions.pond_of(spot)}
        if action == actions.pass_:
            return {"kind": "pass"}
        route, _ = state.reach().way_to(action, state.standing)
        gains = False
        if not route[-1].is_track:
            result = after(state, action)
            gains = result.is_over or result.carried != state.carried
        return {"kind": "move", "route": [space.name for space in route], "gains": gains}

    def reason(self, state: Position, action: int) -> Reason:
        return reason_for(state, action)

    def roller(self, state: Position) -> int | None:
        return None if state.phase == DEAL else state.turn

    def is_fun(self, action: int) -> bool:
        return action == self._actions.pull
