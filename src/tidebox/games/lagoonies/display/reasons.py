"""Why a hinted choice is good, from what the fisher can see."""

from ..actions import STOP, TURN
from ..bots.tile_odds import unseen
from ..rules import Position
from ..view import view_of
from ..view_types import View
from .types import Reason


def reason_for(state: Position, action: int) -> Reason:
    view, actions = view_of(state), state.actions
    if view["fishing"] is None:
        return {"kind": "turn"} if action == TURN else _for_lifting(state, view, action)
    reach = view["fishing"]["reach"]
    if action == STOP:
        if not state.has_room(state.fisher):
            return {"kind": "full"}
        is_holding = any(place["held"] for place in view["places"])
        has_more = any(tile["kind"] is None and not tile["seen"] for tile in reach)
        lurks = unseen(view, state.board, True).krakens > 0
        return {"kind": "keep-catch" if is_holding and has_more and lurks else "fished-out"}
    if action < actions.pull:
        return {"kind": "match"}
    slot = action - actions.pull if action < actions.drag else actions.dragged(action)[0]
    return {"kind": "pull-match" if reach[slot]["kind"] == view["target"] else "explore"}


def _for_lifting(state: Position, view: View, action: int) -> Reason:
    holes = [tile["hole"] for tile in view["tiles"] if tile["kind"] == view["target"]]
    matches = {lift: holes.count(lift - state.actions.lift) for lift in state.legal_actions()}
    return {"kind": "best-hole" if matches[action] > min(matches.values()) else "either-hole"}
