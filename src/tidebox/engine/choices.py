"""The legal actions of one seat, as the rules offer them."""

from __future__ import annotations

from typing import Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tidebox.engine import bits
from tidebox.engine.moves import Moves
from tidebox.engine.notation import Notation


@final
@mypyc_attr(acyclic=True)
class Choices:
    """The rules add actions one by one, or else all at once as a set or as pieces' moves.

    Each form has only a `count` and an `nth`, which is all that random play needs. The list is made
    from those, when somebody asks for it.
    """

    def __init__(self, notation: Notation) -> None:
        self.count: i64 = 0
        self._notation: Final = notation
        self._listed: tuple[int, ...] | None = None
        self._added = vec[i64](capacity=8)
        self._set: i64 = 0
        self._first: i64 = 0
        self._moves: Moves | None = None
        self._standing = vec[i64]()
        self._totals: i64 = 0

    def clear(self) -> None:
        self.count = self._set = 0
        self._moves = self._listed = None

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
            self._first, self._set, self.count = first, members, bits.size(members)
        else:
            self.add_each(first, bytes(bits.members(members)))

    def add_moves(self, moves: Moves, standing: vec[i64]) -> None:
        """Offer every move of every piece, from the places where they stand."""
        self.count, self._totals = moves.count(standing)
        if self.count:
            self._moves, self._standing = moves, standing

    def nth(self, n: i64) -> i64:
        if self._moves is not None:
            return self._moves.nth(self._standing, self._totals, n)
        return self._first + bits.nth(self._set, n) if self._set else self._added[n]

    def listed(self) -> tuple[int, ...]:
        if self._listed is None:
            # Compiled, a tuple over a sequence is made at its full size in one go.
            numbers, places = self._notation.numbers, self._notation.places[: self.count]
            self._listed = cast("tuple[int, ...]", tuple(numbers[self.nth(n)] for n in places))
        return self._listed

    def allows(self, action: int) -> bool:
        for legal in self.listed():  # noqa: SIM110 - compiled, this beats `in`.
            if legal == action:
                return True
        return False
