"""A random step: its outcomes and their odds."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

Odds = tuple[tuple[int, float], ...]

_MOST_FACES: Final = 64


@final
class Chance:
    """Made once per board and shared.

    `faces` is the step as a fair die, on which an outcome may appear many times. It is empty if
    that die would be huge.
    """

    def __init__(self, weights: Mapping[int, int]) -> None:
        total = sum(weights.values())
        self.actions: Final = tuple([action for action in weights if weights[action]])
        self.odds: Final[Odds] = tuple(
            [(action, weights[action] / total) for action in self.actions]
        )
        unit = math.gcd(*weights.values())
        faces: list[int] = []
        if total <= unit * max(_MOST_FACES, len(self.actions)):
            for action in self.actions:
                faces += [action] * (weights[action] // unit)
        self.faces: Final = vec[i32](faces)
        self._least: Final = min(self.actions, default=0)
        self._most: Final = max(self.actions, default=-1)
        self._is_outcome: Final = bytes(
            [action in self.actions for action in range(self._least, self._most + 1)]
        )

    def allows(self, action: int) -> bool:
        if not self._least <= action <= self._most:
            return False
        return self._is_outcome[i64(action - self._least)] == 1


def die(first: int, faces: Iterable[int]) -> Chance:
    """A fair die. The action of a face is its number added to `first`."""
    return Chance(Counter([first + face for face in faces]))
