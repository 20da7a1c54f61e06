"""What the holes in the cover show of the sea. Nothing else about a tile reaches a seat."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.snapshot import Tape
from ..board.geometry import in_millimetres
from ..board.parts import EDGE, HIDDEN, KINDS, SIGHTS, Board, Stop
from ..view_types import Tile
from .sea import ASHORE, Sea

NO_ID: Final = 0
NO_KIND: Final = -1
_UNKNOWN: Final = -1
# A view's x and y, the kind, the nearest hole, and the sight through that.
Glimpse = tuple[float, float, i64, i64, i64]


@final
class Cover:
    """`showing` are the tiles that have a part in some hole, in the order of their `ids`.

    A tile gets a new id each time that it comes into sight, so no id links it to its past.
    """

    def __init__(self, board: Board, sea: Sea, kinds: list[int], ids: vec[i64]) -> None:
        self._board = board
        self.stop = board.stops[0]
        self.sea = sea
        self.kinds = kinds
        self.ids = ids
        self.last_id = NO_ID
        self.showing: list[int] = []
        # What the last look found: the tiles that had moved, and the ids that showed no more.
        self._moved: list[int] = []
        self._gone: list[int] = []
        # Where each tile lay at the last look, and how it was drawn, if anybody has asked since.
        self._xs, self._ys = sea.xs[:], sea.ys[:]
        self._drawn: list[Tile | None] = [None] * len(kinds)
        self._all_drawn: list[Tile] | None = None
        self._nearest = vec[i64]([_UNKNOWN] * len(kinds))

    def clone(self) -> Cover:
        copy = Cover(self._board, self.sea.clone(), self.kinds.copy(), self.ids[:])
        copy.stop, copy.last_id, copy.showing = self.stop, self.last_id, self.showing.copy()
        return copy

    def fields(self, tape: Tape) -> None:
        self.stop = self._board.stops[tape.number(self.stop.number)]
        self.last_id = tape.number(self.last_id)
        self.kinds = tape.pile(self.kinds)
        self.showing = tape.pile(self.showing)
        tape.row(self.ids)
        tape.row(self.sea.xs)
        tape.row(self.sea.ys)
        if tape.is_reading:
            self._xs, self._ys = self.sea.xs[:], self.sea.ys[:]

    def turn_to(self, stop: Stop) -> None:
        self.stop = stop
        self.showing = []
        tile: i64
        for tile in range(len(self.ids)):
            self.ids[tile] = NO_ID
            self._xs[tile] = -ASHORE
        self.look()

    def look(self) -> None:
        """Catch up with the tiles that have moved."""
        xs, ys, ids = self.sea.xs, self.sea.ys, self.ids
        was_xs, was_ys = self._xs, self._ys
        self._all_drawn = None
        self._moved.clear()
        self._gone.clear()
        arrivals: list[int] = []
        tile: i64
        for tile in range(len(xs)):
            if xs[tile] == was_xs[tile] and ys[tile] == was_ys[tile]:
                continue
            was_xs[tile], was_ys[tile] = xs[tile], ys[tile]
            self._drawn[tile] = None
            self._moved.append(tile)
            hole = self._nearest[tile] = self._nearest_hole(tile)
            if self.sight(tile, hole) != HIDDEN:
                if ids[tile] == NO_ID:
                    self._line_up(arrivals, tile)
            elif ids[tile] != NO_ID:
                self._gone.append(ids[tile])
                ids[tile] = NO_ID
                self.showing.remove(tile)
        for arrival in arrivals:
            self.last_id += 1
            ids[arrival] = self.last_id
            self.showing.append(arrival)

    def changes(self) -> tuple[list[Tile], list[int]]:
        """The tiles in sight that the last look found moved, and the ids that it found gone."""
        moved = [self.drawn(tile) for tile in self.showing if tile in self._moved]
        return moved, sorted(self._gone)

    def centre(self, hole: i64) -> tuple[i64, i64]:
        return self.stop.hole_xs[hole], self.stop.hole_ys[hole]

    def sight(self, tile: i64, hole: i64) -> i64:
        """L5: a tile is in view, seen only from the side, an edge of unknown kind, or hidden."""
        x, y = self.centre(hole)
        return self._board.lens.sight_at(self.sea.square_to(tile, x, y))

    def shows_face(self, tile: i64, hole: i64) -> bool:
        return self.sight(tile, hole) < EDGE

    def within_reach(self, hole: i64) -> list[int]:
        return [tile for tile in self.showing if self.sight(tile, hole) != HIDDEN]

    def drawn(self, tile: int) -> Tile:
        """A tile that shows, as all see it. Drawings are shared, so copy one to change it."""
        drawing = self._drawn[tile]
        if drawing is None:
            drawing = self._drawn[tile] = self._draw(tile)
        return drawing

    def all_drawn(self) -> list[Tile]:
        drawings = self._all_drawn
        if drawings is None:
            drawings = self._all_drawn = [self.drawn(tile) for tile in self.showing]
        return drawings

    def glimpse(self, tile: i64) -> Glimpse:
        """All that can be seen of a tile that shows."""
        hole = self._nearest[tile]
        if hole == _UNKNOWN:
            hole = self._nearest[tile] = self._nearest_hole(tile)
        sight = self.sight(tile, hole)
        x, y = self.stop.turn.forward(self.sea.xs[tile], self.sea.ys[tile])
        kind = NO_KIND if sight == EDGE else self.kinds[tile]
        return in_millimetres(x), in_millimetres(y), i64(kind), hole, sight

    def _draw(self, tile: int) -> Tile:
        x, y, kind, hole, sight = self.glimpse(tile)
        return {
            "id": self.ids[tile],
            "x": x,
            "y": y,
            "kind": None if kind == NO_KIND else KINDS[kind],
            "hole": hole,
            "sight": SIGHTS[sight],
        }

    def _nearest_hole(self, tile: i64) -> i64:
        xs, ys = self.stop.hole_xs, self.stop.hole_ys
        x, y = self.sea.xs[tile], self.sea.ys[tile]
        # A square with its hole in the lowest byte, so that no branch is needed.
        least: i64 = 4 * ASHORE * ASHORE << 8
        hole: i64
        for hole in range(len(xs)):
            dx, dy = xs[hole] - x, ys[hole] - y
            least = min(least, dx * dx + dy * dy << 8 | hole)
        return least & 0xFF

    def _line_up(self, arrivals: list[int], tile: i64) -> None:
        """Keep newcomers in order of position, which all can see. Their own order is a secret."""
        xs, ys = self.sea.xs, self.sea.ys
        x, y = xs[tile], ys[tile]
        low: i64 = 0
        high: i64 = len(arrivals)
        while low < high:
            middle = (low + high) >> 1
            other: i64 = arrivals[middle]
            if xs[other] < x or (xs[other] == x and ys[other] < y):
                low = middle + 1
            else:
                high = middle
        arrivals.insert(low, tile)


def empty_sea(board: Board, bag: list[int]) -> Cover:
    """The cover before the deal, when every tile is still ashore."""
    xs = vec[i64]([ASHORE] * len(bag))
    return Cover(board, Sea(board.ring, xs, xs[:]), bag.copy(), vec[i64]([NO_ID] * len(bag)))
