"""What the ponds may hold: a fair deal (P2), and placements that never dead-end (P9)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.bits import nth, size
from tidebox.engine.chance import Chance
from .parts import Board

# A little penguin's place is a pond's number, or one of these.
TOWER: Final = -1
LAKE: Final = -2
CAP: Final = -3
UNDEALT: Final = -4

# A set of colours is four bits. `held` and `welcome` are one such set for each pond, in a row.
_EVERY_COLOUR: Final = 0b1111


def _in(pond: i64, row: i64) -> i64:
    return row >> 4 * pond & _EVERY_COLOUR


def _at(pond: i64, colours: i64) -> i64:
    return colours << 4 * pond


def _how_many(colours: i64) -> i64:
    """Reads the size of the set off a table of sixteen digits."""
    return 0x4332322132212110 >> 4 * colours & 7


@final
class Ponds:
    """A spot is a penguin in a pond, numbered penguin by penguin. `first_deal` is the action that
    deals to spot 0."""

    def __init__(self, board: Board, first_deal: int) -> None:
        self._first_deal: Final = first_deal
        self._ponds: Final[i64] = len(board.ponds)
        self._per_pond: Final[i64] = board.per_pond
        self._colour_of: Final = vec[i64]([board.colour_of(p) for p in range(board.penguins)])
        self._penguins_of: Final = vec[i64](
            [
                sum([1 << p for p in range(board.penguins) if group >> board.colour_of(p) & 1])
                for group in range(_EVERY_COLOUR + 1)
            ]
        )
        self._deals: Final[dict[int, Chance]] = {}
        self._layouts: Final[dict[tuple[int, ...], int]] = {}

    def deal(self, places: vec[i64]) -> Chance:
        """Deal the next penguin. Weighting each pond by the layouts that can still follow makes
        every valid layout equally likely."""
        held = self._held(places)
        deal = self._deals.get(held)
        if deal is None:
            penguin = size(held)
            weights: dict[int, int] = {}
            for pond in range(self._ponds):
                action = self._first_deal + int(penguin * self._ponds + pond)
                weights[action] = self._layouts_after(held, penguin, pond)
            deal = self._deals[held] = Chance(weights)
        return deal

    def placements(self, places: vec[i64]) -> int:
        """The set of spots that take a penguin from the lake and leave room for the rest."""
        swimmers: i64 = 0
        colours: i64 = 0
        for penguin in range(i64(len(places))):
            swims = i64(places[penguin] == LAKE)
            swimmers |= swims << penguin
            colours |= swims << self._colour_of[penguin]
        welcome = self._welcome(self._held(places), swimmers, colours)
        spots = 0
        for place in range(size(swimmers)):
            penguin = nth(swimmers, place)
            ponds: i64 = 0
            for pond in range(self._ponds):
                ponds |= (_in(pond, welcome) >> self._colour_of[penguin] & 1) << pond
            spots |= int(ponds) << int(penguin * self._ponds)
        return spots

    def with_room_for(self, colour: int, places: vec[i64]) -> list[int]:
        held = self._held(places)
        return [pond for pond in range(self._ponds) if self._has_room(_in(pond, held), colour)]

    def _held(self, places: vec[i64]) -> i64:
        held: i64 = 0
        for penguin in range(i64(len(places))):
            pond = places[penguin]
            held |= _at(max(pond, 0), i64(pond >= 0) << self._colour_of[penguin])
        return held

    def _room(self, colours: i64) -> i64:
        return self._per_pond - _how_many(colours)

    def _has_room(self, colours: i64, colour: i64) -> bool:
        return self._room(colours) > 0 and not colours >> colour & 1

    def _welcome(self, held: i64, swimmers: i64, colours: i64) -> i64:
        """The colours that each pond can take next.

        By Hall's theorem the swimmers all fit unless a group of colours outnumbers the room left to
        it. So a group with none to spare reserves each pond whose whole room it counts on.
        """
        welcome = ~held
        group = colours
        # The whole group shuts no swimmer out. The empty one, the last, closes each full pond.
        while group:
            group = (group - 1) & colours
            spare = -size(swimmers & self._penguins_of[group])
            reserved: i64 = 0
            for pond in range(self._ponds):
                room, absent = self._room(_in(pond, held)), _how_many(group & ~_in(pond, held))
                spare += min(room, absent)
                reserved |= _at(pond, _EVERY_COLOUR & ~group) * i64(room <= absent)
            if spare == 0:
                welcome &= ~reserved
        return welcome

    def _layouts_after(self, held: i64, penguin: i64, pond: i64) -> int:
        """In how many ways the deal can finish if this penguin goes to this pond."""
        colour = self._colour_of[penguin]
        if not self._has_room(_in(pond, held), colour):
            return 0
        if penguin + 1 == len(self._colour_of):
            return 1
        after = held | _at(pond, 1 << colour)
        ponds = [_in(other, after) for other in range(self._ponds)]
        # What follows depends only on how full each pond is, and which have this colour.
        key = tuple(sorted([_how_many(colours) * 2 + (colours >> colour) for colours in ponds]))
        if key not in self._layouts:
            ways = [self._layouts_after(after, penguin + 1, other) for other in range(self._ponds)]
            self._layouts[key] = sum(ways)
        return self._layouts[key]
