"""What the lab counts while a game is played."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tidebox.engine.game import MOST_SEATS, NO_SEAT, State

# A game's row holds these, and then its study's own counters. `winners` has a bit for each seat,
# and `ending` is an index into the plan's. `alternatives` is how many legal actions its `choices`
# passed over, and `seconds` is how long it would take at the plan's pace.
COLUMNS: Final = (
    "finished",
    "winners",
    "ending",
    "transitions",
    "turns",
    "turns_with_choice",
    "lead_changes",
    "someone_trailed",
    "comebacks",
    "choices",
    "alternatives",
    "seconds",
)


class Measure(NamedTuple):
    """The sum of one column over the finished games, divided by the sum of another."""

    key: str
    label: str
    top: str
    bottom: str = "finished"
    is_share: bool = False


class Counters:
    """Names a study's own columns, and numbers them for `Study._count`."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def add(self, *names: str) -> i64:
        """Gives the number of the first."""
        self.names += names
        return len(self.names) - len(names)


@dataclass(frozen=True)
class Plan:
    """What a study counts, and what that is called.

    `turn` is the word for the unit of a game's length, and `score` for what the leader has most of;
    a team has no leader. `heat` says what is counted at each of so many `places` on the board.
    `pace` is the seconds that each of the `turns`, and each count of a counter, adds to a game.
    """

    turn: str
    score: str | None
    endings: Mapping[str, str]
    counters: list[str]
    topics: Mapping[str, tuple[Measure, ...]]
    heat: str
    places: int
    pace: Mapping[str, float]

    @property
    def is_team(self) -> bool:
        return self.score is None


class Watcher:
    """Follows a game. It counts the `choices` between several legal actions."""

    def __init__(self) -> None:
        self.choices: i64 = 0
        self.alternatives: i64 = 0

    @final
    def offer(self, actions: i64) -> None:
        """Called when a seat is to pick one of so many legal actions."""
        self.choices += i64(actions > 1)
        self.alternatives += actions - 1

    def see(self, state: State, action: i64, seat: i64) -> None:
        """Called just before each transition. Chance has `NO_SEAT`."""


class Study(Watcher):
    """Counts one game after another. It reads states, and never changes one.

    A game's study calls `_begin_turn`, `_count`, `_visit` and `_score` from its `see`.
    """

    def __init__(self, plan: Plan, players: int) -> None:
        super().__init__()
        self.plan = plan
        self.heat = vec[i64]([0] * plan.places)
        self._players: i64 = players
        self._counts = vec[i64]([0] * len(plan.counters))
        self._turn_pace = float(plan.pace["turns"])
        self._paces = vec[float]([float(plan.pace.get(name, 0.0)) for name in plan.counters])
        self._scores = vec[i64]([0] * MOST_SEATS)
        self._scores_changed = False
        self._turns: i64 = 0
        self._turns_with_choice: i64 = 0
        self._choices_before_turn: i64 = 0
        self._leader: i64 = NO_SEAT
        self._lead_changes: i64 = 0
        # Each time that the scores changed: the turns played, and the seats that were then last.
        self._last_places: list[tuple[int, int]] = []

    def begin(self, state: State) -> None:
        """Forget the last game, and follow this new one."""
        for counter in range(len(self._counts)):
            self._counts[counter] = 0
        for seat in range(self._players):
            self._scores[seat] = 0
        self._scores_changed = False
        self.choices = self.alternatives = self._choices_before_turn = 0
        self._turns = self._turns_with_choice = self._lead_changes = 0
        self._leader = NO_SEAT
        self._last_places.clear()

    def conclude(self, state: State, transitions: i64, rows: vec[i64]) -> vec[i64]:
        """The rows, with this game's added."""
        outcome = state.outcome
        winners: i64 = 0
        ending: i64 = 0
        if outcome is not None:
            ending = self._finish(state)
            for seat in outcome.winners:
                winners |= 1 << seat
        self._end_turn()
        trailing = self._last_at_half_time()
        rows = append(rows, i64(outcome is not None))
        rows = append(rows, winners)
        rows = append(rows, ending)
        rows = append(rows, transitions)
        rows = append(rows, self._turns)
        rows = append(rows, self._turns_with_choice)
        rows = append(rows, self._lead_changes)
        rows = append(rows, i64(trailing != 0))
        rows = append(rows, i64(trailing & winners != 0))
        rows = append(rows, self.choices)
        rows = append(rows, self.alternatives)
        rows = append(rows, self._seconds())
        for count in self._counts:
            rows = append(rows, count)
        return rows

    def _finish(self, state: State) -> i64:
        """Count what is left to count of a game that is over, and say which ending it had."""
        raise NotImplementedError

    def _seconds(self) -> i64:
        seconds = self._turn_pace * float(self._turns)
        for counter in range(len(self._counts)):
            seconds += self._paces[counter] * float(self._counts[counter])
        return i64(seconds + 0.5)

    def _begin_turn(self) -> None:
        self._end_turn()
        self._turns += 1

    def _count(self, counter: i64, times: i64 = 1) -> None:
        self._counts[counter] += times

    def _visit(self, place: i64) -> None:
        self.heat[place] += 1

    def _score(self, seat: i64, points: i64) -> None:
        """Set a seat's score. Who leads is judged once the turn is over."""
        if self._scores[seat] != points:
            self._scores[seat] = points
            self._scores_changed = True

    def _end_turn(self) -> None:
        if self._turns:
            self._turns_with_choice += i64(self.choices > self._choices_before_turn)
        self._choices_before_turn = self.choices
        if self._scores_changed:
            self._scores_changed = False
            self._rank()

    def _rank(self) -> None:
        scores = [self._scores[seat] for seat in range(self._players)]
        most, least = max(scores), min(scores)
        if scores.count(most) == 1:
            leader = scores.index(most)
            if self._leader not in (NO_SEAT, leader):
                self._lead_changes += 1
            self._leader = leader
        last = sum([1 << seat for seat in range(len(scores)) if scores[seat] == least < most])
        self._last_places.append((self._turns, last))

    def _last_at_half_time(self) -> i64:
        """The seats that had the lowest score after half of the turns; none if all were level."""
        trailing = 0
        for turns, last in self._last_places:
            if 2 * turns <= self._turns:
                trailing = last
        return trailing
