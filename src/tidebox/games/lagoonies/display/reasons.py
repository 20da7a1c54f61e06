"""Why a hinted choice is good, from what the fisher can see."""

from ..actions import STOP, TURN
from ..rules import Position
from ..view import view_of
from .types import Reason


def reason_for(state: Position, action: int) -> Reason:
    view, actions = view_of(state), state.actions
    if view["fishing"] is None:
        return {"kind": "turn" if action == TURN else "best-hole"}
    reach = view["fishing"]["reach"]
    if action == STOP:
        if not state.has_room(state.fisher):
            return {"kind": "full"}
        is_holding = any(place["held"] for place in view["places"])
        has_more = any(not tile["seen"] for tile in reach)
        return {"kind": "keep-catch" if is_holding and has_more else "fished-out"}
    if action < actions.pull:
        return {"kind": "match"}
    slot = action - actions.pull if action < actions.drag else actions.dragged(action)[0]
    return {"kind": "pull-match" if reach[slot]["kind"] == view["target"] else "explore"}
