"""Decides whether a person's request may enter the log, and as what."""

from collections.abc import Collection
from random import Random

from tidebox.engine.dice import draw
from tidebox.engine.errors import UnreadableAction, quoted
from tidebox.engine.record import Step
from tidebox.table.log import Entry, Paused, Played, SpeedSet, Undone
from tidebox.table.messages import Act, Pause, Refusal, Request, Undo
from tidebox.table.sitting import Sitting


def entry_for(request: Request, sitting: Sitting, seats: Collection[int], dice: Random) -> Entry:
    """The log entry that a request from the holder of `seats` makes. Raises `Refusal`."""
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
    if isinstance(request, Pause):
        return Paused(paused=request.paused, id=request.id)
    return SpeedSet(speed=request.speed, id=request.id)


def _step_for(act: Act, sitting: Sitting, seats: Collection[int], dice: Random) -> Step:
    _check_holds(act.seat, seats)
    if sitting.prompt_ids.get(act.seat) != act.prompt:
        raise Refusal("stale", f"Seat {act.seat} is not being asked prompt {quoted(act.prompt)}.")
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


def _check_holds(seat: int, seats: Collection[int]) -> None:
    if seat not in seats:
        raise Refusal("not-yours", f"Seat {quoted(seat)} is not played from this page.")
