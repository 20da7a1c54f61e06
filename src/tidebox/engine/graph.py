"""Checks that any board of linked spaces needs."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import hypot
from typing import Final

from tidebox.engine.errors import BoardError

# A space is drawn about 75 units across, so nearer ones could not be told apart or tapped.
LEAST_GAP: Final = 50


def reachable(start: str, links: Mapping[str, Iterable[str]]) -> set[str]:
    seen = {start}
    frontier = [start]
    while frontier:
        fresh = set(links[frontier.pop()]) - seen
        seen |= fresh
        frontier.extend(fresh)
    return seen


def check_apart(places: Sequence[tuple[str, int, int]]) -> None:
    for (name, x, y), (other, other_x, other_y) in combinations(places, 2):
        if hypot(x - other_x, y - other_y) < LEAST_GAP:
            raise BoardError(
                f"{name!r} and {other!r} overlap. Keep their centres at least {LEAST_GAP} apart."
            )
