"""What the table must do by itself, and when: deals, forced moves, bots' turns and time-outs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from tidebox.bots.race import CLOCK, Race
from tidebox.engine.bot import Bot
from tidebox.engine.game import Deadline, Json
from tidebox.table.log import Counted, Speed
from tidebox.table.state import TableState

TEMPO: Mapping[Speed, float] = {"slow": 1.5, "normal": 1.0, "fast": 0.45, "instant": 0.0}
# A bot waits this much longer while a person could still take a choice back.
UNDO_GRACE_SECONDS = 0.8
# A bot is slow so that a child can beat it. With nobody left to race, it may keep people waiting
# for this long and this share of the rest, which keeps the bots in their order.
PATIENCE_SECONDS, PATIENT_SHARE = 2.0, 0.1


@dataclass(frozen=True)
class Turn:
    """An answer that a seat owes. With no seat, it is a random step that nobody rolls."""

    seat: int | None


Duty = Turn | Deadline | Counted


class Scheduler:
    """Keeps the game's own time, which stands still during a pause."""

    def __init__(
        self, table: TableState, bots: Mapping[int, Bot], clock: Callable[[], float]
    ) -> None:
        self._table = table
        self._bots = bots
        self._clock = clock
        self._paused_at: float | None = None
        self._time_paused = 0.0
        self._animation_ends = 0.0
        self._race = Race()
        self._prompt_ids = table.prompt_ids
        # In a race a bot's answer is held back as long as a person's: see `lag.py`.
        self.handicap = 0.0
        self.follow(())
        if table.deadline:
            self._race.due[CLOCK] = self._now() + table.seconds_left(table.deadline)

    def follow(self, events: Sequence[Json]) -> None:
        """Catch up with a change at the table."""
        table, race = self._table, self._race
        if table.paused and self._paused_at is None:
            self._paused_at = self._clock()
        elif not table.paused and self._paused_at is not None:
            self._time_paused += self._clock() - self._paused_at
            self._paused_at = None
        animation = sum(event["ms"] for event in events) / 1000 * TEMPO[table.speed]
        self._animation_ends = max(self._animation_ends, self._now()) + animation
        for seat, _ in self._prompt_ids.items() - table.prompt_ids.items():
            race.due.pop(seat, None)
        self._prompt_ids = table.prompt_ids
        forced = [seat for seat in table.prompt_ids if table.only_choice(seat) is not None]
        bots = [seat for seat in table.prompt_ids if seat in self._bots and seat not in forced]
        race.follow(self._animation_ends, bots, self._seconds_to_act, table.deadline)
        race.due |= dict.fromkeys(forced, self._now())
        if all(seat in self._bots for seat in table.prompt_ids):
            soon = self._animation_ends + PATIENCE_SECONDS
            for seat in bots:
                race.due[seat] = min(race.due[seat], soon + (race.due[seat] - soon) * PATIENT_SHARE)

    def next(self) -> tuple[Duty, float] | None:
        """The earliest duty, and the seconds until it is due."""
        table, deadline = self._table, self._table.deadline
        if table.paused:
            return None
        if not self._race.due:
            return (Turn(None), 0) if table.state.is_chance and not table.prompt_ids else None
        first = self._race.first()
        seconds = self.seconds_until(first)
        if deadline:
            # Ten notes to a clock, and at most one a second.
            left = table.seconds_left(deadline) - max(1, deadline.seconds / 10)
            if left > 0 and (wait := self.seconds_until(CLOCK) - left) < seconds:
                return Counted(seconds_left=left), max(0, wait)
        return deadline if deadline and first == CLOCK else Turn(first), seconds

    def seconds_until(self, racer: int) -> float:
        return max(0.0, self._race.due[racer] - self._now())

    def _now(self) -> float:
        return (self._clock() if self._paused_at is None else self._paused_at) - self._time_paused

    def _seconds_to_act(self, seat: int) -> float:
        seconds = self._bots[seat].seconds_to_act(self._table.state.view(seat))
        seconds += UNDO_GRACE_SECONDS if self._table.undoable else 0
        return self.handicap + seconds * TEMPO[self._table.speed]
