"""Decides whether a person's request may enter the log, and as what."""

from collections.abc import Collection
from random import Random

from tidebox.engine.dice import draw
from tidebox.engine.errors import UnreadableAction, quoted
from tidebox.engine.record import Step
from tidebox.table.log import Entry, HintsSet, Locked, Paused, Played, Seated, SpeedSet, Undone
from tidebox.table.messages import (
    Act,
    AllowHints,
    AskHint,
    ChangeSeat,
    Lock,
    Pause,
    Refusal,
    Request,
    Undo,
)
from tidebox.table.seating import Seating
from tidebox.table.sitting import Sitting


def entry_for(request: Request, sitting: Sitting, device: str, dice: Random) -> Entry:
    """The log entry that a device's request makes. Raises `Refusal`."""
    seating = sitting.seating
    seats = seating.played_from(device)
    if sitting.paused and isinstance(request, Act | Undo):
        raise Refusal("paused", "The game is paused.")
    if isinstance(request, Act):
        step = _step_for(request, sitting, seats, dice)
        return Played(step=step.written(sitting.record.game), id=request.id)
    if isinstance(request, Undo):
        checkpoint = sitting.undoable
        if checkpoint is None or checkpoint.choice != request.choice:
            raise Refusal("stale", "That choice can no longer be taken back.")
        _check_holds(checkpoint.seat, seats)
        return Undone(id=request.id)
    if isinstance(request, ChangeSeat):
        return _seat_change(request, seating, device)
    if isinstance(request, Lock | AllowHints) and device != seating.host:
        raise Refusal("not-yours", "Only the host can lock the table or switch hints.")
    if isinstance(request, Lock):
        return Locked(locked=request.locked, id=request.id)
    if isinstance(request, AllowHints):
        return HintsSet(allowed=request.allowed, id=request.id)
    check_takes_part(seating, device)
    if isinstance(request, Pause):
        return Paused(paused=request.paused, id=request.id)
    return SpeedSet(speed=request.speed, id=request.id)


def check_may_hint(ask: AskHint, sitting: Sitting, device: str) -> None:
    _check_is_asked(ask, sitting, sitting.seating.played_from(device))
    if not sitting.seating.hints:
        raise Refusal("illegal", "The host has switched hints off.")
    if not sitting.can_hint(ask.seat):
        raise Refusal("illegal", "There is no hint for this question.")


def check_takes_part(seating: Seating, device: str) -> None:
    if device != seating.host and all(seat.holder != device for seat in seating.seats):
        raise Refusal("not-yours", "A spectator can only watch.")


def _seat_change(request: ChangeSeat, seating: Seating, device: str) -> Seated:
    if not 0 <= request.seat < len(seating.seats):
        raise Refusal("illegal", f"There is no seat {quoted(request.seat)}.")
    seat, is_host = seating.seats[request.seat], device == seating.host
    if request.change == "take":
        if seating.locked and not is_host:
            raise Refusal("locked", "The host has locked the table.")
        if seat.holder is not None or (seat.player == "bot" and not is_host):
            raise Refusal("taken", f"The {seat.colour} seat is taken.")
        return Seated(seat=request.seat, player="person", holder=device, id=request.id)
    if not is_host and seat.holder != device:
        raise Refusal("not-yours", "Only the host can change another player's seat.")
    return Seated(
        seat=request.seat,
        player="bot" if request.change == "bot" else "person",
        holder=None if request.change == "free" else seat.holder,
        id=request.id,
    )


def _step_for(act: Act, sitting: Sitting, seats: Collection[int], dice: Random) -> Step:
    _check_is_asked(act, sitting, seats)
    state = sitting.state
    if state.is_chance:
        if act.action is not None:
            raise Refusal("illegal", "The table rolls the dice: send no action to roll.")
        return Step(draw(state, dice), None)
    if act.action is None:
        raise Refusal("illegal", "There is nothing to roll now: send one of the choices.")
    try:
        action = state.parse(act.action)
    except UnreadableAction as cause:
        raise Refusal("illegal", str(cause)) from None
    if action not in sitting.choices(act.seat):
        if act.seat in sitting.overtaken and action not in state.legal_actions(act.seat):
            raise Refusal("stale", f"Another seat was quicker: {quoted(act.action)} has gone.")
        raise Refusal("illegal", f"{quoted(act.action)} is not one of the choices now.")
    return Step(action, act.seat)


def _check_is_asked(ask: Act | AskHint, sitting: Sitting, seats: Collection[int]) -> None:
    _check_holds(ask.seat, seats)
    if sitting.prompt_ids.get(ask.seat) != ask.prompt:
        raise Refusal("stale", f"Seat {ask.seat} is not being asked prompt {quoted(ask.prompt)}.")


def _check_holds(seat: int, seats: Collection[int]) -> None:
    if seat not in seats:
        raise Refusal("not-yours", f"Seat {quoted(seat)} is not played from this page.")
