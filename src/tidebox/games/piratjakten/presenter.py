"""Piratjakten at a table: its scenery, its choices and its story."""

from tidebox.engine.box import Presenter
from tidebox.games.piratjakten.aims import aims_of
from tidebox.games.piratjakten.board import CHALLENGE_NAMES, CHAMBER, HATCH, KIND_NAMES
from tidebox.games.piratjakten.phases import FLIP, FREE, HANG, UNLOCK, WALK
from tidebox.games.piratjakten.reasons import is_nearer, meets, why
from tidebox.games.piratjakten.rules import Piratjakten, Position
from tidebox.games.piratjakten.shapes import Choice, Happening, Reason, Scenery
from tidebox.games.piratjakten.story import Story
from tidebox.games.piratjakten.view import shown_gear


class PiratePresenter(Presenter[Position]):
    def __init__(self, game: Piratjakten) -> None:
        self._game = game
        self._board = game.tables.board
        self._actions = game.tables.actions

    def scenery(self) -> Scenery:
        board = self._board
        return {
            "spaces": [
                {"name": s.name, "kind": KIND_NAMES[s.kind], "x": s.x, "y": s.y, "below": s.below}
                for s in board.spaces
            ],
            "links": [
                [here.name, there.name]
                for here in board.spaces
                for there in here.onward
                if here.index < there.index and here.below == there.below and there.kind != CHAMBER
            ],
            "hatches": [[hatch.name, hatch.onward[-1].name] for hatch in board.of_kind(HATCH)],
            "doors": [door.name for door in board.doors],
            "planks": [
                {
                    "root": {"x": plank.x, "y": plank.y},
                    "lifebuoy": {"x": plank.lifebuoy_x, "y": plank.lifebuoy_y},
                    "start": plank.start.name,
                }
                for plank in board.planks
            ],
            "gear": shown_gear(board.gear),
            "movement_die": board.movement_die.copy(),
            "challenge_die": [CHALLENGE_NAMES[face] for face in board.challenge_die],
            "cuff_rolls": sorted({n for n in board.movement_die if self._game.takes_cuff(n)}),
            "lives": self._game.start().lives(),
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
        if state.phase == WALK:
            return {"kind": "walk", "plank": action - actions.walk}
        if state.phase == HANG:
            return {"kind": "hang", "plank": action - actions.hang}
        if state.phase == FREE:
            return {"kind": "free", "space": self._board.cage.onward[action - actions.free].name}
        if state.phase == UNLOCK:
            return {"kind": "unlock", "door": action - actions.unlock}
        if action == actions.pass_:
            return {"kind": "pass"}
        piece, end = actions.piece_of(action), actions.space_of(action)
        route = state.tables.routes.way(state.gates, state.rolled, state.standing[piece], end)
        met = meets(state, end)
        return {
            "kind": "move",
            "piece": piece,
            "route": [space.name for space in route],
            "meets": met,
            "gains": met != "nothing" and end in aims_of(state),
            "nearer": is_nearer(state, state.standing[piece], end),
        }

    def reason(self, state: Position, action: int) -> Reason:
        return {"kind": why(state, action)}

    def roller(self, state: Position) -> int | None:
        return None if state.phase == FLIP else state.turn

    def foregone(self, state: Position) -> int | None:
        """J8: nobody picks the bare plank when the other has a lifebuoy."""
        saving = [plank for plank, count in enumerate(state.lifebuoys) if count]
        return self._actions.walk + saving[0] if state.phase == WALK and len(saving) == 1 else None
