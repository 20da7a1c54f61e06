"""What one device may do about the seats. Its page is offered just that, and no more is allowed."""

import hashlib
from collections.abc import Mapping

from tidebox.engine.errors import quoted
from tidebox.table.log import (
    HeldSeat,
    HostChanged,
    Knocked,
    Seated,
    SeatingEntry,
    Started,
    TurnedAway,
)
from tidebox.table.messages.from_page import AnswerKnock, ChangeSeat, SeatChange, SeatRequest, Start
from tidebox.table.messages.to_page import Knock, Refused, Room, SeatNow, Whereabouts
from tidebox.table.presence import Presence
from tidebox.table.refusal import Refusal
from tidebox.table.seating import Seating

# Knocks since a device was last seated. Each is a log entry, and the log has an end.
MOST_KNOCKS = 12


def room_for(
    device: str, seating: Seating, presence: Presence, gave_way: Mapping[str, Refused]
) -> Room:
    """The seating as a device is shown it, which names no device."""

    def whereabouts(holder: str | None) -> Whereabouts | None:
        if holder is None:
            return None
        return "here" if holder == device else "elsewhere" if holder in presence.devices else "away"

    return Room(
        seats=[
            SeatNow(
                **seat.model_dump(exclude={"holder", "bot"}),
                holder=whereabouts(seat.holder),
                bot=None if seat.bot in gave_way else seat.bot,
            )
            for seat in seating.seats
        ],
        changes=[_changes(seat, device, seating, presence) for seat in range(len(seating.seats))],
        knocks=[
            Knock(seat=seat, ticket=_ticket(asker))
            for asker, seat in _knocks_for(device, seating, presence)
        ],
        ticket=_ticket(device),
        gathering=seating.gathering,
        is_host=seating.is_host(device),
        takes_part=seating.takes_part(device),
        host_is_gone=presence.host_is_gone,
        may_take_over=_may_take_over(device, seating, presence),
        locked=seating.locked,
        hints=seating.hints,
        rematch=seating.rematch,
        notices=list(gave_way.values()),
    )


def seating_entry(
    request: SeatRequest, device: str, seating: Seating, presence: Presence
) -> SeatingEntry:
    if isinstance(request, ChangeSeat):
        return _seat_change(request, device, seating, presence)
    if isinstance(request, AnswerKnock):
        return _answer(request, device, seating, presence)
    if isinstance(request, Start):
        if not seating.is_host(device):
            raise Refusal("not-yours", "Only the host can start without the others.", "host-only")
        if not seating.gathering:
            raise Refusal("stale", "The game has already started.")
        return Started(id=request.id)
    if not _may_take_over(device, seating, presence):
        raise Refusal("not-yours", "Only a trusted player can take over, once the host is gone.")
    return HostChanged(host=device, id=request.id)


def _ticket(device: str) -> str:
    return hashlib.sha256(device.encode()).hexdigest()[:12]


def _may_take_over(device: str, seating: Seating, presence: Presence) -> bool:
    if seating.is_host(device):
        return False
    return device == seating.first_host or (presence.host_is_gone and seating.is_trusted(device))


def _changes(number: int, device: str, seating: Seating, presence: Presence) -> list[SeatChange]:
    seat, is_host = seating.seats[number], seating.is_host(device)
    changes: list[SeatChange] = []
    if is_host or seat.holder == device:
        if seat.holder not in presence.devices:
            changes.append("take")
        if seat.player == "person":
            changes.append("bot")
        elif seat.holder:
            changes.append("back")
        if not seat.is_free:
            changes.append("free")
    elif (device, number) in seating.knocks:
        changes.append("withdraw")
    elif not seating.locked and seat.is_free:
        changes.append("take")
    elif not seating.locked and seating.times_knocked[device] < MOST_KNOCKS:
        changes.append("knock")
    return changes


def _seat_change(
    request: ChangeSeat, device: str, seating: Seating, presence: Presence
) -> SeatingEntry:
    number, change = request.seat, request.change
    if not 0 <= number < len(seating.seats):
        raise Refusal("illegal", f"There is no seat {quoted(number)}.")
    seat = seating.seats[number]
    if change not in _changes(number, device, seating, presence):
        raise _why_not(change, seat, device, seating)
    if change == "knock":
        return Knocked(seat=number, device=device, id=request.id)
    if change == "withdraw":
        return TurnedAway(seat=number, device=device, id=request.id)
    if change == "free":
        return Seated(seat=number, player="person", id=request.id)
    if change == "take":
        is_seen = seating.is_trusted(device) or (seating.gathering and presence.has_witness)
        holder, unconfirmed = device, None if is_seen else True
        return Seated(
            seat=number, player="person", holder=holder, unconfirmed=unconfirmed, id=request.id
        )
    return Seated(
        seat=number,
        player="bot" if change == "bot" else "person",
        holder=seat.holder,
        unconfirmed=seat.unconfirmed,
        id=request.id,
    )


def _why_not(change: SeatChange, seat: HeldSeat, device: str, seating: Seating) -> Refusal:
    is_entitled = seating.is_host(device) or seat.holder == device
    if change in ("take", "knock") and seating.locked and not is_entitled:
        return Refusal("locked", "The host has locked the table.")
    if change == "take":
        return Refusal("taken", f"The {seat.colour} seat is taken.")
    if change == "knock" and seating.times_knocked[device] >= MOST_KNOCKS:
        return Refusal("too-many", f"A device may ask for a seat {MOST_KNOCKS} times.")
    if is_entitled or change in ("knock", "withdraw"):
        return Refusal("stale", f"The {seat.colour} seat has changed.")
    return Refusal("not-yours", "Only the host can change another player's seat.", "host-only")


def _knocks_for(device: str, seating: Seating, presence: Presence) -> list[tuple[str, int]]:
    """Who waits for this device's yes or no, and for which seat.

    Nobody answers their own knock, and only the host gives away the seat of another who is there.
    """
    if not seating.is_trusted(device):
        return []
    seats = seating.seats
    seated = [(s.holder, number) for number, s in enumerate(seats) if s.holder and s.unconfirmed]
    return [
        (asker, number)
        for asker, number in (*seated, *seating.knocks)
        if asker != device and asker in presence.devices
        if seating.is_host(device)
        or seats[number].holder in (device, asker)
        or seats[number].holder not in presence.devices
    ]


def _answer(
    request: AnswerKnock, device: str, seating: Seating, presence: Presence
) -> SeatingEntry:
    if not seating.is_trusted(device):
        raise Refusal("not-yours", "Only the host or a trusted player can let a device in.")
    for asker, number in _knocks_for(device, seating, presence):
        if (_ticket(asker), number) != (request.ticket, request.seat):
            continue
        if request.welcome:
            return Seated(seat=number, player="person", holder=asker, id=request.id)
        if seating.seats[number].holder == asker:
            return Seated(seat=number, player="person", id=request.id)
        return TurnedAway(seat=number, device=asker, id=request.id)
    raise Refusal("stale", "No such device is waiting for this one's answer.")
