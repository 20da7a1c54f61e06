"""Expands a few chance outcomes into a whole shuffle, scatter or jostle.

Saved games depend on every number here, so none of it may ever change.
"""

from hashlib import shake_128
from typing import Final, final

from mypy_extensions import i64

# Together they are 64 bits: too many for anyone to work out the hidden kinds from those that show.
SHUFFLES: Final = 8
_LOW: Final = 0xFFFFFFFF


@final
class Stream:
    """A hashed counter. No step leaves 63 bits, so compiled and interpreted code agree.

    Without the salt, trying each draw against the tiles that show would place all the hidden ones.
    """

    def __init__(self, draw: i64, round_number: i64, salt: i64) -> None:
        self._count: i64 = _scrambled((round_number << 8 | draw) & _LOW) ^ salt & _LOW
        self._key: i64 = salt >> 32

    def below(self, limit: i64) -> i64:
        self._count = (self._count + 0x9E3779B9) & _LOW
        return _scrambled(self._count ^ self._key) * limit >> 32


def _scrambled(bits: i64) -> i64:
    bits = (bits ^ bits >> 16) * 0x45D9F3B & _LOW
    bits = (bits ^ bits >> 16) * 0x45D9F3B & _LOW
    return bits ^ bits >> 16


def salt_of(draws: list[int]) -> int:
    """56 bits that are as secret as the shuffle, and tell nothing of it."""
    return int.from_bytes(shake_128(b"salt" + bytes(draws)).digest(7), "big")


def shuffled(kinds: list[int], draws: list[int]) -> list[int]:
    order = kinds.copy()
    noise = shake_128(bytes(draws)).digest(3 * len(order))
    for last in range(1, len(order)):
        at = 3 * last
        other = (noise[at] << 16 | noise[at + 1] << 8 | noise[at + 2]) % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order
