"""Sets of small numbers, each held in one integer: the number `n` is the bit `1 << n`.

Making one allocates nothing, which is what keeps a rule that lists many choices quick.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# Compiled code holds a set below this in a machine word. An `i64` is always such a one.
_WORD: Final = 61
NARROW: Final = 1 << _WORD
_EACH_BYTE: Final = 0x0101010101010101
_NTH_IN_BYTE: Final = b"".join(
    [bytes([n for n in range(8) if byte >> n & 1]).ljust(8) for byte in range(256)]
)


def members(bits: int) -> tuple[int, ...]:
    """The members in rising order."""
    return tuple([number for number in range(bits.bit_length()) if bits >> number & 1])


def only(number: int) -> int:
    return 1 << number


def set_of(numbers: vec[i64]) -> int:
    word: i64 = 0
    for number in numbers:
        if number >= _WORD:
            return sum({only(each) for each in numbers})
        word |= 1 << number
    return word


def lowest(bits: int) -> int:
    return int(_lowest(bits)) if bits < NARROW else (bits & -bits).bit_length() - 1


def size(bits: i64) -> i64:
    return _sizes_so_far(bits) >> 56


def nth(bits: i64, place: i64) -> i64:
    """The member at this place in rising order, counting from 0."""
    so_far = _sizes_so_far(bits)
    # Compare the place with all eight running totals at once, to find the byte that holds it.
    passed = ((place | 64) * _EACH_BYTE - so_far) >> 6 & _EACH_BYTE
    skipped = (passed * _EACH_BYTE >> 56 & 7) * 8
    place -= so_far << 8 >> skipped & 63
    return skipped + _NTH_IN_BYTE[(bits >> skipped & 255) * 8 + place]


def _sizes_so_far(bits: i64) -> i64:
    """In each byte, the number of members up to its end. No branch here can be mispredicted."""
    bits -= bits >> 1 & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
    return (bits + (bits >> 4) & 0x0F0F0F0F0F0F0F0F) * _EACH_BYTE & 0x3FFFFFFFFFFFFFFF


def _lowest(bits: i64) -> i64:
    return size(~bits & (bits - 1))
