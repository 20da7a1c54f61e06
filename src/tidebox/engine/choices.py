"""The legal actions of one seat, as the rules offer them."""

from itertools import accumulate
from typing import Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr, u8

from tidebox.engine import bits
from tidebox.engine.notation import Notation

# One word holds five running totals of moves, twelve bits to each.
_EACH_TOTAL: Final = 0x001_001_001_001_001
_NO_TOTALS: Final = -1
_USUAL_COUNTS: Final = vec[vec[i64]]([vec[i64](range(count)) for count in range(128)])


@final
class Moves:
    """The moves that one roll allows: for each place, the spaces on which one from there can end.

    A move's action is its end, plus `stride` for each piece before its own.
    """

    def __init__(self, ends: list[bytes], stride: int) -> None:
        self.ends: Final = vec[bytes](ends)
        self.stride: Final[i64] = stride
        # The same again in three flat runs, which stay in the processor's cache.
        self.counts: Final = vec[u8]([len(spaces) for spaces in ends])
        self.firsts: Final = vec[i32](accumulate([len(spaces) for spaces in ends], initial=0))
        self.all_ends: Final = vec[u8](list(b"".join(ends)))


_NO_MOVES: Final = Moves([], 0)


@final
@mypyc_attr(acyclic=True)
class Choices:
    """The rules add actions one by one, or else all at once as a set or as pieces' moves.

    Each form has only a `count` and an `nth`, which is all that random play needs. The list is made
    from those, when somebody asks for it.
    """

    def __init__(self, notation: Notation) -> None:
        self.count: i64 = 0
        self._numbers: Final = notation.numbers
        self._listed: tuple[int, ...] = ()
        self._is_listed = False
        self._added = vec[i64]()
        self._set: i64 = 0
        self._first: i64 = 0
        self._moves = _NO_MOVES
        self._standing = vec[i64]()
        self._totals: i64 = _NO_TOTALS

    def clear(self) -> None:
        self.count, self._set, self._totals, self._is_listed = 0, 0, _NO_TOTALS, False

    def add(self, action: i64) -> None:
        if self.count < len(self._added):
            self._added[self.count] = action
        else:
            self._added = append(self._added, action)
        self.count += 1

    def add_each(self, first: i64, offsets: bytes) -> None:
        for offset in offsets:
            self.add(first + offset)

    def add_set(self, first: i64, members: int) -> None:
        """Offer `first` plus each member of a set of bits."""
        if members < bits.NARROW:
            word: i64 = members
            self._first, self._set, self.count = first, word, bits.size(word)
        else:
            self.add_each(first, bytes(bits.members(members)))

    def add_moves(self, moves: Moves, standing: vec[i64]) -> None:
        """Offer every move of up to six pieces, noting how many come before each piece's."""
        count: i64 = 0
        totals: i64 = 0
        for place in standing:
            totals = totals << 12 | count
            count += i64(moves.counts[place])
        if count:
            self.count, self._totals = count, totals
            self._moves = moves
            self._standing = standing

    def nth(self, n: i64) -> i64:
        totals = self._totals
        if totals == _NO_TOTALS:
            return self._first + bits.nth(self._set, n) if self._set else self._added[n]
        # Compare with all the totals at once, so that no branch can be mispredicted.
        above = (totals + (0x7FF - n) * _EACH_TOTAL) >> 11 & _EACH_TOTAL
        later_pieces = above * _EACH_TOTAL >> 48 & 7
        piece = len(self._standing) - 1 - later_pieces
        place = self._standing[piece]
        at = i64(self._moves.firsts[place]) + n - (totals >> 12 * later_pieces & 0xFFF)
        return piece * self._moves.stride + i64(self._moves.all_ends[at])

    def listed(self) -> tuple[int, ...]:
        if not self._is_listed:
            listed = tuple(self._numbers[self.nth(n)] for n in _up_to(self.count))
            self._listed, self._is_listed = cast("tuple[int, ...]", listed), True
        return self._listed

    def mark(self, mask: vec[u8], start: i64) -> None:
        """Set each action's byte in a mask that lies from `start` on."""
        if self._totals != _NO_TOTALS:
            moves = self._moves
            for place in self._standing:
                for at in range(i64(moves.firsts[place]), i64(moves.firsts[place + 1])):
                    mask[start + i64(moves.all_ends[at])] = 1
                start += moves.stride
        else:
            for n in range(self.count):
                mask[start + self.nth(n)] = 1

    def allows(self, action: int) -> bool:
        for legal in self.listed():  # noqa: SIM110 - compiled, this beats `in`.
            if legal == action:
                return True
        return False


def _up_to(count: i64) -> vec[i64]:
    """As `range`. Compiled, only a tuple over a sequence is made at its full size in one go."""
    return _USUAL_COUNTS[count] if count < len(_USUAL_COUNTS) else vec[i64](range(count))
