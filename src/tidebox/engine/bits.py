"""Sets of small numbers, each held in one integer: the number `n` is the bit `1 << n`.

Making one allocates nothing, which is what keeps a rule that lists many choices quick.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

# Compiled code holds a set below this in a machine word. An `i64` is always such a one.
_WORD: Final = 61
NARROW: Final = 1 << _WORD


def members(bits: int, first: int = 0) -> tuple[int, ...]:
    """The members in rising order, each added to `first`."""
    found: list[int] = []
    while bits:
        word: i64 = bits & (NARROW - 1)
        while word:
            found.append(first + _lowest(word))
            word &= word - 1
        bits >>= _WORD
        first += _WORD
    return tuple(found)


def only(number: int) -> int:
    return 1 << number


def lowest(bits: int) -> int:
    return int(_lowest(bits)) if bits < NARROW else (bits & -bits).bit_length() - 1


def holds(bits: i64, number: int) -> bool:
    return 0 <= number < _WORD and bits >> number & 1 == 1


def size(bits: i64) -> i64:
    """Adds neighbouring bits in pairs, then fours, then bytes, with no branch to mispredict."""
    bits -= bits >> 1 & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
    bits = bits + (bits >> 4) & 0x0F0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return bits + (bits >> 32) & 0x7F


def nth(bits: i64, place: i64) -> i64:
    """The member at this place in rising order, counting from 0."""
    for _ in range(place):
        bits &= bits - 1
    return _lowest(bits)


def _lowest(bits: i64) -> i64:
    return size(~bits & (bits - 1))
