"""Why a hinted choice is good, in terms that a child can check on the board."""

from tidebox.engine.evaluation import after
from ..board.ponds import TOWER
from ..bots.distances import distances_for
from ..rules import Position
from .types import Reason


def reason_for(position: Position, action: int) -> Reason:
    if position.phase == "pull":
        return {"kind": "open-tower"}
    if position.phase == "pick":
        return _for_tower(position, action - position.tables.actions.tower)
    if position.phase == "place":
        return _for_placing(position, action)
    return _for_move(position, after(position, action))


def _for_move(position: Position, result: Position) -> Reason:
    seat, distances = position.turn, distances_for(position.tables)
    wanted = position.wanted_by(seat)
    if result.is_over:
        return {"kind": "win"}
    if result.phase == "action-roll":
        return {"kind": "extra-roll"}
    is_nearer = distances.steps_left(result, seat) < distances.steps_left(position, seat)
    if wanted is not None:
        penguin = position.tables.board.littles[wanted]
        if result.wanted_by(seat) != wanted:
            return {"kind": "collect", "penguin": penguin}
        if position.places[wanted] == TOWER:
            nears_release = is_nearer and any(s.is_release for s in position.tables.board.spaces)
            if nears_release or result.phase == "pull":
                return {"kind": "free", "penguin": penguin}
            return {"kind": "good-spot"}
        if is_nearer and result.phase != "pull":
            return {"kind": "approach", "penguin": penguin}
    if result.phase == "pull":
        return {"kind": "open-tower"}
    return {"kind": "homeward" if is_nearer else "good-spot"}


def _for_tower(position: Position, penguin: int) -> Reason:
    is_rivals = _owner(position, penguin) not in (None, position.turn)
    return {
        "kind": "lock-up" if is_rivals else "least-missed",
        "penguin": position.tables.board.littles[penguin],
    }


def _for_placing(position: Position, action: int) -> Reason:
    actions, board = position.tables.actions, position.tables.board
    penguin = actions.penguin_of(action)
    owner, which = _owner(position, penguin), board.littles[penguin]
    if owner is None:
        return {"kind": "make-room", "penguin": which}
    distances, at = distances_for(position.tables), position.standing[owner]
    steps = {
        other: distances.steps(at, board.ponds[actions.pond_of(other)].space)
        for other in position.legal_actions()
        if actions.penguin_of(other) == penguin
    }
    # Walking round to enter one's own pond again is neither near nor far, to a child.
    if len(steps) > 1 and at != board.ponds[actions.pond_of(action)].space.index:
        if owner == position.turn and steps[action] == min(steps.values()):
            return {"kind": "keep-near", "penguin": which}
        if owner != position.turn and steps[action] == max(steps.values()):
            return {"kind": "send-far", "penguin": which}
    return {"kind": "fits", "penguin": which}


def _owner(position: Position, penguin: int) -> int | None:
    colour, playing = (
        position.tables.board.colour_of(penguin),
        list(position.settings.colour_of_seat),
    )
    return playing.index(colour) if colour in playing else None
