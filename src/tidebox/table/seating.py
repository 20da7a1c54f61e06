"""Who holds each seat of a table and what its host allows, as the sum of its log."""

from collections import Counter
from collections.abc import Sequence

from tidebox.table.log import (
    Gathering,
    HeldSeat,
    HintsSet,
    HostChanged,
    Knocked,
    Left,
    Locked,
    Seated,
    SeatingEntry,
    Started,
    TurnedAway,
)
from tidebox.table.owner import Owner


class Seating:
    def __init__(self, host: str, seats: Sequence[HeldSeat]) -> None:
        self.host = self.first_host = host
        self.seats = list(seats)
        self.gathering = False
        # The devices that ask for a seat, each with that seat, the earliest first.
        self.knocks: list[tuple[str, int]] = []
        self.times_knocked: Counter[str] = Counter()
        self.locked = False
        self.hints = True
        self.rematch: str | None = None

    def take(self, entry: SeatingEntry) -> None:
        match entry:
            case Seated():
                self._seat(entry)
            case Knocked():
                self.knocks.append((entry.device, entry.seat))
                self.times_knocked[entry.device] += 1
            case TurnedAway():
                self.knocks.remove((entry.device, entry.seat))
            case Left():
                self._leave(entry.device)
            case Gathering():
                self.gathering = True
            case Started():
                self._start()
            case Locked():
                self.locked = entry.locked
                self.knocks = [] if entry.locked else self.knocks
            case HintsSet():
                self.hints = entry.allowed
            case HostChanged():
                self.host = entry.host
            case _:
                self.rematch = entry.table

    def is_host(self, device: str) -> bool:
        return device == self.host or isinstance(device, Owner)

    def takes_part(self, device: str) -> bool:
        """Whether a device is more than a spectator."""
        return self.is_host(device) or any(seat.holder == device for seat in self.seats)

    def involves(self, device: str) -> bool:
        return self.takes_part(device) or any(asker == device for asker, _ in self.knocks)

    def is_trusted(self, device: str) -> bool:
        """Whether a device may let others in, and take over from a host who is gone."""
        return self.is_host(device) or any(
            seat.holder == device and not seat.unconfirmed for seat in self.seats
        )

    def played_from(self, device: str) -> tuple[int, ...]:
        """The seats that a device plays now: not those that it has lent to a bot."""
        return tuple(
            number
            for number, seat in enumerate(self.seats)
            if seat.holder == device and seat.player == "person"
        )

    def _seat(self, entry: Seated) -> None:
        seat = self.seats[entry.seat]
        if entry.holder != seat.holder:
            self.knocks = [knock for knock in self.knocks if knock[1] != entry.seat]
        if entry.holder and not entry.unconfirmed:
            del self.times_knocked[entry.holder]
        change = entry.model_dump(include={"player", "holder", "unconfirmed"})
        self.seats[entry.seat] = seat.model_copy(update=change)

    def _leave(self, device: str) -> None:
        self.knocks = [knock for knock in self.knocks if knock[0] != device]
        for number, seat in enumerate(self.seats):
            if seat.holder == device:
                self._seat(Seated(seat=number, player="person" if self.gathering else "bot"))

    def _start(self) -> None:
        self.gathering = False
        for number, seat in enumerate(self.seats):
            if seat.is_free:
                self._seat(Seated(seat=number, player="bot"))
