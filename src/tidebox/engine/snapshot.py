"""A position as numbers. One list of a game's fields both writes and reads them."""

from typing import Final, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64

Snapshot = tuple[int, ...]
T = TypeVar("T")


@final
class Tape:
    """A blank tape notes each value and hands it back. One with a snapshot on it hands back the
    snapshot's values instead, so `self.turn = tape.number(self.turn)` serves both ways."""

    def __init__(self, snapshot: Snapshot = ()) -> None:
        self.is_reading: Final = bool(snapshot)
        self._numbers: Final = list(snapshot)
        self._read = 0

    def number(self, value: int) -> int:
        if not self.is_reading:
            self._numbers.append(value)
            return value
        self._read += 1
        return self._numbers[self._read - 1]

    def one_of(self, values: tuple[T, ...], value: T) -> T:
        return values[self.number(values.index(value))]

    def row(self, values: vec[i64]) -> None:
        """Numbers whose count never changes. They are read in place."""
        for place in range(len(values)):
            values[place] = self.number(values[place])

    def pile(self, values: list[int]) -> list[int]:
        """Any count of numbers."""
        count = self.number(len(values))
        return [self.number(value) for value in ([0] * count if self.is_reading else values)]

    def snapshot(self) -> Snapshot:
        return tuple(self._numbers)
