"""Lists every position of a small game, and the steps between them."""

from array import array
from collections import deque
from collections.abc import Callable
from typing import Final

from tidebox.engine.errors import OptionError
from tidebox.engine.evaluation import Evaluator, after
from tidebox.engine.game import NO_SEAT, State

# Under a gigabyte of memory, and a few minutes.
MOST_STATES: Final = 2_000_000
_STATES_PER_REPORT: Final = 5000

# What is being done, how much of it is done, and of how much if that is known.
Progress = Callable[[str, int, int | None], None]


class StateGraph:
    """Positions are numbered from 0, the start. The steps from number `n` are those from
    `first_step[n]` up to `first_step[n + 1]` in `targets` and `odds`; an ending has none."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._numbers: dict[bytes, int] = {}
        self._unexplored: deque[State] = deque()
        self.first_step = array("i", [0])
        self.targets = array("i")
        self.odds = array("d")
        self.choosers = array("b")
        self.starts_turn = array("b")
        # The seats that have won there, as a set of bits.
        self.winners = array("b")

    def __len__(self) -> int:
        return len(self._numbers)

    def number_of(self, state: State) -> int:
        return self._numbers[self._key(state)]

    def explore(self, start: State, most: int, progress: Progress) -> None:
        self._note(start)
        while self._unexplored:
            self._expand(self._unexplored.popleft())
            if len(self._numbers) > most:
                raise too_large(most)
            if len(self.choosers) % _STATES_PER_REPORT == 0:
                progress("Listing positions", len(self.choosers), None)

    def _expand(self, state: State) -> None:
        for action, odds in state.chance_outcomes():
            self.targets.append(self._note(after(state, action)))
            self.odds.append(odds)
        for action in state.legal_actions():
            self.targets.append(self._note(after(state, action)))
            self.odds.append(0.0)
        outcome = state.outcome
        self.first_step.append(len(self.targets))
        self.choosers.append(state.actors[0] if state.actors else NO_SEAT)
        self.starts_turn.append(outcome is None and self._evaluator.starts_turn(state))
        self.winners.append(0 if outcome is None else sum([1 << seat for seat in outcome.winners]))

    def _note(self, state: State) -> int:
        fresh = len(self._numbers)
        number = self._numbers.setdefault(self._key(state), fresh)
        if number == fresh:
            self._unexplored.append(state)
        return number

    def _key(self, state: State) -> bytes:
        """Packed, since the keys are most of the memory."""
        return array("q", self._evaluator.key(state)).tobytes()


def too_large(most: int) -> OptionError:
    return OptionError(
        f"This game has more than {most:,} positions, which is the solver's limit. "
        "Try a smaller board, such as `tiny` or `small`."
    )
