"""Draws chance outcomes. The rules hold no generator; whoever runs a game brings one."""

from __future__ import annotations

from random import Random
from typing import Final, final

from mypy_extensions import i64

from tidebox.engine.chance import Chance, Odds
from tidebox.engine.game import Actions, State

_LOW: Final = 0xFFFFFFFF
# With this multiplier, a * 2**32 - 1 is a safe prime, so the period is about 2**62.
_MULTIPLIER: Final = 2083801278


def draw(state: State, source: Random) -> int:
    """One outcome of the state's pending random step, by its odds."""
    return _outcome_at(state.chance_outcomes(), source.random())


def shuffled(actions: Actions, source: Random) -> list[int]:
    """The same as `source.sample(actions, len(actions))`, in a fraction of the time."""
    pool, draw_bits = list(actions), source.getrandbits
    for left in range(len(pool), 0, -1):
        width = left.bit_length()
        at: int = draw_bits(width)
        while at >= left:
            at = draw_bits(width)
        pool[at], pool[left - 1] = pool[left - 1], pool[at]
    pool.reverse()
    return pool


@final
class Dice:
    """A quick seeded stream for simulations. It is predictable, so no table may use it.

    It is Marsaglia's multiply-with-carry. No step leaves 63 bits, so compiled and interpreted code
    draw the same numbers, and no library's upgrade can change the games that a seed stands for.
    """

    def __init__(self, key: i64) -> None:
        """`seeded` makes one from any seed."""
        self._key: i64 = key
        # The stream would stand still with a carry of nothing or of the most, so avoid both.
        self._word: i64 = ((key >> 33) + 1) << 32 | key & _LOW

    def branch(self, number: i64) -> Dice:
        """Another stream, fixed by this one's seed and the number, whatever has been drawn."""
        low = _stir((self._key ^ number) & _LOW)
        high = _stir(((self._key ^ number) >> 32 ^ low) & _LOW)
        return Dice(_stir(high ^ _stir(low + 1 & _LOW)) | (high >> 1) << 32)

    def below(self, count: i64) -> i64:
        """A whole number from 0 up to, and without, `count`, which is at most 2**31."""
        word = self._word = _MULTIPLIER * (self._word & _LOW) + (self._word >> 32)
        return ((word ^ word >> 32) & _LOW) * count >> 32

    def pick(self, actions: Actions) -> int:
        """One of the actions, each as likely as any other."""
        return actions[self.below(len(actions))]

    def outcome(self, chance: Chance) -> i64:
        """One outcome of a random step, by its odds."""
        if len(chance.faces):
            return i64(chance.faces[self.below(len(chance.faces))])
        return _outcome_at(chance.odds, self.below(1 << 31) / (1 << 31))

    def draw(self, state: State) -> int:
        """One outcome of the state's pending random step."""
        return self.outcome(state._chance)

    def __reduce__(self) -> tuple[object, ...]:
        return _resumed, (self._key, self._word)


def _resumed(key: int, word: int) -> Dice:
    dice = Dice(key)
    dice._word = word
    return dice


def seeded(seed: int | str) -> Dice:
    return Dice(Random(f"{seed} dice").getrandbits(63))


def _outcome_at(odds: Odds, left: float) -> int:
    action = 0
    for action, probability in odds:
        left -= probability
        if left < 0:
            return action
    return action  # Rounding can leave a sliver past the last outcome.


def _stir(bits: i64) -> i64:
    """A one-to-one scramble of 32 bits."""
    bits = (bits ^ bits >> 16) * 0x21F0AAAD & _LOW
    bits = (bits ^ bits >> 15) * 0x735A2D97 & _LOW
    return bits ^ bits >> 15
