"""Why a hinted choice is good, in terms that a child can check on the board."""

from tidebox.engine.forecast import after
from tidebox.games.penguin_plunge.judgement import judge_for
from tidebox.games.penguin_plunge.phases import ACTION_ROLL, PICK, PLACE, PULL
from tidebox.games.penguin_plunge.ponds import TOWER
from tidebox.games.penguin_plunge.rules import Position
from tidebox.games.penguin_plunge.shapes import Reason
from tidebox.games.penguin_plunge.view import shown


def reason_for(position: Position, action: int) -> Reason:
    if position.phase == PULL:
        return {"kind": "open-tower"}
    if position.phase == PICK:
        return _for_tower(position, action - position.tables.actions.tower)
    if position.phase == PLACE:
        actions = position.tables.actions
        return _for_placing(position, actions.penguin_of(action - actions.place))
    return _for_move(position, after(position, action))


def _for_move(position: Position, result: Position) -> Reason:
    seat, judge = position.turn, judge_for(position.tables)
    wanted = position.wanted_by(seat)
    if result.is_over:
        return {"kind": "win"}
    if result.phase == ACTION_ROLL:
        return {"kind": "extra-roll"}
    is_nearer = judge.steps_left(result, seat) < judge.steps_left(position, seat)
    if wanted is not None:
        penguin = shown(position.tables.board, wanted)
        if result.wanted_by(seat) != wanted:
            return {"kind": "collect", "penguin": penguin}
        if position.places[wanted] == TOWER and (is_nearer or result.phase == PULL):
            return {"kind": "free", "penguin": penguin}
        if is_nearer and result.phase != PULL:
            return {"kind": "approach", "penguin": penguin}
    if result.phase == PULL:
        return {"kind": "open-tower"}
    return {"kind": "homeward" if is_nearer else "good-spot"}


def _for_tower(position: Position, penguin: int) -> Reason:
    is_rivals = _owner(position, penguin) not in (None, position.turn)
    return {
        "kind": "lock-up" if is_rivals else "least-missed",
        "penguin": shown(position.tables.board, penguin),
    }


def _for_placing(position: Position, penguin: int) -> Reason:
    owner, which = _owner(position, penguin), shown(position.tables.board, penguin)
    if owner is None:
        return {"kind": "make-room", "penguin": which}
    return {"kind": "keep-near" if owner == position.turn else "send-far", "penguin": which}


def _owner(position: Position, penguin: int) -> int | None:
    colour, playing = position.tables.board.colour_of(penguin), position.rules.colour_of_seat
    return playing.index(colour) if colour in playing else None
