"""What the table must do by itself, and when: deals, forced moves, bots' turns and time-outs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tidebox.engine.box import Bot, Deadline, Event
from tidebox.table.log import Speed
from tidebox.table.state import TableState

TEMPO: Mapping[Speed, float] = {"slow": 1.5, "normal": 1.0, "fast": 0.45, "instant": 0.0}
# A bot waits this much longer while a person could still take a choice back.
UNDO_GRACE_SECONDS = 0.8
# A bot is slow so that a child can beat it. With nobody left to race, it may keep people waiting
# for this long and this share of the rest, which keeps the bots in their order.
PATIENCE_SECONDS, PATIENT_SHARE = 2.0, 0.1


@dataclass(frozen=True)
class Turn:
    """An answer that is owed to one prompt. With no seat, it is a random step that nobody rolls."""

    seat: int | None
    prompt: int


@dataclass(frozen=True)
class Tick:
    """A note in the log of how much is left on the running clock."""

    seconds_left: float


Duty = Turn | Deadline | Tick


class Scheduler:
    """Keeps the game's own time, which stands still during a pause."""

    def __init__(self, bots: Mapping[int, Bot], clock: Callable[[], float]) -> None:
        self._bots = bots
        self._clock = clock
        self._paused_at: float | None = None
        self._time_paused = 0.0
        self._story_ends = 0.0
        self._due: dict[Duty, float] = {}
        # In a race a bot's answer is held back as long as a person's: see `lag.py`.
        self.handicap = 0.0

    def follow(self, table: TableState, events: Sequence[Event]) -> None:
        """Catch up with a change. A duty that was already waiting keeps its time."""
        if table.paused and self._paused_at is None:
            self._paused_at = self._clock()
        elif not table.paused and self._paused_at is not None:
            self._time_paused += self._clock() - self._paused_at
            self._paused_at = None
        telling = sum(event["ms"] for event in events) / 1000 * TEMPO[table.speed]
        self._story_ends = max(self._story_ends, self._now()) + telling
        self._due = {duty: self._due.get(duty, when) for duty, when in self._duties(table)}
        if all(seat in self._bots for seat in table.prompt_ids):
            self._hurry()

    def next(self) -> tuple[Duty, float] | None:
        """The earliest duty, and the seconds until it is due."""
        if self._paused_at is not None or not self._due:
            return None
        duty = min(self._due, key=self._due.__getitem__)
        return duty, self.seconds_until(duty)

    def seconds_until(self, duty: Duty) -> float:
        return max(0.0, self._due[duty] - self._now())

    def _hurry(self) -> None:
        soon = self._story_ends + PATIENCE_SECONDS
        for duty, when in self._due.items():
            if isinstance(duty, Turn) and when > soon:
                self._due[duty] = soon + (when - soon) * PATIENT_SHARE

    def _now(self) -> float:
        return (self._clock() if self._paused_at is None else self._paused_at) - self._time_paused

    def _duties(self, table: TableState) -> Iterator[tuple[Duty, float]]:
        if table.state.is_chance and not table.prompt_ids:
            yield Turn(None, table.version), self._now()
        for seat, prompt in table.prompt_ids.items():
            if table.only_choice(seat) is not None:
                yield Turn(seat, prompt), self._now()
            elif seat in self._bots:
                seconds = self._bots[seat].seconds_to_act(table.state.view(seat))
                seconds += UNDO_GRACE_SECONDS if table.undoable else 0
                yield (
                    Turn(seat, prompt),
                    self._story_ends + self.handicap + seconds * TEMPO[table.speed],
                )
        if deadline := table.deadline:
            left = table.seconds_left(deadline)
            ends = self._due.get(deadline, self._story_ends + left)
            yield deadline, ends
            # Ten notes to a clock, and at most one a second.
            if (later := left - max(1.0, deadline.seconds / 10)) > 0:
                yield Tick(later), ends - later
