"""What the ponds may hold: a fair deal (P2), and placements that never dead-end (P9)."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import Actions, Chance
from tidebox.games.penguin_plunge.actions import ActionTable
from tidebox.games.penguin_plunge.board import Board

# A little penguin's place is a pond's number, or one of these.
TOWER: Final = -1
LAKE: Final = -2
CAP: Final = -3
UNDEALT: Final = -4


@final
class Ponds:
    def __init__(self, board: Board, actions: ActionTable) -> None:
        self._actions: Final = actions
        self._ponds: Final[i64] = len(board.ponds)
        self._colours: Final[i64] = len(board.colours)
        self._penguins: Final[i64] = board.penguins
        self._per_pond: Final[i64] = board.per_pond
        self._colour_of: Final = vec[i64]([board.colour_of(p) for p in range(board.penguins)])
        self._deals: dict[tuple[int, ...], Chance] = {}
        self._layouts: dict[tuple[int, ...], int] = {}

    def deal(self, places: list[int]) -> Chance:
        """Deal the next penguin. Weighting each pond by the layouts that can still follow makes
        every valid layout equally likely."""
        held = self._held(places)
        key = tuple(held)
        if key not in self._deals:
            penguin = places.index(UNDEALT)
            weights: dict[int, int] = {}
            for pond in range(len(held)):
                action = self._actions.deal + self._actions.spot(penguin, pond)
                weights[action] = self._layouts_after(held, penguin, pond)
            self._deals[key] = Chance(weights)
        return self._deals[key]

    def placements(self, places: list[int]) -> Actions:
        """Each way to take one penguin from the lake to a pond that leaves room for the rest."""
        held, waiting = self._held(places), vec[i64]([0] * self._colours)
        for penguin in range(self._penguins):
            if places[penguin] == LAKE:
                waiting[self._colour_of[penguin]] += 1
        welcome = self._welcome(held, waiting)
        legal: list[int] = []
        for penguin in range(self._penguins):
            if places[penguin] == LAKE:
                for pond in range(self._ponds):
                    if welcome[pond] >> self._colour_of[penguin] & 1:
                        legal.append(self._actions.place + self._actions.spot(penguin, pond))
        return tuple(legal)

    def with_room_for(self, colour: int, places: list[int]) -> list[int]:
        held = self._held(places)
        return [pond for pond in range(self._ponds) if self._has_room(held[pond], colour)]

    def _held(self, places: list[int]) -> vec[i64]:
        held = vec[i64]([0] * self._ponds)
        for penguin in range(self._penguins):
            pond: i64 = places[penguin]
            if pond >= 0:
                held[pond] |= 1 << self._colour_of[penguin]
        return held

    def _room(self, colours: i64) -> i64:
        return self._per_pond - _how_many(colours)

    def _has_room(self, colours: i64, colour: i64) -> bool:
        return self._room(colours) > 0 and not colours >> colour & 1

    def _welcome(self, held: vec[i64], waiting: vec[i64]) -> vec[i64]:
        """The colours that each pond can take next.

        By Hall's theorem the waiting all fit unless a group of colours outnumbers the room left to
        it. So a group with none to spare reserves each pond whose whole room it counts on.
        """
        welcome = vec[i64]([~colours if self._room(colours) else 0 for colours in held])
        swimming: i64 = 0
        for colour in range(self._colours):
            swimming |= i64(waiting[colour] > 0) << colour
        group = swimming
        while group:
            if self._spare(group, held, waiting) == 0:
                for pond in range(self._ponds):
                    if self._room(held[pond]) <= _how_many(group & ~held[pond]):
                        welcome[pond] &= group
            group = _next_subset(group, swimming)
        return welcome

    def _spare(self, group: i64, held: vec[i64], waiting: vec[i64]) -> i64:
        spare: i64 = 0
        for colours in held:
            spare += min(self._room(colours), _how_many(group & ~colours))
        for colour in range(self._colours):
            spare -= waiting[colour] * (group >> colour & 1)
        return spare

    def _layouts_after(self, held: vec[i64], penguin: int, pond: int) -> int:
        """In how many ways the deal can finish if this penguin goes to this pond."""
        colour = self._colour_of[penguin]
        if not self._has_room(held[pond], colour):
            return 0
        if penguin + 1 == self._penguins:
            return 1
        after = held[:]
        after[pond] |= 1 << colour
        # What follows depends only on how full each pond is, and which have this colour.
        key = tuple(sorted([_how_many(colours) * 2 + (colours >> colour) for colours in after]))
        if key not in self._layouts:
            ways = [self._layouts_after(after, penguin + 1, other) for other in range(len(after))]
            self._layouts[key] = sum(ways)
        return self._layouts[key]


def _how_many(colours: i64) -> i64:
    """The colours in a pond are a set of at most four bits. This is its size."""
    return (colours & 1) + (colours >> 1 & 1) + (colours >> 2 & 1) + (colours >> 3)


def _next_subset(subset: i64, whole: i64) -> i64:
    """Counts down through the subsets of a set of bits, to the empty one."""
    return (subset - 1) & whole
