"""The pages that have one table open, and what each of them is told."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tidebox.engine.box import Event
from tidebox.table.agenda import TEMPO, Agenda
from tidebox.table.lag import Lag, allowance
from tidebox.table.messages import Ending, Probe, Refusal, Room, ToPage, Update, Welcome
from tidebox.table.sitting import Sitting

MOST_PAGES = 64


@dataclass(eq=False)
class Watcher:
    """One open page. Its seats are looked up each time, so a freed seat is gone at once."""

    device: str
    send: Callable[[ToPage], None]
    room: Room | None = None
    lag: Lag = field(default_factory=Lag)


class Audience:
    def __init__(self, sitting: Sitting, agenda: Agenda) -> None:
        self.watchers: list[Watcher] = []
        self._sitting = sitting
        self._agenda = agenda
        # Devices that have this table open on other server processes.
        self._elsewhere: frozenset[str] = frozenset()

    @property
    def devices(self) -> set[str]:
        return {watcher.device for watcher in self.watchers}

    def admit(self, watcher: Watcher) -> None:
        if len(self.watchers) >= MOST_PAGES:
            raise Refusal("too-many", f"At most {MOST_PAGES} pages can show one table.")
        sitting = self._sitting
        self.watchers.append(watcher)
        watcher.room = sitting.seating.room(watcher.device, self.devices | self._elsewhere)
        watcher.send(
            Welcome(
                game=sitting.record.game.name,
                room=watcher.room,
                scenery=sitting.presenter.scenery(),
                update=self._update(sitting.seating.played_from(watcher.device), ()),
            )
        )
        self.show_room()
        self.probe()

    def dismiss(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.show_room()

    def note_elsewhere(self, devices: frozenset[str]) -> None:
        if devices != self._elsewhere:
            self._elsewhere = devices
            self.show_room()

    def tell(self, message: ToPage) -> None:
        for watcher in self.watchers:
            watcher.send(message)

    def show(self, events: Sequence[Event]) -> None:
        """Pages whose seats have nothing of their own to be told share one update."""
        sitting, onlooking = self._sitting, None
        concerned = sitting.concerned_devices()
        for watcher in self.watchers:
            if watcher.device in concerned:
                watcher.send(self._update(sitting.seating.played_from(watcher.device), events))
            else:
                onlooking = onlooking or self._update((), events)
                watcher.send(onlooking)

    def show_room(self) -> None:
        present = self.devices | self._elsewhere
        for watcher in self.watchers:
            room = self._sitting.seating.room(watcher.device, present)
            if room != watcher.room:
                watcher.room = room
                watcher.send(room)

    def probe(self) -> None:
        """Measure the lag of each page that is in a race."""
        racing = self._racing()
        for watcher in self.watchers:
            if watcher.device in racing and watcher.lag.probe(time.monotonic()):
                watcher.send(Probe())

    def race_allowance(self) -> float:
        racing = self._racing()
        if not racing:
            return 0.0
        lags = [watcher.lag for watcher in self.watchers if watcher.device in racing]
        return allowance(lags, bool(racing & self._elsewhere))

    def _racing(self) -> set[str]:
        """Those who have answered count too, or later answers would be held back for less long."""
        if len(self._sitting.state.actors) < 2:
            return set()
        seats = self._sitting.seating.seats
        return {seat.holder for seat in seats if seat.holder and seat.player == "person"}

    def _update(self, seats: Sequence[int], events: Sequence[Event]) -> Update:
        sitting = self._sitting
        outcome, undoable, deadline = sitting.state.outcome, sitting.undoable, sitting.deadline
        # A screen that several seats share may show only what all may see.
        is_private = len(seats) == 1 and sitting.presenter.has_private_views
        return Update(
            version=sitting.version,
            view=sitting.state.view(seats[0]) if is_private else sitting.common_view,
            events=list(events),
            prompts=[prompt for seat in seats if (prompt := sitting.prompt(seat))],
            undo=undoable.choice if undoable and undoable.seat in seats else None,
            paused=sitting.paused,
            speed=sitting.speed,
            tempo=TEMPO[sitting.speed],
            seconds_left=self._agenda.seconds_until(deadline) if deadline else None,
            ending=Ending(winners=list(outcome.winners), reason=outcome.reason)
            if outcome
            else None,
        )
