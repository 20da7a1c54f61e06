"""The rules of Penguin Plunge, P1 to P14."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.bits import only, set_of
from tidebox.engine.game import Game, Snapshot, State
from tidebox.engine.options import HouseRule, Offer, SeatColour
from tidebox.games.penguin_plunge.board import (
    ACTION,
    ACTION_PICTURE,
    FIVE_MORE,
    FIVE_MORE_FACE,
    IGLOO,
    POND,
    RELEASE,
    RELEASE_FACE,
    Space,
)
from tidebox.games.penguin_plunge.boardfile import NAME
from tidebox.games.penguin_plunge.phases import (
    ACTION_ROLL,
    DEAL,
    MOVE,
    MOVE_FIVE,
    OVER,
    PICK,
    PLACE,
    PULL,
    ROLL,
)
from tidebox.games.penguin_plunge.ponds import CAP, LAKE, TOWER, UNDEALT
from tidebox.games.penguin_plunge.routes import Reach
from tidebox.games.penguin_plunge.story import Story
from tidebox.games.penguin_plunge.tables import tables_for
from tidebox.games.penguin_plunge.view import view_of

RULES_VERSION: Final = 1
HOUSE_RULES: Final = (
    HouseRule("five_more", ("exact", "up_to"), "exact"),
    HouseRule("collect_in_place", (False, True), False),
)


@final
class PenguinPlunge(Game):
    def __init__(self, board_source: str, keywords: Mapping[str, object]) -> None:
        tables = tables_for(board_source)
        colours = tuple([SeatColour(c.name, c.paint) for c in tables.board.colours])
        offer = Offer(colours, 2, HOUSE_RULES)
        super().__init__(
            NAME, RULES_VERSION, board_source, tables.actions.notation, offer, keywords
        )
        self.tables: Final = tables
        names = [colour.name for colour in colours]
        self.colour_of_seat: Final = [names.index(name) for name in self.chosen.colours]
        self.five_is_exact = self.chosen.rules["five_more"] == "exact"
        self.collects_in_place = self.chosen.rules["collect_in_place"] is True

    def start(self) -> Position:
        board = self.tables.board
        igloos = [board.colours[colour].igloo.index for colour in self.colour_of_seat]
        position = Position(
            self, vec[i64](igloos), [0] * self.players, vec[i64]([UNDEALT] * board.penguins)
        )
        position.resume(self.chosen.first, DEAL, 0)
        return position

    def restore(self, snapshot: Snapshot) -> Position:
        seats = self.players
        rest = list(snapshot[3:])
        position = Position(
            self, vec[i64](rest[:seats]), rest[seats : 2 * seats], vec[i64](rest[2 * seats :])
        )
        position.resume(snapshot[0], snapshot[1], snapshot[2])
        return position


@final
class Position(State):
    """`standing` and `carried` are per seat, `places` per little penguin. `rolled` is the steps
    of a move or the colour to pick, while that phase lasts."""

    def __init__(
        self, game: PenguinPlunge, standing: vec[i64], carried: list[int], places: vec[i64]
    ) -> None:
        super().__init__(game)
        self.rules: Final = game
        self.tables: Final = game.tables
        self.standing: Final = standing
        self.carried: Final = carried
        self.places: Final = places
        self.turn: i64 = 0
        self.phase: i64 = DEAL
        self.rolled: i64 = 0
        self.story: Story | None = None

    def clone(self) -> Position:
        copy = Position(self.rules, self.standing[:], self.carried.copy(), self.places[:])
        copy.turn, copy.phase, copy.rolled = self.turn, self.phase, self.rolled
        copy._wait_like(self)
        return copy

    def snapshot(self) -> Snapshot:
        return (self.turn, self.phase, self.rolled, *self.standing, *self.carried, *self.places)

    def resume(self, turn: int, phase: int, rolled: int) -> None:
        self.turn = turn
        self._begin(phase, rolled)

    def reach(self) -> Reach:
        """The moves that the roll allows the seat whose turn it is."""
        colour = self.rules.colour_of_seat[self.turn]
        exact = self.phase == MOVE_FIVE and self.rules.five_is_exact
        return self.tables.routes.reach(colour, self.standing[self.turn], self.rolled, exact)

    def wanted_by(self, seat: int) -> int | None:
        """The little penguin that a seat must collect next, or `None` when it has them all."""
        board = self.tables.board
        if self.carried[seat] == board.per_colour:
            return None
        return board.penguin(self.rules.colour_of_seat[seat], self.carried[seat] + 1)

    def _view(self, seat: int) -> Mapping[str, Any]:
        return view_of(self)

    def _begin(self, phase: i64, rolled: i64 = 0) -> None:
        self.phase = phase
        self.rolled = rolled
        tables = self.tables
        if phase == ROLL:
            self._leave_to(tables.movement_die)
        elif phase in (MOVE, MOVE_FIVE):
            if ends := self.reach().ends_among(set_of(self.standing)):
                self._ask_among(self.turn, 0, ends)
            else:
                self._ask(self.turn, (tables.actions.pass_,))
        elif phase == ACTION_ROLL:
            self._leave_to(tables.action_die)
        elif phase == PICK:
            self._ask_among(self.turn, tables.actions.tower, self._in_ponds(rolled))
        elif phase == PULL:
            self._ask_among(self.turn, tables.actions.pull, only(0))
        elif phase == PLACE:
            self._ask_among(self.turn, tables.actions.place, tables.ponds.placements(self.places))
        elif phase == DEAL:
            self._leave_to(tables.ponds.deal(self.places))
        else:
            self._end((self.turn,), "home")

    def _play(self, action: int, seat: int) -> None:
        actions = self.tables.actions
        phase = self.phase
        if phase == ROLL:
            self._roll(action - actions.roll)
        elif action == actions.pass_:
            self._pass()
        elif phase in (MOVE, MOVE_FIVE):
            self._move(self.tables.board.spaces[action])
        elif phase == ACTION_ROLL:
            self._roll_action(action - actions.action_roll)
        elif phase == PICK:
            self._send_to_tower(action - actions.tower)
        elif phase == PULL:
            self._pull_handle()
        elif phase == PLACE:
            self._place(action - actions.place)
        else:
            self._deal(action - actions.deal)

    def _deal(self, spot: int) -> None:
        self._put_in_pond(spot)
        self._begin(DEAL if UNDEALT in self.places else ROLL)

    def _roll(self, face: i64) -> None:
        if self.story:
            self.story.rolled(self.turn, face)
        if face == ACTION_PICTURE:
            self._begin(ACTION_ROLL)
        else:
            self._begin(MOVE, face)

    def _pass(self) -> None:
        if self.story:
            self.story.nothing(self.turn, "no-move")
        self._end_turn()

    def _move(self, space: Space) -> None:
        seat = self.turn
        if self.story:
            self.story.moved(seat, *self.reach().way_to(space.index, self.standing))
        self.standing[seat] = space.index
        if space.kind == ACTION:
            self._begin(ACTION_ROLL)
        elif space.kind == RELEASE:
            self._release()
        elif space.kind == IGLOO and self.wanted_by(seat) is None:
            self._begin(OVER)
        else:
            self._collect(seat, space)
            self._end_turn()

    def _collect(self, seat: i64, space: Space) -> None:
        """P11: a big penguin in a pond takes its next little one, if that is there."""
        if space.kind != POND:
            return
        wanted = self.wanted_by(seat)
        if wanted is not None and self.places[wanted] == space.number:
            self.places[wanted] = CAP
            self.carried[seat] += 1
            if self.story:
                self.story.collected(seat, wanted)

    def _roll_action(self, face: int) -> None:
        if self.story:
            self.story.rolled_action(self.turn, face)
        if face == FIVE_MORE_FACE:
            self._begin(MOVE_FIVE, FIVE_MORE)
        elif face == RELEASE_FACE:
            self._release()
        elif self._in_ponds(face):
            self._begin(PICK, face)
        else:
            if self.story:
                self.story.nothing(self.turn, "none-in-ponds")
            self._end_turn()

    def _in_ponds(self, colour: int) -> int:
        """The set of that colour's little penguins that are in a pond."""
        board = self.tables.board
        first: i64 = board.penguin(colour, 1)
        found: i64 = 0
        for penguin in range(first, first + board.per_colour):
            found |= i64(self.places[penguin] >= 0) << penguin
        return found

    def _send_to_tower(self, penguin: int) -> None:
        self.places[penguin] = TOWER
        if self.story:
            self.story.towered(self.turn, penguin)
        self._end_turn()

    def _release(self) -> None:
        if TOWER in self.places:
            self._begin(PULL)
            return
        if self.story:
            self.story.nothing(self.turn, "tower-empty")
        self._end_turn()

    def _pull_handle(self) -> None:
        places = self.places
        if self.story:
            self.story.plunged(self.turn, [p for p in range(len(places)) if places[p] == TOWER])
        for penguin in range(len(places)):
            if places[penguin] == TOWER:
                places[penguin] = LAKE
        self._begin(PLACE)

    def _place(self, spot: int) -> None:
        self._put_in_pond(spot)
        if LAKE in self.places:
            self._begin(PLACE)
            return
        # Only now, or one release could hand a player all three through a single pond.
        if self.rules.collects_in_place:
            for seat in range(self.rules.players):
                self._collect(seat, self.tables.board.spaces[self.standing[seat]])
        self._end_turn()

    def _put_in_pond(self, spot: int) -> None:
        penguin, pond = self.tables.actions.penguin_of(spot), self.tables.actions.pond_of(spot)
        self.places[penguin] = pond
        if self.story:
            self.story.put_in_pond(penguin, pond, self.phase == DEAL)

    def _end_turn(self) -> None:
        self.turn = self.rules.seat_after[self.turn]
        self._begin(ROLL)
