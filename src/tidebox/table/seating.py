"""Who holds each seat of a table and what its host allows, as the sum of its log."""

from collections.abc import Collection, Sequence
from typing import Literal

from tidebox.table.log import HeldSeat, HintsSet, HostChanged, Locked, Seated, SeatingEntry
from tidebox.table.messages.to_page import Room, SeatNow
from tidebox.table.owner import Owner


class Seating:
    def __init__(self, host: str, seats: Sequence[HeldSeat]) -> None:
        self.host = host
        self.seats = list(seats)
        self.locked = False
        self.hints = True
        self.rematch: str | None = None

    def take(self, entry: SeatingEntry) -> None:
        if isinstance(entry, Seated):
            change = {"player": entry.player, "holder": entry.holder}
            self.seats[entry.seat] = self.seats[entry.seat].model_copy(update=change)
        elif isinstance(entry, Locked):
            self.locked = entry.locked
        elif isinstance(entry, HintsSet):
            self.hints = entry.allowed
        elif isinstance(entry, HostChanged):
            self.host = entry.host
        else:
            self.rematch = entry.table

    def is_host(self, device: str) -> bool:
        return device == self.host or isinstance(device, Owner)

    def takes_part(self, device: str) -> bool:
        """Whether a device is more than a spectator."""
        return self.is_host(device) or any(seat.holder == device for seat in self.seats)

    def played_from(self, device: str) -> tuple[int, ...]:
        """The seats that a device plays now: not those that it has lent to a bot."""
        return tuple(
            number
            for number, seat in enumerate(self.seats)
            if seat.holder == device and seat.player == "person"
        )

    def room(self, device: str, present: Collection[str]) -> Room:
        """The seating as a device is shown it, which names no device."""

        def whereabouts(holder: str | None) -> Literal["here", "elsewhere", "away"] | None:
            if holder is None:
                return None
            return "here" if holder == device else "elsewhere" if holder in present else "away"

        seats = [
            SeatNow(**seat.model_dump(exclude={"holder"}), holder=whereabouts(seat.holder))
            for seat in self.seats
        ]
        return Room(
            seats=seats,
            is_host=self.is_host(device),
            locked=self.locked,
            hints=self.hints,
            rematch=self.rematch,
        )
