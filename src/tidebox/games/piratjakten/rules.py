"""The rules of Piratjakten, J1 to J17."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import Actions, Game, Snapshot, State
from tidebox.engine.options import HouseRule, Offer, SeatColour
from tidebox.games.piratjakten.bags import Bag
from tidebox.games.piratjakten.board import (
    CUFF,
    GOLD,
    LANTERN,
    LIFEBUOY,
    NEEDED,
    NET,
    NOTHING,
    PIRATE,
    PLANK,
    SILVER,
    SIX,
    SLEDGEHAMMER,
    START,
    TO_THE_CAGE,
    TO_THE_PLANK,
)
from tidebox.games.piratjakten.boardfile import NAME
from tidebox.games.piratjakten.phases import (
    CHALLENGE,
    FLIP,
    FREE,
    HANG,
    LOST,
    MOVE,
    ROLL,
    UNLOCK,
    WALK,
    WON,
)
from tidebox.games.piratjakten.routes import ALL_OPEN, HATCHES, SHUT, door_gate
from tidebox.games.piratjakten.story import Story
from tidebox.games.piratjakten.tables import tables_for
from tidebox.games.piratjakten.view import view_of

RULES_VERSION: Final = 1
HOUSE_RULES: Final = (
    HouseRule("cuff_roll", ("even", "exact"), "even"),
    HouseRule("plank_tokens_stay", (True, False), True),
    HouseRule("six_frees", ("all", "one"), "all"),
    HouseRule("six_also_moves", (False, True), False),
)
# The pieces belong to nobody, so a colour only tells whose turn it is.
COLOURS: Final = (
    SeatColour("red", "#f2594b"),
    SeatColour("yellow", "#ffc53d"),
    SeatColour("green", "#3cb878"),
    SeatColour("blue", "#3f9be8"),
    SeatColour("purple", "#9466e0"),
    SeatColour("orange", "#ff9240"),
)
_UNLISTED: Final[Actions] = ()


@final
class Piratjakten(Game):
    def __init__(self, board_source: str, keywords: Mapping[str, object]) -> None:
        tables = tables_for(board_source)
        most = tables.board.pieces
        pieces = HouseRule("pieces", tuple(range(most, NEEDED - 1, -1)), most)
        offer = Offer(COLOURS, 1, (pieces, *HOUSE_RULES))
        super().__init__(
            NAME, RULES_VERSION, board_source, tables.actions.notation, offer, keywords
        )
        rules = self.chosen.rules
        self.tables: Final = tables
        self.pieces: Final = int(str(rules["pieces"]))
        self.cuffs_need_even = rules["cuff_roll"] == "even"
        self.plank_tokens_stay = rules["plank_tokens_stay"] is True
        self.six_frees_all = rules["six_frees"] == "all"
        self.six_also_moves = rules["six_also_moves"] is True
        self.team: Actions = tuple(range(self.players))
        starts = tables.board.of_kind(START)
        self._boats = vec[i64]([starts[n % len(starts)].index for n in range(self.pieces)])
        self._gates = SHUT if any(tables.board.gear) else HATCHES

    def takes_cuff(self, steps: int) -> bool:
        """J6."""
        return steps % 2 == 0 or not self.cuffs_need_even

    def start(self) -> Position:
        position = Position(self, self._boats[:], self.tables.tokens[:], [0, 0, 0], [0, 0])
        position.gates = self._gates
        position.resume(self.chosen.first, ROLL)
        return position

    def restore(self, snapshot: Snapshot) -> Position:
        numbers, tokens_from = list(snapshot), 12 + self.pieces
        standing, tokens = vec[i64](numbers[12:tokens_from]), vec[i64](numbers[tokens_from:])
        position = Position(self, standing, tokens, numbers[7:10], numbers[10:12])
        position.rolled, position.mover, position.gates = numbers[2], numbers[3], numbers[4]
        position.silver = self.tables.bags.numbered(numbers[5])
        position.gold = self.tables.bags.numbered(numbers[6])
        position.resume(numbers[0], numbers[1])
        return position


@final
class Position(State):
    """`standing` is per piece, `tokens` per token space, `gear` per kind and `lifebuoys` per
    plank. `rolled` is the steps to move, and `mover` the piece that has just landed."""

    def __init__(
        self,
        game: Piratjakten,
        standing: vec[i64],
        tokens: vec[i64],
        gear: list[int],
        lifebuoys: list[int],
    ) -> None:
        super().__init__(game)
        self.rules: Final = game
        self.tables: Final = game.tables
        self.standing: Final = standing
        self.tokens: Final = tokens
        self.gear = gear
        self.lifebuoys = lifebuoys
        self.silver: Bag = game.tables.silver
        self.gold: Bag = game.tables.gold
        self.gates: i64 = SHUT
        self.turn: i64 = 0
        self.phase: i64 = ROLL
        self.rolled: i64 = 0
        self.mover: i64 = 0
        self.story: Story | None = None

    def clone(self) -> Position:
        copy = Position(
            self.rules,
            self.standing[:],
            self.tokens[:],
            self.gear.copy(),
            self.lifebuoys.copy(),
        )
        copy.silver, copy.gold, copy.gates = self.silver, self.gold, self.gates
        copy.turn, copy.phase = self.turn, self.phase
        copy.rolled, copy.mover = self.rolled, self.mover
        copy._wait_like(self)
        return copy

    def snapshot(self) -> Snapshot:
        numbers: list[int] = [self.turn, self.phase, self.rolled, self.mover, self.gates]
        numbers += [self.silver.number, self.gold.number]
        return (*numbers, *self.gear, *self.lifebuoys, *self.standing, *self.tokens)

    def resume(self, turn: int, phase: int) -> None:
        self.turn = turn
        self._begin(phase)

    def pieces_at(self, place: i64) -> int:
        count: i64 = 0
        for there in self.standing:
            count += i64(there == place)
        return count

    def aboard(self) -> int:
        return self.rules.pieces - self.pieces_at(self.tables.ashore)

    def free_pieces(self) -> int:
        """J17: those in the boats and in the chamber count."""
        return self.aboard() - self.pieces_at(self.tables.cage)

    def lives(self) -> int:
        """How many more pieces must be caged or sent ashore for the team to lose."""
        return self.free_pieces() - NEEDED + 1

    def token_at(self, place: i64) -> i64:
        if place < self.tables.token_spaces:
            return self.tokens[place]
        return NOTHING

    def earns_cuff(self, steps: int) -> bool:
        """Whether a move of so many steps into the storeroom would get a cuff now."""
        return self.gear[CUFF] < self.tables.board.gear[CUFF] and self.rules.takes_cuff(steps)

    def _view(self, seat: int) -> Mapping[str, Any]:
        return view_of(self)

    # The moves are listed only for whoever asks. Random play counts them, and takes one.

    def _legal_for(self, actor: int) -> Actions:
        if self.phase == MOVE and not self._legal:
            self._legal = self._list_moves() or self.tables.actions.only_pass
        return self._legal

    def _count_legal(self, actor: i64) -> i64:
        if self.phase != MOVE:
            return len(self._legal)
        routes = self.tables.routes
        row = routes.row(self.gates, self.rolled)
        count: i64 = 0
        for start in self.standing:
            count += routes.count(row + start)
        return count + i64(count == 0)  # With no move, there is a pass.

    def _nth_legal(self, actor: i64, n: i64) -> i64:
        if self.phase != MOVE:
            return self._legal[n]
        routes = self.tables.routes
        row = routes.row(self.gates, self.rolled)
        piece: i64 = 0
        for start in self.standing:
            count = routes.count(row + start)
            if n < count:
                return self.tables.actions.move(piece, routes.end(row + start, n))
            n -= count
            piece += 1  # noqa: SIM113 - `enumerate` does not count in machine words.
        return self.tables.actions.pass_

    def _allows(self, actor: int, action: int) -> bool:
        actions, routes = self.tables.actions, self.tables.routes
        if self.phase != MOVE or not 0 <= action < int(actions.move(len(self.standing), 0)):
            return action in self._legal_for(actor)
        line = routes.row(self.gates, self.rolled) + self.standing[actions.piece_of(action)]
        return routes.leads_to(line, actions.space_of(action))

    def _list_moves(self) -> Actions:
        actions, routes = self.tables.actions, self.tables.routes
        row = routes.row(self.gates, self.rolled)
        moves = vec[i64](capacity=32)
        for piece in range(i64(len(self.standing))):
            moves = routes.with_ends(moves, row + self.standing[piece], actions.move(piece, 0))
        return cast("Actions", tuple(actions.moves[move] for move in moves))

    def _begin(self, phase: i64) -> None:
        self.phase = phase
        tables = self.tables
        if phase == ROLL:
            self._leave_to(tables.movement_die)
        elif phase == MOVE:
            self._ask(self.turn, _UNLISTED)
        elif phase == FLIP:
            is_silver = self.tokens[self.standing[self.mover]] == SILVER
            self._leave_to(self.silver.chance if is_silver else self.gold.chance)
        elif phase == CHALLENGE:
            self._leave_to(tables.challenge_die)
        elif phase == WALK:
            self._ask(self.turn, tables.actions.either_plank)
        elif phase == HANG:
            self._ask(self.turn, tables.actions.either_hook)
        elif phase == FREE:
            self._ask(self.turn, tables.actions.either_side)
        elif phase == UNLOCK:
            locked = [door for door in range(2) if not self.gates & door_gate(door)]
            self._ask(self.turn, tuple([tables.actions.unlock + door for door in locked]))
        elif phase == WON:
            self._end(self.rules.team, "treasure")
        else:
            self._end((), "outnumbered")

    def _play(self, action: int, seat: int) -> None:
        actions = self.tables.actions
        phase = self.phase
        if phase == ROLL:
            self._roll(action - actions.roll)
        elif action < actions.pass_:
            self._move(actions.piece_of(action), actions.space_of(action))
        elif phase == MOVE:
            self._pass()
        elif phase == FLIP:
            self._flip(action - actions.flip)
        elif phase == CHALLENGE:
            self._challenge(action - actions.challenge)
        elif phase == WALK:
            self._walk_plank(action - actions.walk)
        elif phase == HANG:
            self._hang_lifebuoy(action - actions.hang)
        elif phase == FREE:
            self._free(action - actions.free)
        else:
            self._unlock(action - actions.unlock)

    def _roll(self, pips: i64) -> None:
        if self.story:
            self.story.rolled(self.turn, pips)
        self.rolled = pips
        self._begin(FREE if pips == SIX and self.pieces_at(self.tables.cage) else MOVE)

    def _pass(self) -> None:
        if self.story:
            self.story.passed(self.rolled)
        self._end_turn()

    def _move(self, piece: i64, space: i64) -> None:
        tables, steps = self.tables, self.rolled
        if self.story:
            route = tables.routes.way(self.gates, steps, self.standing[piece], space)
            self.story.moved(piece, route)
        self.standing[piece] = space
        self.mover = piece
        self.rolled = 0
        token = self.token_at(space)
        if token in (SILVER, GOLD):
            self._begin(FLIP)
        elif token != NOTHING:
            self._meet(token)
        elif space == tables.storeroom:
            self._tiptoe(steps)
        elif space == tables.cage:
            self._imprison()
        elif space == tables.chamber and self.pieces_at(space) == NEEDED:
            self._finish(WON)
        else:
            self._end_turn()

    def _flip(self, face: int) -> None:
        space = self.standing[self.mover]
        if self.tokens[space] == SILVER:
            self.silver = self.silver.without(face)
        else:
            self.gold = self.gold.without(face)
        self.tokens[space] = face
        if self.story:
            self.story.flipped(space, face)
        if face in (PIRATE, PLANK):
            self._meet(face)
        elif face == LIFEBUOY:
            self._begin(HANG)
        elif face == SLEDGEHAMMER and self.gates != ALL_OPEN:
            self._begin(UNLOCK)
        elif face in (LANTERN, NET) and self.gear[face] < self.tables.board.gear[face]:
            self._take_gear(face, self._lift_token())
        else:
            self._set_aside()
            self._end_turn()

    def _meet(self, hazard: int) -> None:
        if self.story:
            self.story.met(self.mover, self.standing[self.mover], hazard)
        self._begin(CHALLENGE if hazard == PIRATE else WALK)

    def _tiptoe(self, steps: int) -> None:
        if self.earns_cuff(steps):
            self._take_gear(CUFF, self.tables.storeroom)
            return
        if self.story and self.gear[CUFF] < self.tables.board.gear[CUFF]:
            self.story.snored(steps)
        self._end_turn()

    def _take_gear(self, gear: int, space: int) -> None:
        self.gear[gear] += 1
        if self.story:
            self.story.collected(gear, space)
        if self.gear == self.tables.board.gear:
            self.gates |= HATCHES
            if self.story:
                self.story.hatches_opened()
        self._end_turn()

    def _challenge(self, face: int) -> None:
        if self.story:
            self.story.challenged(self.turn, self.mover, face)
        if face == TO_THE_PLANK:
            self._begin(WALK)
        elif face == TO_THE_CAGE:
            self._imprison()
        else:
            self._end_turn()

    def _walk_plank(self, plank: int) -> None:
        piece = self.mover
        if not self.rules.plank_tokens_stay and self.tokens[self.standing[piece]] == PLANK:
            self._set_aside()
        is_rescued = self.lifebuoys[plank] > 0
        if is_rescued:
            self.lifebuoys[plank] -= 1
            self.standing[piece] = self.tables.board.planks[plank].start.index
        else:
            self.standing[piece] = self.tables.ashore
        if self.story:
            self.story.walked(piece, plank, is_rescued)
        self._count_heads()

    def _imprison(self) -> None:
        self.standing[self.mover] = self.tables.cage
        if self.story:
            self.story.caged(self.mover)
        self._count_heads()

    def _count_heads(self) -> None:
        if not self.lives():
            self._finish(LOST)
        else:
            self._end_turn()

    def _hang_lifebuoy(self, plank: int) -> None:
        space = self._lift_token()
        self.lifebuoys[plank] += 1
        if self.story:
            self.story.hung(space, plank)
        self._end_turn()

    def _free(self, side: int) -> None:
        space = self.tables.board.cage.onward[side].index
        freed = [p for p in range(self.rules.pieces) if self.standing[p] == self.tables.cage]
        if not self.rules.six_frees_all:
            del freed[1:]
        for piece in freed:
            self.standing[piece] = space
        if self.story:
            self.story.freed(freed, space)
        if self.rules.six_also_moves:
            self._begin(MOVE)
        else:
            self._end_turn()

    def _unlock(self, door: int) -> None:
        space = self._lift_token()
        self.gates |= door_gate(door)
        if self.story:
            self.story.unlocked(space, door)
        self._end_turn()

    def _lift_token(self) -> int:
        """Take the token from under the piece that has just landed, and say where that was."""
        space = self.standing[self.mover]
        self.tokens[space] = NOTHING
        return space

    def _set_aside(self) -> None:
        if self.story:
            space = self.standing[self.mover]
            self.story.set_aside(space, self.tokens[space])
        self._lift_token()

    def _finish(self, ending: int) -> None:
        if self.story:
            self.story.ended(ending == WON)
        self._begin(ending)

    def _end_turn(self) -> None:
        self.turn = self.rules.seat_after[self.turn]
        self.rolled = self.mover = 0
        self._begin(ROLL)
