"""Rules of thumb: what a choice is worth to somebody who looks no further, in steps saved."""

from collections.abc import Callable
from math import inf
from typing import Final, final

from tidebox.engine.game import Actions
from ..board.parts import GOLD, NEEDED, PIRATE, PLANK, SILVER
from ..board.routes import HATCHES, SHUT, door_gate
from ..rules import Position
from .goals import FAR, distances_for, goals_of

_CHAMBER: Final = 200.0
_CUFF: Final = 30.0
_TOKEN: Final = 20.0
_NEEDLESS_TOKEN: Final = 20.0
_PIRATE: Final = 30.0
_CAGE: Final = 25.0
_PLANK: Final = 50.0
# How much the steps of a piece count when it is not one of the two nearest to the goal.
_STRAGGLER: Final = 0.2


@final
class Heuristics:
    """Weighs the choices of one position."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._distances = distances_for(position.settings)
        self._goals = goals_of(position)
        self._steps = [self._steps_from(place) for place in position.standing]
        self._leaders = sorted(self._steps)[NEEDED - 1]

    def best(self, legal: Actions, caution: float, whim: Callable[[], float]) -> int:
        """A whim counts for less than a step, and keeps two pieces from shuffling to and fro."""
        best, most = legal[0], -inf
        for action in legal:
            worth = self.gain(action) - caution * self.danger(action) + whim() * 0.9
            if worth > most:
                best, most = action, worth
        return best

    def gain(self, action: int) -> float:
        position = self._position
        tables, actions = position.tables, position.tables.actions
        if position.phase == "walk":
            return _PLANK if position.lifebuoys[action - actions.walk] else 0.0
        if position.phase == "free":
            return -self._steps_from(tables.board.cage.onward[action - actions.free].index)
        if position.phase == "unlock":
            gates = HATCHES | door_gate(action - actions.unlock)
            steps = sorted([self._distances.to_chamber(at, gates) for at in position.standing])
            return -sum(steps[:NEEDED])
        if position.phase != "move":
            return -float(position.lifebuoys[action - actions.hang])
        if action == actions.pass_:
            return 0.0
        return self._gain_of_move(actions.piece_of(action), actions.space_of(action))

    def danger(self, action: int) -> float:
        position = self._position
        tables = position.tables
        if action >= tables.actions.pass_:
            return 0.0
        space = tables.actions.space_of(action)
        token = position.token_at(space)
        if token in (SILVER, GOLD):
            if not self._is_goal(space):
                return _NEEDLESS_TOKEN
            # With the last two free, one bad token would lose a game that a six could still save.
            can_wait = position.pieces_at(tables.cage) and position.free_pieces() == NEEDED
            return _TOKEN + _NEEDLESS_TOKEN / 2 if can_wait else 0.0
        if token == PIRATE:
            return _PIRATE
        if token == PLANK:
            return _PLANK
        if space != tables.cage:
            return 0.0
        return _CHAMBER if position.free_pieces() == NEEDED else _CAGE

    def _gain_of_move(self, piece: int, space: int) -> float:
        position = self._position
        tables = position.tables
        if space == tables.chamber:
            return _CHAMBER
        if space == tables.storeroom and position.earns_cuff(position.rolled):
            return _CUFF
        if self._is_goal(space) and space != tables.storeroom:
            return _TOKEN
        before = self._steps[piece]
        leads = position.gates == SHUT or before <= self._leaders
        return (before - self._steps_from(space)) * (1.0 if leads else _STRAGGLER)

    def _is_goal(self, space: int) -> bool:
        return any(goal == space for goal in self._goals)  # Compiled, this beats `in`.

    def _steps_from(self, place: int) -> int:
        if place == self._position.tables.cage:
            return FAR // 50
        return self._distances.to_nearest(place, self._goals, self._position.gates)
