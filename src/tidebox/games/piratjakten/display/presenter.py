"""Piratjakten at a table: its scenery, and what its choices mean."""

from tidebox.engine.events import Event
from tidebox.engine.game import Actions
from tidebox.engine.presenter import Presenter
from tidebox.engine.track import names, steps
from ..board.parts import CHALLENGE_NAMES, FACE_NAMES
from ..bots.goals import goals_of
from ..rules import Position
from ..settings import Settings
from ..view import shown_gear
from .advice import sensible, without_needless_losses
from .reasons import is_nearer, meets, why
from .timings import milliseconds
from .types import Choice, Reason, Scenery


class PiratePresenter(Presenter[Position]):
    def __init__(self, game: Settings) -> None:
        self._game = game
        self._board = game.tables.board
        self._actions = game.tables.actions

    def scenery(self) -> Scenery:
        board = self._board
        return {
            "spaces": [
                {"name": s.name, "kind": s.kind, "x": s.x, "y": s.y, "below": s.below}
                for s in board.spaces
            ],
            "links": [
                [here.name, there.name]
                for here, there in steps(board.spaces)
                if here.index < there.index
                and here.below == there.below
                and there.kind != "chamber"
            ],
            "hatches": [[hatch.name, hatch.onward[-1].name] for hatch in board.of_kind("hatch")],
            "doors": names(board.doors),
            "planks": [
                {"root": plank.root, "lifebuoy": plank.lifebuoy, "start": plank.start.name}
                for plank in board.planks
            ],
            "gear": shown_gear(board.gear),
            "faces": [name for n, name in enumerate(FACE_NAMES) if board.silver[n] + board.gold[n]],
            "movement_die": board.movement_die.copy(),
            "challenge_die": [CHALLENGE_NAMES[face] for face in board.challenge_die],
            "cuff_rolls": sorted({n for n in board.movement_die if self._game.takes_cuff(n)}),
            "lives": Position(self._game).set_up().lives(),
            "pieces": self._game.pieces,
            "plank_tokens_stay": self._game.plank_tokens_stay,
            "six_frees_all": self._game.six_frees_all,
            "six_also_moves": self._game.six_also_moves,
            "extra_lifebuoys": self._game.extra_lifebuoys,
        }

    def came_close(self, state: Position, seat: int) -> bool:
        """A win with a piece ashore or no lifebuoy left, or a loss with a door open."""
        if state.phase == "won":
            return state.aboard() < self._game.pieces or sum(state.lifebuoys) == 0
        return len(state.locked_doors()) < 2

    def milliseconds(self, event: Event) -> int:
        return milliseconds(event, self._board)

    def choice(self, state: Position, action: int) -> Choice:
        actions = self._actions
        if state.phase == "walk":
            return {"kind": "walk", "plank": action - actions.walk}
        if state.phase == "hang":
            return {"kind": "hang", "plank": action - actions.hang}
        if state.phase == "free":
            return {"kind": "free", "space": self._board.cage.onward[action - actions.free].name}
        if state.phase == "unlock":
            return {"kind": "unlock", "door": action - actions.unlock}
        if action == actions.pass_:
            return {"kind": "pass"}
        piece, end = actions.piece_of(action), actions.space_of(action)
        met = meets(state, end)
        return {
            "kind": "move",
            "piece": piece,
            "route": names(state.route(piece, end)),
            "meets": met,
            "gains": met != "nothing" and end in goals_of(state),
            "nearer": is_nearer(state, state.standing[piece], end),
        }

    def sensible(self, state: Position) -> Actions:
        return sensible(state)

    def hintable(self, state: Position) -> Actions:
        """Unlike the guide, a bot that looks ahead can tell when a danger is worth it."""
        return without_needless_losses(state)

    def reason(self, state: Position, action: int) -> Reason:
        return {"kind": why(state, action)}

    def roller(self, state: Position) -> int | None:
        return None if state.phase == "flip" else state.turn

    def foregone(self, state: Position) -> int | None:
        """J8: nobody picks the bare plank when the other has a lifebuoy."""
        saving = [plank for plank, count in enumerate(state.lifebuoys) if count]
        return (
            self._actions.walk + saving[0] if state.phase == "walk" and len(saving) == 1 else None
        )
