"""The rules of Lagoonies, L1 to L17."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import NO_SEAT, Actions, Game, Snapshot, State
from tidebox.engine.options import HouseRule, Offer
from tidebox.games.lagoonies.actions import STOP, TIME_OUT, TURN
from tidebox.games.lagoonies.board import EDGE, GHOSTS, IN_VIEW, KRAKEN
from tidebox.games.lagoonies.boardfile import NAME
from tidebox.games.lagoonies.corners import IN_HAND, RESTING, Corner, colours_played
from tidebox.games.lagoonies.cover import NO_ID, Cover
from tidebox.games.lagoonies.geometry import COMPASS
from tidebox.games.lagoonies.lots import SHUFFLES, Stream, salt_of, shuffled
from tidebox.games.lagoonies.phases import DEAL, FISH, JOSTLE, LIFT, OVER, ROLL, SEARCH, TURNING
from tidebox.games.lagoonies.sea import ASHORE, NO_TILE, Sea
from tidebox.games.lagoonies.snapshots import read_snapshot, snapshot_of
from tidebox.games.lagoonies.story import Story
from tidebox.games.lagoonies.tables import tables_for
from tidebox.games.lagoonies.view import glance_at, view_of

RULES_VERSION: Final = 1
HOUSE_RULES: Final = (
    HouseRule("search", ("race", "turns"), "race"),
    HouseRule("countdown", (False, True), False),
)
NO_HOLE: Final = -1


@final
class Lagoonies(Game):
    def __init__(self, board_source: str, keywords: Mapping[str, object]) -> None:
        tables = tables_for(board_source)
        board = tables.board
        offer = Offer(board.colours, 2, HOUSE_RULES, ("kraken",))
        super().__init__(
            NAME, RULES_VERSION, board_source, tables.actions.notation, offer, keywords
        )
        self.tables = tables
        self.colours = colours_played(self.chosen.colours, [c.name for c in board.colours])
        self.corners_each = len(self.colours) // self.players
        self.is_race = self.chosen.rules["search"] == "race"
        self.counts_down = self.chosen.rules["countdown"] is True
        self.fears_kraken = [self.chosen.binds("kraken", seat) for seat in range(self.players)]
        krakens = board.krakens if any(self.fears_kraken) else 0
        self.bag = list(range(len(GHOSTS))) * board.per_ghost + [KRAKEN] * krakens

    def start(self) -> Position:
        tables, count = self.tables, len(self.bag)
        xs, ids = vec[i64]([ASHORE] * count), vec[i64]([NO_ID] * count)
        sea = Sea(tables.board.ring, tables.moorings, xs, xs[:])
        cover = Cover(tables.board.lens, tables.stops[0], sea, self.bag.copy(), ids, NO_ID)
        corners = [Corner(n // self.corners_each, name) for n, name in enumerate(self.colours)]
        position = Position(self, cover, corners)
        position.begin(DEAL)
        return position

    def restore(self, snapshot: Snapshot) -> Position:
        position = self.start()
        read_snapshot(position, snapshot)
        return position


@final
class Position(State):
    """`hole` is the open one, `reach` the tiles with a part in it, and `seen` the ids of those
    whose faces it has shown. `lots` are the outcomes of the shuffle, while that lasts,
    and `salt` is what remains of them."""

    def __init__(self, game: Lagoonies, cover: Cover, corners: list[Corner]) -> None:
        super().__init__(game)
        self.rules = game
        self.board = game.tables.board
        self.actions = game.tables.actions
        self.cover = cover
        self.corners = corners
        self.phase = DEAL
        self.round = 0
        self.roller = game.chosen.first
        self.pips = 0
        self.fisher = NO_SEAT
        self.hole = NO_HOLE
        self.moves_left = 0
        self.lots: list[int] = []
        self.salt = 0
        self.reach: list[int] = []
        self.seen: list[int] = []
        self.story: Story | None = None

    def clone(self) -> Position:
        copy = Position(self.rules, self.cover.clone(), [c.clone() for c in self.corners])
        copy.phase, copy.round, copy.roller = self.phase, self.round, self.roller
        copy.pips, copy.fisher, copy.hole = self.pips, self.fisher, self.hole
        copy.moves_left, copy.salt = self.moves_left, self.salt
        copy.lots, copy.reach, copy.seen = self.lots.copy(), self.reach.copy(), self.seen.copy()
        copy._wait_like(self)
        return copy

    def snapshot(self) -> Snapshot:
        return snapshot_of(self)

    def corner(self, seat: int, which: int) -> Corner:
        return self.corners[seat * self.rules.corners_each + which]

    def caught(self, seat: int) -> int:
        count = 0
        for corner in self.corners:
            if corner.seat == seat:
                count += len(corner.ghosts)
        return count

    def has_room(self, seat: int) -> bool:
        for corner in self.corners:
            if corner.seat == seat and corner.filled() < self.board.place_holds:
                return True
        return False

    def counted_out(self) -> int:
        """The last seat in the search, if the others are counting to ten."""
        if self.phase != SEARCH or not self.rules.counts_down:
            return NO_SEAT
        searchers = self._searchers()
        return searchers[0] if len(searchers) == 1 else NO_SEAT

    def begin(self, phase: int) -> None:
        """Wait for whatever this phase needs."""
        self.phase = phase
        tables = self.rules.tables
        if phase == FISH:
            self._ask(self.fisher, self._fishing_moves())
        elif phase == SEARCH:
            self._ask_searchers()
        elif phase == LIFT:
            self._ask(self.fisher, self._lifts(self.fisher))
        elif phase == ROLL:
            self._leave_to(tables.die)
        elif phase == TURNING:
            self._ask(self.roller, (TURN,))
        elif phase == JOSTLE:
            self._leave_to(tables.jostle)
        elif phase == DEAL:
            self._leave_to(tables.shuffle if len(self.lots) < SHUFFLES else tables.scatter)
        else:
            self._end(self._full_seats(), "full")

    def _play(self, action: int, seat: int) -> None:
        phase, actions = self.phase, self.actions
        if phase == FISH:
            self._fish(action)
        elif phase == SEARCH:
            self._search(action, seat)
        elif phase == LIFT:
            self._lift(action - actions.lift)
        elif phase == ROLL:
            self._roll(action - actions.roll + 1)
        elif phase == TURNING:
            self.begin(JOSTLE)
        elif phase == JOSTLE:
            self._turn_disc(action - actions.jostle)
        elif len(self.lots) < SHUFFLES:
            self.lots.append(action - actions.shuffle)
            self.begin(DEAL)
        else:
            self._scatter(action - actions.scatter)

    def _view(self, seat: int) -> Mapping[str, Any]:
        return view_of(self)

    def _glance(self, seat: int) -> Mapping[str, Any]:
        return glance_at(self)

    # Setting up, and turning the disc

    def _scatter(self, lot: int) -> None:
        self.cover.kinds = shuffled(self.rules.bag, self.lots)
        self.lots, self.salt = [], salt_of(self.lots)
        self.cover.sea.scatter(Stream(lot, self.round, self.salt))
        self.cover.look()
        self.round = 1
        if self.story:
            self.story.scattered()
        self.begin(ROLL)

    def _roll(self, pips: int) -> None:
        self.pips = pips
        if self.story:
            self.story.rolled()
        self.begin(TURNING)

    def _turn_disc(self, lot: int) -> None:
        cover, stops = self.cover, self.rules.tables.stops
        cover.sea.jostle(Stream(lot, self.round, self.salt), self.board.jostle)
        cover.turn_to(stops[(cover.stop.number + self.pips) % len(stops)])
        for corner in self.corners:
            corner.starfish = IN_HAND
        if self.story:
            self.story.turned()
        self.begin(SEARCH)

    # The search

    def _searchers(self) -> list[int]:
        seats: list[int] = []
        for corner in self.corners:
            if corner.starfish == IN_HAND and not (seats and seats[-1] == corner.seat):
                seats.append(corner.seat)
        return seats

    def _ask_searchers(self) -> None:
        if self.rules.is_race:
            self._ask(self.roller, ())
            self.actors = tuple(self._searchers())
        else:
            placed = len([corner for corner in self.corners if corner.starfish != IN_HAND])
            self._ask((self.roller + placed) % self.rules.players, ())

    def _legal_for(self, actor: int) -> Actions:
        if self.phase != SEARCH:
            return self._legal
        claimed: i64 = 0
        for corner in self.corners:
            if corner.starfish >= 0:
                claimed |= 1 << i64(corner.starfish)
        legal: list[int] = []
        for which in range(self.rules.corners_each):
            if self.corner(actor, which).starfish == IN_HAND:
                for hole in range(self.actions.holes):
                    if not claimed >> hole & 1:
                        legal.append(self.actions.claiming(hole, which))
        if self.counted_out() == actor:
            legal.append(TIME_OUT)
        return tuple(legal)

    def _search(self, action: int, seat: int) -> None:
        if action == TIME_OUT:
            for corner in self.corners:
                if corner.starfish == IN_HAND:
                    corner.starfish = RESTING
            if self.story:
                self.story.timed_out(seat)
        else:
            hole, which = self.actions.claimed(action)
            corner = self.corner(seat, which)
            corner.starfish = hole
            if self.story:
                self.story.claimed(corner)
        if self._searchers():
            self.begin(SEARCH)
        else:
            self._next_fisher()

    # Fishing

    def _lifts(self, seat: int) -> Actions:
        lifts: list[int] = []
        for corner in self.corners:
            if corner.seat == seat and corner.starfish >= 0:
                lifts.append(self.actions.lift + corner.starfish)
        return tuple(lifts)

    def _next_fisher(self) -> None:
        for step in range(self.rules.players):
            seat = (self.roller + step) % self.rules.players
            if self._lifts(seat):
                self.fisher = seat
                self.begin(LIFT)
                return
        self._end_round()

    def _lift(self, hole: int) -> None:
        for corner in self.corners:
            if corner.starfish == hole:
                corner.starfish = RESTING
        self.hole, self.moves_left = hole, self.board.most_moves
        self._look_in()
        if self.story:
            self.story.lifted()
        kraken = self._feared_kraken()
        if kraken == NO_TILE:
            self.begin(FISH)
            return
        if self.story:
            self.story.blocked(kraken)
        self._close()

    def _look_in(self) -> None:
        cover = self.cover
        self.reach = cover.within_reach(self.hole)
        for tile in self.reach:
            if cover.sight(tile, self.hole) != EDGE and cover.ids[tile] not in self.seen:
                self.seen.append(cover.ids[tile])

    def _feared_kraken(self) -> int:
        """A kraken whose face shows in the open hole, if the variant binds the fisher."""
        if self.rules.fears_kraken[self.fisher]:
            for tile in self.reach:
                if self.cover.kinds[tile] == KRAKEN and self.cover.sight(tile, self.hole) != EDGE:
                    return tile
        return NO_TILE

    def _fishing_moves(self) -> Actions:
        actions, legal = self.actions, [STOP]
        for slot, tile in enumerate(self.reach):
            sight = self.cover.sight(tile, self.hole)
            if sight == IN_VIEW:
                for which in range(self.rules.corners_each):
                    if self.corner(self.fisher, which).filled() < self.board.place_holds:
                        legal.append(actions.taking(slot, which))
            else:
                legal.append(actions.pull + slot)
            if sight != EDGE:
                legal.extend(actions.drags[slot])
        return tuple(legal)

    def _fish(self, action: int) -> None:
        actions = self.actions
        if action == STOP:
            self._close()
            return
        if action >= actions.drag:
            slot, direction = actions.dragged(action)
            self._drag(self.reach[slot], direction)
        elif action >= actions.pull:
            self._pull(self.reach[action - actions.pull])
        else:
            slot, which = actions.taken(action)
            self._take(self.reach[slot], self.corner(self.fisher, which))
        self.moves_left -= 1
        kraken = self._feared_kraken()
        if kraken != NO_TILE:
            self._bust(kraken)
        if kraken != NO_TILE or self.moves_left == 0:
            self._close()
        else:
            self.begin(FISH)

    def _drag(self, tile: int, direction: int) -> None:
        dx, dy = COMPASS[direction].forward(self.board.drag_step, 0)
        dx, dy = self.cover.stop.turn.back(dx, dy)
        x, y = self.cover.centre(self.hole)
        self.cover.sea.drag(tile, dx, dy, x, y, self.board.lens.from_side)
        self.cover.look()
        self._look_in()
        if self.story:
            self.story.dragged(tile)

    def _pull(self, tile: int) -> None:
        x, y = self.cover.centre(self.hole)
        self.cover.sea.pull(tile, x, y, self.board.wholly_in_view)
        self.cover.look()
        self._look_in()
        if self.story:
            self.story.pulled(tile)

    def _take(self, tile: int, corner: Corner) -> None:
        if self.cover.kinds[tile] != self.cover.stop.ghost:
            if self.story:
                self.story.dropped(tile)
            return
        is_provisional = self.rules.fears_kraken[self.fisher]
        if self.story:
            self.story.taken(tile, corner, is_provisional)
        corner.add(tile, is_provisional)
        self.cover.sea.remove(tile)
        self.cover.look()
        self._look_in()

    def _bust(self, kraken: int) -> None:
        x, y = self.cover.centre(self.hole)
        lost = [tile for corner in self.corners for tile in corner.let_go()]
        self.cover.sea.put_back(lost, x, y, self.board.lens, kraken)
        self.cover.look()
        if self.story:
            self.story.busted(kraken, lost)

    def _close(self) -> None:
        if self.story:
            self.story.closed()
        self.hole, self.moves_left = NO_HOLE, 0
        self.reach, self.seen = [], []
        if not self._lifts(self.fisher):
            self._bank()
        self._next_fisher()

    def _bank(self) -> None:
        if self.story:
            self.story.banked()
        for corner in self.corners:
            corner.bank()

    # The end of a round

    def _full_seats(self) -> Actions:
        return tuple([seat for seat in range(self.rules.players) if not self.has_room(seat)])

    def _end_round(self) -> None:
        self.fisher = NO_SEAT
        if self._full_seats():
            self.begin(OVER)
            return
        self.roller = (self.roller + 1) % self.rules.players
        self.round += 1
        self.pips = 0
        if self.story:
            self.story.passed()
        self.begin(ROLL)
