"""What the table must do by itself, and when: deals, forced moves, bots' turns and time-outs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from tidebox.bots.race_clock import CLOCK, Race
from tidebox.engine.bot import Bot
from tidebox.engine.game import Deadline, Json
from tidebox.table.log import Counted, Speed, Started
from tidebox.table.state import TableState

TEMPO: Mapping[Speed, float] = {"slow": 1.5, "normal": 1.0, "fast": 0.45, "instant": 0.0}
# A bot waits this much longer while a person could still take a choice back.
UNDO_GRACE_SECONDS = 0.8
# A bot is slow so that a child can beat it. With nobody left to race, it may keep people waiting
# for this long and this share of the rest, which keeps the bots in their order.
PATIENCE_SECONDS, PATIENT_SHARE = 2.0, 0.1
# The waiting room stays this long after the last player came, so that all see who is there.
GREETING_SECONDS = 1.5


@dataclass(frozen=True)
class Turn:
    """An answer that a seat owes. With no seat, it is a random step that nobody rolls."""

    seat: int | None


Duty = Turn | Deadline | Counted | Started


class Scheduler:
    """Keeps the game's own time. It stands still in the waiting room, in a pause, and in a race
    that no player sees.

    A race's times are noted in the log as it runs and when it stops, so that it goes on from there
    when the table is opened again, and is the same race on every server process.
    """

    def __init__(
        self, table: TableState, bots: Mapping[int, Bot], clock: Callable[[], float]
    ) -> None:
        self._table = table
        self._bots = bots
        self._clock = clock
        self._stopped_at: float | None = clock()
        self._time_stopped = 0.0
        self._animation_ends = 0.0
        self._race = Race()
        self._prompt_ids = table.prompt_ids
        self._note_at: float | None = None
        self._starts_at: float | None = None
        # In a race a bot's answer is held back as long as a person's: see `lag.py`.
        self.handicap = 0.0
        self.follow((), is_waiting=table.people_race)
        self.noted(is_own=False)

    def follow(self, events: Sequence[Json], is_waiting: bool) -> None:
        """Catch up with a change at the table, or in whether its race waits for a player."""
        table, race = self._table, self._race
        self._set_stopped(table.seating.gathering or table.paused or is_waiting)
        now, tempo, people_race = self._now(), TEMPO[table.speed], table.people_race
        lengths = [event["ms"] / 1000 for event in events]
        self._animation_ends = max(self._animation_ends, now) + sum(lengths) * tempo

        def seconds_to_act(seat: int) -> float:
            seconds = self._bots[seat].seconds_to_act(table.state.view(seat))
            seconds += UNDO_GRACE_SECONDS if table.undoable else 0
            if not people_race:
                return seconds * tempo
            # The speed must not change a race, nor the head start of looking during its last event.
            return self.handicap + seconds + sum(lengths[-1:]) * (1 - tempo)

        for seat, _ in self._prompt_ids.items() - table.prompt_ids.items():
            race.due.pop(seat, None)
        self._prompt_ids = table.prompt_ids
        forced = [seat for seat in table.prompt_ids if table.only_choice(seat) is not None]
        bots = [seat for seat in table.prompt_ids if seat in self._bots and seat not in forced]
        bots = [seat for seat in bots if not table.is_held_back(seat)]
        race.follow(self._animation_ends, bots, seconds_to_act, table.deadline)
        race.due |= dict.fromkeys(forced, now)
        if not people_race:
            self._hurry(bots, tempo)
        if not (people_race and race.due):
            self._note_at = None
        elif self._note_at is None and self._stopped_at is None:
            # Ten notes to a wait, and at most one a second.
            self._note_at = now + max(1.0, self.seconds_until(race.first()) / 10)

    def gather(self, all_are_there: bool) -> None:
        if not all_are_there:
            self._starts_at = None
        elif self._starts_at is None:
            self._starts_at = self._clock() + GREETING_SECONDS * TEMPO[self._table.speed]

    def noted(self, is_own: bool) -> None:
        """A note is in the log. One from before a restart or from another process sets the time."""
        self._note_at = None
        if not is_own:
            for racer in self._race.due.keys() & self._table.time_left.keys():
                self._race.due[racer] = self._now() + self._table.time_left[racer]

    def next(self) -> tuple[Duty, float] | None:
        """The earliest duty, and the seconds until it is due."""
        table, deadline = self._table, self._table.deadline
        if table.seating.gathering and self._starts_at is not None:
            return Started(), max(0.0, self._starts_at - self._clock())
        if self._stopped_at is not None:
            return None if self._note_at is None else (self._note(), 0)
        if not self._race.due:
            return (Turn(None), 0) if table.state.is_chance and not table.prompt_ids else None
        first = self._race.first()
        if self._note_at is not None and self._note_at < self._race.due[first]:
            return self._note(), max(0.0, self._note_at - self._now())
        return deadline if deadline and first == CLOCK else Turn(first), self.seconds_until(first)

    def seconds_until(self, racer: int) -> float:
        return max(0.0, self._race.due[racer] - self._now())

    def _note(self) -> Counted:
        left = {racer: round(self.seconds_until(racer), 3) for racer in self._race.due}
        return Counted(seconds_left=left.pop(CLOCK, 0), searches=left or None)

    def _hurry(self, bots: Sequence[int], tempo: float) -> None:
        soon, due = self._animation_ends + PATIENCE_SECONDS * tempo, self._race.due
        for seat in bots:
            due[seat] = min(due[seat], soon + (due[seat] - soon) * PATIENT_SHARE * tempo)

    def _set_stopped(self, is_stopped: bool) -> None:
        if is_stopped and self._stopped_at is None:
            self._stopped_at = self._clock()
        elif not is_stopped and self._stopped_at is not None:
            self._time_stopped += self._clock() - self._stopped_at
            self._stopped_at = None

    def _now(self) -> float:
        clock = self._clock() if self._stopped_at is None else self._stopped_at
        return clock - self._time_stopped
