"""A table's present, as the sum of its log. No clock, no socket and no database is here."""

from collections.abc import Sequence
from dataclasses import dataclass

from tidebox.bots.race_clock import CLOCK
from tidebox.engine.game import Deadline, Json, State
from tidebox.engine.record import Record, Step
from tidebox.games import find_game
from tidebox.table.log import Counted, Entry, Left, Paused, Played, Speed, SpeedSet, Undone
from tidebox.table.messages.to_page import Offered, Prompt
from tidebox.table.seating import Seating


@dataclass(frozen=True)
class Checkpoint:
    """The game just before a person's choice, which was entry number `choice` of the log."""

    choice: int
    seat: int
    state: State
    steps: int


class TableState:
    def __init__(self, record: Record, seating: Seating) -> None:
        self.record = record
        self.opening_steps = len(record.steps)
        self.seating = seating
        # The seats as the game ended. Leaving afterwards changes the next game, and not this one.
        self.final_seats = tuple(seating.seats)
        self.presenter = find_game(record.game.name).presenter(record.game)
        self._common_view: Json | None = None
        self.version = 0
        self.paused = False
        self._paused_by: str | None = None
        self.speed: Speed = "normal"
        self.done: set[str] = set()
        # For each seat that is being waited for, the version at which its question began.
        self.prompt_ids = dict.fromkeys(self._awaited(), 0)
        # Seats whose question was already open when another seat last acted.
        self.overtaken: set[int] = set()
        self._checkpoints: list[Checkpoint] = []
        # The seconds last noted as left, for each seat of a race and for its `CLOCK`.
        self.time_left: dict[int, float] = {}

    def __getstate__(self) -> dict[str, object]:
        """A presenter holds its board's compiled tables, which cannot be pickled."""
        return vars(self) | {"presenter": None}

    def __setstate__(self, fields: dict[str, object]) -> None:
        vars(self).update(fields)
        self.presenter = find_game(self.record.game.name).presenter(self.record.game)

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def common_view(self) -> Json:
        self._common_view = self._common_view or self.state.view()
        return self._common_view

    @property
    def deadline(self) -> Deadline | None:
        return self.state.deadline()

    @property
    def undoable(self) -> Checkpoint | None:
        return self._checkpoints[-1] if self._checkpoints else None

    @property
    def people_race(self) -> bool:
        """Whether a person must answer before another seat does, or before the clock runs out."""
        actors = self.state.actors
        is_race = len(actors) > 1 or self.deadline is not None
        return is_race and any(self.seating.seats[seat].player == "person" for seat in actors)

    def concerned_devices(self) -> set[str | None]:
        """Those with a question, a choice to undo or a view of their own."""
        seats = self.seating.seats
        if self.presenter.has_private_views:
            return {seat.holder for seat in seats}
        undoer = [self.undoable.seat] if self.undoable else []
        return {seats[number].holder for number in (*self.prompt_ids, *undoer)}

    def is_held_back(self, seat: int) -> bool:
        """Whether a seat can do nothing until the clock runs out."""
        return seat in self.state.actors and not self.state.choices(seat)

    def only_choice(self, seat: int) -> int | None:
        """The action to play without asking, when a question would have one answer."""
        choices = self.state.choices(seat)
        if len(choices) == 1:
            return None if self.presenter.is_fun(choices[0]) else choices[0]
        foregone = self.presenter.foregone(self.state)
        return foregone if foregone in choices else None

    def prompt(self, seat: int) -> Prompt | None:
        is_asked = seat in self.prompt_ids and not self.seating.gathering
        if not is_asked or self.is_held_back(seat) or self.only_choice(seat) is not None:
            return None
        state = self.state
        offered = [
            Offered(action=state.describe(action), meaning=self.presenter.choice(state, action))
            for action in self.state.choices(seat)
        ]
        sensible = self.presenter.sensible(state) if offered else ()
        return Prompt(
            seat=seat,
            id=self.prompt_ids[seat],
            roll=state.is_chance,
            choices=offered,
            sensible=[state.describe(action) for action in sensible],
            can_hint=self.can_hint(seat),
        )

    def can_hint(self, seat: int) -> bool:
        return len(self.state.choices(seat)) > 1 and self.presenter.gives_hints(self.state)

    def take(self, entry: Entry, step: Step | None = None) -> Sequence[Json]:
        """Add the log's next entry and give its events. One written just now brings its `step`."""
        events: Sequence[Json] = ()
        self.version += 1
        self._common_view = None
        if isinstance(entry, Paused):
            self.paused, self._paused_by = entry.paused, entry.by
        elif isinstance(entry, SpeedSet):
            self.speed = entry.speed
        elif isinstance(entry, Counted):
            self.time_left = dict(entry.searches or {})
            if self.deadline:
                self.time_left[CLOCK] = entry.seconds_left
        elif isinstance(entry, Played):
            events = self._play(
                step or Step.read(entry.step, self.record.game), entry.id is not None
            )
        elif isinstance(entry, Undone):
            self._undo()
        else:
            self.seating.take(entry)
        if isinstance(entry, Left) and entry.device == self._paused_by:
            self.paused = False
        if entry.id is not None:
            self.done.add(entry.id)
        return events

    def _play(self, step: Step, by_hand: bool) -> Sequence[Json]:
        action, seat = step
        if seat is None or self.presenter.is_final(self.state, action):
            self._checkpoints.clear()
        else:
            if self.undoable and self.undoable.seat != seat:
                self._checkpoints.clear()
            if by_hand:
                before = Checkpoint(self.version, seat, self.state.clone(), len(self.record.steps))
                self._checkpoints.append(before)
        # Seats that act at the same time keep their question while another of them answers.
        still_asked = {
            other: self.prompt_ids[other] for other in self.state.actors if other != seat
        }
        deadline = self.deadline
        events = self.presenter.timed(self.record.narrate(action, seat))
        self.overtaken = set(still_asked).intersection(self.state.actors)
        self.prompt_ids = {
            other: still_asked[other] if other in self.overtaken else self.version
            for other in self._awaited()
        }
        runs_on = self.overtaken | {CLOCK} if deadline == self.deadline else self.overtaken
        self.time_left = {racer: s for racer, s in self.time_left.items() if racer in runs_on}
        if self.state.is_over:
            self.final_seats = tuple(self.seating.seats)
            self._checkpoints.clear()
        return events

    def _undo(self) -> None:
        checkpoint = self._checkpoints.pop()
        self.record.state = checkpoint.state
        del self.record.steps[checkpoint.steps :]
        self.prompt_ids = dict.fromkeys(self._awaited(), self.version)
        self.overtaken.clear()
        self.time_left.clear()

    def _awaited(self) -> Sequence[int]:
        roller = self.presenter.roller(self.state) if self.state.is_chance else None
        return self.state.actors if roller is None else (roller,)
