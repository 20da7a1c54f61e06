"""Plane geometry in whole numbers, so that every machine computes the same sea."""

import math
from typing import Final, final

from mypy_extensions import i64

# Lengths are hundredths of a millimetre.
MILLIMETRE: Final = 100
# More than rounding can add to a distance, or take from it.
ROUNDING: Final = 3
DIRECTIONS: Final = 16

_BITS: Final = 20
_HALF: Final = 1 << 19
_SERIES_BITS: Final = 56
_FULL_CIRCLE: Final = 0x6487ED5110B4612  # 2 pi, with `_SERIES_BITS` bits after the point


@final
class Rotation:
    """A clockwise turn by a fraction of the full circle."""

    def __init__(self, part: int, whole: int) -> None:
        # A Taylor series, since `math.cos` may differ in its last bit from machine to machine.
        angle = _FULL_CIRCLE * (part % whole) // whole
        sums, term = [0, 0, 0, 0], 1 << _SERIES_BITS
        for power in range(40):
            sums[power % 4] += term
            term = (term * angle >> _SERIES_BITS) // (power + 1)
        spare = _SERIES_BITS - _BITS
        self._cos: i64 = (sums[0] - sums[2] + (1 << spare - 1)) >> spare
        self._sin: i64 = (sums[1] - sums[3] + (1 << spare - 1)) >> spare

    def forward(self, x: i64, y: i64) -> tuple[i64, i64]:
        cos, sin = self._cos, self._sin
        return (x * cos - y * sin + _HALF) >> _BITS, (x * sin + y * cos + _HALF) >> _BITS

    def back(self, x: i64, y: i64) -> tuple[i64, i64]:
        cos, sin = self._cos, self._sin
        return (x * cos + y * sin + _HALF) >> _BITS, (y * cos - x * sin + _HALF) >> _BITS


COMPASS: Final = [Rotation(direction, DIRECTIONS) for direction in range(DIRECTIONS)]


def length_of(x: i64, y: i64) -> i64:
    """Rounded down. IEEE 754 makes the square root exact, so this equals `math.isqrt`."""
    return i64(math.sqrt(float(x * x + y * y)))


def stretched(x: i64, y: i64, length: i64) -> tuple[i64, i64]:
    """The same direction at another length. No direction at all counts as along the x axis."""
    if abs(x) + abs(y) < length:
        # A short vector's length rounds too coarsely.
        x, y = x << 10, y << 10
    was = length_of(x, y)
    if was == 0:
        return length, i64(0)
    return (x * length + (was >> 1)) // was, (y * length + (was >> 1)) // was


def in_millimetres(length: i64) -> float:
    return float(length) / MILLIMETRE


def in_hundredths(millimetres: float) -> i64:
    return math.floor(millimetres * MILLIMETRE + 0.5)
