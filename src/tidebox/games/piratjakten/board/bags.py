"""The face-down tokens of one colour. A face is drawn only when its token is turned."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.chance import Chance

# A bag's number has one digit for each face, in this base.
_BITS: Final = 5
_BASE: Final = 1 << _BITS


@final
class Bag:
    """How many of each face are left. It never changes: drawing leads to another bag."""

    def __init__(self, counts: list[int], bags: Bags) -> None:
        self.counts = counts
        self.size = sum(counts)
        self.number = _number_of(counts)
        self.chance: Final = Chance({bags.flip + face: count for face, count in enumerate(counts)})
        self._bags = bags
        self._without: Final = vec[Bag | None]([None] * len(counts))

    def left(self, face: i64) -> i64:
        """As `counts[face]`, with no list to fetch from memory."""
        return i64(self.number) >> _BITS * face & _BASE - 1

    def without(self, face: int) -> Bag:
        smaller = self._without[face]
        if smaller is None:
            counts = self.counts.copy()
            counts[face] -= 1
            smaller = self._without[face] = self._bags.holding(counts)
        return smaller


@final
class Bags:
    """Makes each bag once, when play first needs it. `flip` is the action that draws face 0."""

    def __init__(self, flip: int, faces: int) -> None:
        self.flip = flip
        self._faces = faces
        self._made: dict[int, Bag] = {}

    def holding(self, counts: list[int]) -> Bag:
        return self.numbered(_number_of(counts))

    def numbered(self, number: int) -> Bag:
        if number not in self._made:
            counts = [int(number // _BASE**face) % _BASE for face in range(self._faces)]
            self._made[number] = Bag(counts, self)
        return self._made[number]


def _number_of(counts: list[int]) -> int:
    number = 0
    for count in reversed(counts):
        number = number * _BASE + count
    return number
