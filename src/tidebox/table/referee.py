"""Decides whether a person's request may enter the log, and as what. Each raises `Refusal`."""

from random import Random

from tidebox.engine.dice import draw
from tidebox.engine.errors import UnreadableAction, quoted
from tidebox.engine.record import Step
from tidebox.table.log import Entry, Seated
from tidebox.table.messages.from_page import (
    Act,
    AllowHints,
    AskHint,
    Change,
    ChangeSeat,
    Lock,
    Undo,
)
from tidebox.table.refusal import Refusal
from tidebox.table.seating import Seating
from tidebox.table.state import TableState


def step_for(act: Act, table: TableState, device: str, dice: Random) -> Step:
    _check_not_paused(table)
    _check_is_asked(act, table, device)
    state = table.state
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
    if action not in table.state.choices(act.seat):
        if act.seat in table.overtaken and action not in state.legal_actions(act.seat):
            raise Refusal("stale", f"Another seat was quicker: {quoted(act.action)} has gone.")
        raise Refusal("illegal", f"{quoted(act.action)} is not one of the choices now.")
    return Step(action, act.seat)


def entry_for(request: Change, table: TableState, device: str) -> Entry:
    if isinstance(request, ChangeSeat):
        return _seat_change(request, table.seating, device)
    if isinstance(request, Undo):
        _check_not_paused(table)
        if table.undoable is None or table.undoable.choice != request.choice:
            raise Refusal("stale", "That choice can no longer be taken back.")
        _check_holds(table.undoable.seat, table, device)
    elif isinstance(request, Lock | AllowHints) and not table.seating.is_host(device):
        raise Refusal("not-yours", "Only the host can lock the table or switch hints.", "host-only")
    check_takes_part(table.seating, device)
    return request


def check_may_hint(ask: AskHint, table: TableState, device: str) -> None:
    _check_is_asked(ask, table, device)
    if not table.seating.hints:
        raise Refusal("illegal", "The host has switched hints off.", "hints-off")
    if not table.can_hint(ask.seat):
        raise Refusal("illegal", "There is no hint for this question.")


def check_takes_part(seating: Seating, device: str) -> None:
    if not seating.takes_part(device):
        raise Refusal("not-yours", "A spectator can only watch.", "spectator")


def _seat_change(request: ChangeSeat, seating: Seating, device: str) -> Seated:
    if not 0 <= request.seat < len(seating.seats):
        raise Refusal("illegal", f"There is no seat {quoted(request.seat)}.")
    seat, is_host = seating.seats[request.seat], seating.is_host(device)
    if request.change == "take":
        if seating.locked and not is_host:
            raise Refusal("locked", "The host has locked the table.")
        if seat.holder is not None or (seat.player == "bot" and not is_host):
            raise Refusal("taken", f"The {seat.colour} seat is taken.")
        return Seated(seat=request.seat, player="person", holder=device, id=request.id)
    if not is_host and seat.holder != device:
        raise Refusal("not-yours", "Only the host can change another player's seat.", "host-only")
    return Seated(
        seat=request.seat,
        player="bot" if request.change == "bot" else "person",
        holder=None if request.change == "free" else seat.holder,
        id=request.id,
    )


def _check_is_asked(ask: Act | AskHint, table: TableState, device: str) -> None:
    _check_holds(ask.seat, table, device)
    if table.prompt_ids.get(ask.seat) != ask.prompt:
        raise Refusal("stale", f"Seat {ask.seat} is not being asked prompt {quoted(ask.prompt)}.")


def _check_not_paused(table: TableState) -> None:
    if table.paused:
        raise Refusal("paused", "The game is paused.")


def _check_holds(seat: int, table: TableState, device: str) -> None:
    if seat not in table.seating.played_from(device):
        raise Refusal("not-yours", f"Seat {quoted(seat)} is not played from this page.")
