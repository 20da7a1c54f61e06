"""Looks a few turns ahead: expectimax, deepened turn by turn until the work is spent.

Only the likeliest choices are followed. Every rival is taken to play against the searcher.
"""

from collections.abc import Callable
from typing import Final

from tidebox.engine.evaluation import Evaluator, after
from tidebox.engine.game import Actions, State
from tidebox.engine.snapshot import Snapshot

_MOST_TURNS: Final = 8
# A turn can hold any number of steps. After this many, only its likeliest line is followed.
_STEPS: Final = 5
_WORK_PER_BREATH: Final = 1000
# Values closer than this count as equal, so that no choice hangs on a processor's rounding.
_GRAIN: Final = 1e-10


class Search:
    """One choice for one seat. `breathe` is called about once a millisecond."""

    def __init__(self, evaluator: Evaluator, seat: int, breathe: Callable[[], None]) -> None:
        self._evaluator = evaluator
        self._seat = seat
        self._breathe = breathe
        self._known: list[dict[Snapshot, float]] = [{} for _ in range(_MOST_TURNS + 1)]
        self.work = 0

    def best(self, state: State, legal: Actions) -> int:
        """Of equally good actions, the one that comes first in `legal`."""
        evaluator = self._evaluator
        results = {action: self._after(state, action) for action in legal}
        penalties = {action: evaluator.penalty(state, action) for action in legal}
        ranked = _ranked({a: self._glance(results[a]) - penalties[a] for a in legal}, 1.0)
        last_cost = 0
        for turns in range(_MOST_TURNS + 1):
            started = self.work
            values = {a: self._value(results[a], turns, _STEPS) - penalties[a] for a in ranked}
            if self.work > evaluator.work:
                break
            ranked = _ranked(values, evaluator.doubt / (turns + 1))[: max(3, 6 - turns)]
            cost = self.work - started
            # Stop now if the next round, growing as this one did, could not be finished.
            next_cost = cost * cost // last_cost // 2 if turns > 1 and last_cost else 0
            if len(ranked) == 1 or self.work + next_cost > evaluator.work:
                break
            last_cost = cost
        return ranked[0]

    def _value(self, state: State, turns: int, steps: int) -> float:
        """The seat's chance, looking to the end of this turn and through so many more."""
        evaluator = self._evaluator
        if self.work > evaluator.work:
            return 0.0  # The whole round is thrown away.
        if state.is_over:
            return self._glance(state)
        if not state.is_chance:
            return self._decide(state, turns, steps)
        if not evaluator.starts_turn(state):
            return self._average(state, turns, steps - 1) if steps > 0 else self._glance(state)
        if turns == 0:
            return evaluator.estimate(state, self._seat)
        known, key = self._known[turns], evaluator.key(state)
        if key not in known:
            known[key] = self._average(state, turns - 1, _STEPS)
        return known[key]

    def _average(self, state: State, turns: int, steps: int) -> float:
        total = 0.0
        for action, odds in state.chance_outcomes():
            total += odds * self._value(self._after(state, action), turns, steps)
        return total

    def _decide(self, state: State, turns: int, steps: int) -> float:
        """Follow the choice that looks best at a glance, and the next if it is close."""
        sign = self._sign(state)
        first = second = state
        first_worth = second_worth = -2.0
        for action in state.legal_actions():
            result = self._after(state, action)
            worth = sign * self._glance(result)
            if worth > first_worth + _GRAIN:
                second, second_worth = first, first_worth
                first, first_worth = result, worth
            elif second_worth + _GRAIN < worth < first_worth - _GRAIN:
                second, second_worth = result, worth
        best = sign * self._value(first, turns, steps - 1)
        if steps > 0 and first_worth - second_worth < self._evaluator.doubt / 2:
            best = max(best, sign * self._value(second, turns, steps - 1))
        return sign * best

    def _glance(self, state: State) -> float:
        """The estimate, playing on only as far as the evaluator needs."""
        outcome = state.outcome
        if outcome is not None:
            return 1.0 if self._seat in outcome.winners else 0.0
        if self._evaluator.can_estimate(state):
            return self._evaluator.estimate(state, self._seat)
        if state.is_chance:
            total = 0.0
            for action, odds in state.chance_outcomes():
                total += odds * self._glance(self._after(state, action))
            return total
        sign, best = self._sign(state), -2.0
        for action in state.legal_actions():
            best = max(best, sign * self._glance(self._after(state, action)))
        return sign * best

    def _sign(self, state: State) -> float:
        return 1.0 if self._evaluator.is_team or state.actors[0] == self._seat else -1.0

    def _after(self, state: State, action: int) -> State:
        self.work += 1
        if self.work % _WORK_PER_BREATH == 0:
            self._breathe()
        return after(state, action)


def _ranked(values: dict[int, float], within: float) -> list[int]:
    """The actions that come within so much of the best, the best first."""
    least = max(values.values()) - within
    close = [action for action in values if values[action] >= least]
    return sorted(close, key=lambda action: -round(values[action] / _GRAIN))
