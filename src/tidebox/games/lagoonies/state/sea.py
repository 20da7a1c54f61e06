"""The loose tiles, and how they push each other. It knows nothing of kinds, holes or players.

Positions are whole numbers in the disc's own frame. After every public method no two tiles overlap
and all are on the ring: a push that cannot be resolved within `MOST_PUSHES` is taken back.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ..board.geometry import COMPASS, ROUNDING, length_of, stretched
from ..board.parts import Lens, Ring
from ..board.shuffle import Stream

# A tile that is out of the sea lies here, too far off to touch or to show.
ASHORE: Final = 10_000_000
NO_TILE: Final = -1
MOST_PUSHES: Final = 300
_SCATTER_SHAKES: Final = 8
_MOST_PULL_STEPS: Final = 12
# A pushed tile goes a little farther than it must, so that a huddle comes to rest.
_SLACK: Final = 12


@final
class Sea:
    def __init__(self, ring: Ring, xs: vec[i64], ys: vec[i64]) -> None:
        self._ring = ring
        self.xs = xs
        self.ys = ys

    def clone(self) -> Sea:
        return Sea(self._ring, self.xs[:], self.ys[:])

    def is_afloat(self, tile: i64) -> bool:
        return self.xs[tile] != ASHORE

    def square_to(self, tile: i64, x: i64, y: i64) -> i64:
        """The square of the distance from a tile's centre to a point."""
        dx, dy = self.xs[tile] - x, self.ys[tile] - y
        return dx * dx + dy * dy

    def scatter(self, stream: Stream, count: int) -> None:
        """Lay the first tiles out: evenly over the moorings, which cannot fail, and then shaken."""
        room = len(self._ring.moorings)
        skip = int(stream.below(room))
        for tile in range(count):
            x, y = self._ring.moorings[(tile * room + skip) // count]
            self._put(tile, x, y)
        for _ in range(_SCATTER_SHAKES):
            self.jostle(stream, self._ring.tile_radius)

    def jostle(self, stream: Stream, most: i64) -> None:
        """Each tile tries one hop of at most this length, and stays put if there is no room."""
        xs, ys = self.xs, self.ys
        tile: i64
        for tile in range(len(xs)):
            dx, dy = stream.below(2 * most + 1) - most, stream.below(2 * most + 1) - most
            if dx * dx + dy * dy > most * most:
                dx, dy = stretched(dx, dy, most - ROUNDING)
            self.hop(tile, xs[tile] + dx, ys[tile] + dy)

    def hop(self, tile: i64, x: i64, y: i64) -> bool:
        """Move a tile to a point, if there is room."""
        if self._is_on_ring(x, y) and self._next_touching(x, y, 0, tile) == NO_TILE:
            self._put(tile, x, y)
            return True
        return False

    def remove(self, tile: i64) -> None:
        self._put(tile, ASHORE, ASHORE)

    def drag(self, tile: i64, dx: i64, dy: i64, home_x: i64, home_y: i64, leash: i64) -> None:
        """Slide a tile, or half as far if it jams, but never beyond its leash from a point."""
        for _ in range(2):
            x, y = self.xs[tile] + dx - home_x, self.ys[tile] + dy - home_y
            if x * x + y * y > leash * leash:
                x, y = stretched(x, y, leash - 3 * ROUNDING)
            x, y = self._onto_ring(home_x + x, home_y + y)
            is_held = (x - home_x) * (x - home_x) + (y - home_y) * (y - home_y) <= leash * leash
            if is_held and self._shove(tile, x, y, NO_TILE):
                return
            dx, dy = dx // 2, dy // 2

    def pull(self, tile: i64, x: i64, y: i64, within: i64) -> None:
        """Slide a tile straight towards a point until it is this near."""
        stride = self._ring.tile_radius // 2
        for _ in range(_MOST_PULL_STEPS):
            if self.square_to(tile, x, y) <= within * within:
                return
            dx, dy = self.xs[tile] - x, self.ys[tile] - y
            dx, dy = stretched(dx, dy, max(length_of(dx, dy) - stride, within - 2 * ROUNDING))
            to_x, to_y = self._onto_ring(x + dx, y + dy)
            if not self._shove(tile, to_x, to_y, NO_TILE):
                break
        # It has jammed, so the finger works it free.
        self._squeeze_in(tile, x, y, within, NO_TILE, [], 0)

    def put_back(self, tiles: list[int], x: i64, y: i64, lens: Lens, keep: i64) -> None:
        """Return tiles to the hole at a point. The others make way.

        As far as there is room, `keep` does not move, and no returned tile pushes an earlier one
        out of sight.
        """
        for number, tile in enumerate(tiles):
            earlier = tiles[:number]
            if not (
                self._squeeze_in(tile, x, y, lens.in_view, keep, earlier, lens.from_side)
                or self._squeeze_in(tile, x, y, lens.from_side, keep, earlier, lens.edge)
                or self._squeeze_in(tile, x, y, lens.edge, keep, earlier, lens.edge)
                or self._squeeze_in(tile, x, y, lens.in_view, keep, [], 0)
                or self._squeeze_in(tile, x, y, lens.in_view, NO_TILE, [], 0)
            ):
                self._start_afresh(tile)

    def _squeeze_in(
        self, tile: i64, x: i64, y: i64, within: i64, keep: i64, leashed: list[int], leash: i64
    ) -> bool:
        """Set a tile down near a point, trying the roomiest spots first, with none of the
        `leashed` tiles ending farther off than the leash."""
        spots: list[tuple[int, int, int]] = []
        for heading in COMPASS:
            dx, dy = heading.forward(within - ROUNDING, 0)
            spot_x, spot_y = self._onto_ring(x + dx, y + dy)
            spots.append((-self._room_at(spot_x, spot_y, tile), int(spot_x), int(spot_y)))
        for _, to_x, to_y in sorted(spots):
            xs, ys = self.xs[:], self.ys[:]
            if self._shove(tile, to_x, to_y, keep):
                if all(self.square_to(other, x, y) <= leash * leash for other in leashed):
                    return True
                self.xs, self.ys = xs, ys
        return False

    def _room_at(self, x: i64, y: i64, but: i64) -> int:
        least: i64 = ASHORE * ASHORE
        tile: i64
        for tile in range(len(self.xs)):
            if tile != but:
                least = min(least, self.square_to(tile, x, y))
        return least

    def _start_afresh(self, returning: int) -> None:
        """The last resort, which cannot fail: each tile goes to the nearest free mooring."""
        free = self._ring.moorings.copy()
        for tile in range(len(self.xs)):
            if tile == returning or self.is_afloat(tile):
                squares = [int(self.square_to(tile, x, y)) for x, y in free]
                x, y = free.pop(squares.index(min(squares)))
                self._put(tile, x, y)

    def _shove(self, held: i64, x: i64, y: i64, keep: i64) -> bool:
        """Move a tile and let the others give way, or else change nothing and return false."""
        xs, ys = self.xs[:], self.ys[:]
        self._put(held, x, y)
        if self._settle(held, keep):
            return True
        self.xs, self.ys = xs, ys
        return False

    def _settle(self, held: i64, keep: i64) -> bool:
        """Each tile that has moved pushes those that it overlaps. `held` and `keep` never yield."""
        moved = vec[i64]([held])
        done: i64 = 0
        while done < len(moved):
            if len(moved) > MOST_PUSHES:
                return False
            tile = moved[done]
            done += 1
            other = self._next_touching(self.xs[tile], self.ys[tile], 0, tile)
            while other != NO_TILE:
                if other != held and other != keep:
                    self._push(other, tile)
                    moved = append(moved, other)
                elif tile != held:
                    self._push(tile, other)
                    moved = append(moved, tile)
                else:
                    return False
                other = self._next_touching(self.xs[tile], self.ys[tile], other + 1, tile)
        return True

    def _push(self, tile: i64, pusher: i64) -> None:
        x, y = self.xs[pusher], self.ys[pusher]
        dx, dy = stretched(self.xs[tile] - x, self.ys[tile] - y, self._ring.apart + _SLACK)
        x, y = self._onto_ring(x + dx, y + dy)
        self._put(tile, x, y)

    def _next_touching(self, x: i64, y: i64, start: i64, but: i64) -> i64:
        """The first tile from `start` on that a tile at this point would overlap."""
        xs, ys = self.xs, self.ys
        limit = self._ring.apart * self._ring.apart
        tile: i64
        for tile in range(start, len(xs)):
            dx, dy = xs[tile] - x, ys[tile] - y
            if dx * dx + dy * dy < limit and tile != but:
                return tile
        return NO_TILE

    def _is_on_ring(self, x: i64, y: i64) -> bool:
        nearest, farthest = self._ring.nearest, self._ring.farthest
        return nearest * nearest <= x * x + y * y <= farthest * farthest

    def _onto_ring(self, x: i64, y: i64) -> tuple[i64, i64]:
        if self._is_on_ring(x, y):
            return x, y
        nearest, farthest = self._ring.nearest, self._ring.farthest
        is_inside = x * x + y * y < nearest * nearest
        return stretched(x, y, nearest + ROUNDING if is_inside else farthest - ROUNDING)

    def _put(self, tile: i64, x: i64, y: i64) -> None:
        self.xs[tile] = x
        self.ys[tile] = y
