"""Numbers the moves of up to six pieces, so that one can be picked without listing them all."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

# One word holds five running totals of moves, twelve bits to each.
_EACH_TOTAL: Final = 0x001_001_001_001_001


@final
class Moves:
    """The moves that one roll allows: for each place, the spaces on which one from there can end.

    A move's action is its end, plus `stride` for each piece before its own.
    """

    def __init__(self, ends: list[bytes], stride: int) -> None:
        self.ends: Final = vec[bytes](ends)
        self._counts: Final = vec[u8]([len(spaces) for spaces in ends])
        self._stride: Final[i64] = stride

    def count(self, standing: vec[i64]) -> tuple[i64, i64]:
        """How many moves the pieces have and, for `nth`, how many come before each piece's."""
        count: i64 = 0
        totals: i64 = 0
        for place in standing:
            totals = totals << 12 | count
            count += i64(self._counts[place])
        return count, totals

    def nth(self, standing: vec[i64], totals: i64, n: i64) -> i64:
        """It compares `n` with all the totals at once, so that no branch can be mispredicted."""
        above = (totals + (0x7FF - n) * _EACH_TOTAL) >> 11 & _EACH_TOTAL
        later_pieces = above * _EACH_TOTAL >> 48 & 7
        piece = len(standing) - 1 - later_pieces
        n -= totals >> 12 * later_pieces & 0xFFF
        return piece * self._stride + self.ends[standing[piece]][n]
