"""Decides whether a person's request may enter the log, and as what. Each raises `Refusal`."""

from random import Random

from tidebox.engine.dice import draw
from tidebox.engine.errors import UnreadableAction, quoted
from tidebox.engine.record import Step
from tidebox.table.log import Entry, Paused
from tidebox.table.messages.from_page import (
    Act,
    AllowHints,
    AskHint,
    Change,
    Lock,
    Pause,
    SeatRequest,
    Undo,
)
from tidebox.table.presence import Presence
from tidebox.table.refusal import Refusal
from tidebox.table.room import seating_entry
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


def entry_for(request: Change, table: TableState, device: str, presence: Presence) -> Entry:
    if isinstance(request, SeatRequest):
        return seating_entry(request, device, table.seating, presence)
    if isinstance(request, Undo):
        _check_not_paused(table)
        if table.undoable is None or table.undoable.choice != request.choice:
            raise Refusal("stale", "That choice can no longer be taken back.")
        _check_holds(table.undoable.seat, table, device)
    elif isinstance(request, Lock | AllowHints) and not table.seating.is_host(device):
        raise Refusal("not-yours", "Only the host can lock the table or switch hints.", "host-only")
    check_takes_part(table.seating, device)
    if isinstance(request, Pause):
        return Paused(paused=request.paused, by=device, id=request.id)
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


def _check_is_asked(ask: Act | AskHint, table: TableState, device: str) -> None:
    _check_holds(ask.seat, table, device)
    if table.seating.gathering:
        raise Refusal("too-early", "The game has not started yet.")
    if table.prompt_ids.get(ask.seat) != ask.prompt:
        raise Refusal("stale", f"Seat {ask.seat} is not being asked prompt {quoted(ask.prompt)}.")


def _check_not_paused(table: TableState) -> None:
    if table.paused:
        raise Refusal("paused", "The game is paused.")


def _check_holds(seat: int, table: TableState, device: str) -> None:
    if seat not in table.seating.played_from(device):
        raise Refusal("not-yours", f"Seat {quoted(seat)} is not played from this page.")
