"""The pages that have one table open, and what each of them is told."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tidebox.bots.race_clock import CLOCK
from tidebox.engine.game import Json
from tidebox.table.lag import Lag, allowance
from tidebox.table.messages.to_page import Ending, Probe, Refused, Room, ToPage, Update, Welcome
from tidebox.table.presence import Presence
from tidebox.table.refusal import Refusal, no_table
from tidebox.table.room import room_for
from tidebox.table.scheduler import TEMPO, Scheduler
from tidebox.table.state import TableState

# Those who take part are not counted with the spectators, so that nobody can crowd them out.
MOST_SPECTATOR_PAGES = 64
MOST_PAGES_OF_A_DEVICE = 8


@dataclass(eq=False)
class Viewer:
    """One open page. Its seats are looked up each time, so a freed seat is gone at once."""

    device: str
    send: Callable[[ToPage], None]
    hang_up: Callable[[], None] = lambda: None
    is_looking: bool = True
    room: Room | None = None
    lag: Lag = field(default_factory=Lag)


class Broadcast:
    def __init__(self, table: TableState, scheduler: Scheduler, wake: Callable[[], None]) -> None:
        """`wake` is called when the scheduler may have a new duty."""
        self.viewers: list[Viewer] = []
        # By the name of a user's bot, the notice that it has given way.
        self.gave_way: dict[str, Refused] = {}
        self.presence = Presence(table.seating, self.show_room)
        self._wake = wake
        self._table = table
        self._scheduler = scheduler
        # Devices that have this table open on other server processes.
        self._elsewhere: frozenset[str] = frozenset()

    @property
    def devices(self) -> set[str]:
        return {viewer.device for viewer in self.viewers}

    @property
    def is_waiting(self) -> bool:
        """Whether a race waits, since no player here is looking. Another process may run it."""
        plays = self._table.seating.played_from
        return self._table.people_race and not any(
            viewer.is_looking and plays(viewer.device) for viewer in self.viewers
        )

    def admit(self, viewer: Viewer) -> None:
        self._check_has_space(viewer.device)
        table = self._table
        self.viewers.append(viewer)
        self.presence.follow(self.devices | self._elsewhere)
        viewer.room = room_for(viewer.device, table.seating, self.presence, self.gave_way)
        viewer.send(
            Welcome(
                game=table.record.game.name,
                room=viewer.room,
                head_starts=table.record.game.chosen.head_starts,
                scenery=table.presenter.scenery(),
                update=self._update(table.seating.played_from(viewer.device), ()),
            )
        )
        self.show_room()
        self.probe()

    def dismiss(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self.show_room()

    def expel(self, device: str) -> None:
        """Close the pages of a device that has left."""
        for viewer in [viewer for viewer in self.viewers if viewer.device == device]:
            viewer.send(Refused.because(no_table()))
            viewer.hang_up()
            self.dismiss(viewer)

    def note_elsewhere(self, devices: frozenset[str]) -> None:
        if devices != self._elsewhere:
            self._elsewhere = devices
            self.show_room()

    def tell(self, message: ToPage) -> None:
        for viewer in self.viewers:
            viewer.send(message)

    def show(self, events: Sequence[Json], but: Viewer | None = None) -> None:
        """Pages whose seats have nothing of their own to be told share one update."""
        table, onlooking = self._table, None
        concerned = table.concerned_devices()
        for viewer in self.viewers:
            if viewer is but:
                continue
            if viewer.device in concerned:
                viewer.send(self._update(table.seating.played_from(viewer.device), events))
            else:
                onlooking = onlooking or self._update((), events)
                viewer.send(onlooking)

    def show_room(self) -> None:
        seating = self._table.seating
        self.presence.follow(self.devices | self._elsewhere)
        if seating.gathering:
            self._scheduler.gather(self.presence.all_are_there)
            self._wake()
        for viewer in self.viewers:
            room = room_for(viewer.device, seating, self.presence, self.gave_way)
            if room != viewer.room:
                viewer.room = room
                viewer.send(room)

    def probe(self) -> None:
        """Measure the lag of each page that is in a race."""
        racing = self._racing()
        for viewer in self.viewers:
            if viewer.device in racing and viewer.lag.probe(time.monotonic()):
                viewer.send(Probe())

    def race_allowance(self) -> float:
        racing = self._racing()
        if not racing:
            return 0.0
        lags = [viewer.lag for viewer in self.viewers if viewer.device in racing]
        return allowance(lags, bool(racing & self._elsewhere))

    def _check_has_space(self, device: str) -> None:
        takes_part = self._table.seating.takes_part
        if sum(viewer.device == device for viewer in self.viewers) >= MOST_PAGES_OF_A_DEVICE:
            why = f"At most {MOST_PAGES_OF_A_DEVICE} pages of one device can show a table."
            raise Refusal("too-many", why, "too-many-pages", most=MOST_PAGES_OF_A_DEVICE)
        watching = sum(not takes_part(viewer.device) for viewer in self.viewers)
        if watching >= MOST_SPECTATOR_PAGES and not takes_part(device):
            raise Refusal("too-many", f"At most {MOST_SPECTATOR_PAGES} pages can watch a table.")

    def _racing(self) -> set[str]:
        """Those who have answered count too, or later answers would be held back for less long."""
        if len(self._table.state.actors) < 2:
            return set()
        seats = self._table.seating.seats
        return {seat.holder for seat in seats if seat.holder and seat.player == "person"}

    def _update(self, seats: Sequence[int], events: Sequence[Json]) -> Update:
        table = self._table
        outcome, undoable, deadline = table.state.outcome, table.undoable, table.deadline
        # A screen that several seats share may show only what all may see.
        is_private = len(seats) == 1 and table.presenter.has_private_views
        return Update(
            version=table.version,
            view=table.state.view(seats[0]) if is_private else table.common_view,
            events=list(events),
            prompts=[prompt for seat in seats if (prompt := table.prompt(seat))],
            undo=undoable.choice if undoable and undoable.seat in seats else None,
            paused=table.paused,
            speed=table.speed,
            tempo=TEMPO[table.speed],
            seconds_left=self._scheduler.seconds_until(CLOCK) if deadline else None,
            waiting=self.is_waiting or table.seating.gathering,
            ending=Ending(winners=list(outcome.winners), reason=outcome.reason)
            if outcome
            else None,
        )
