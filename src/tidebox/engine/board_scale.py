"""Brings a board's coordinates, typed in any unit, to the scale at which pages draw."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from math import dist
from typing import Any, Final

from tidebox.engine.diagram import Point
from tidebox.engine.problems import Where

# A space is drawn about 75 units across, so nearer ones could not be told apart or tapped.
LEAST_GAP: Final = 50
MOST_COORDINATE: Final = 20_000
# A board whose neighbours typically lie this far apart is left as it is.
_GOOD_GAPS: Final = 70, 300
_BEST_GAP: Final = 100
_LENGTHS: Final = ("x", "y", "width", "height")


def rescale(draft: dict[str, Any], at: Where[Any]) -> float:
    """Make every length a whole number at the page's scale, and give the factor that was used."""
    spots = list(_spots(draft, at))
    points = {where.key: _point(spot) for spot, where in spots if is_placed(spot, where)}
    factor = _factor([p for key, p in points.items() if key[0] == "spaces"], list(points.values()))
    for spot, where in spots:
        spot |= {key: round(spot[key] * factor) for key in _LENGTHS if key in spot}
        if max(abs(spot.get(axis, 0)) for axis in "xy") > MOST_COORDINATE:
            name = str(where.key[1])
            where.on(name).error("board-far", "lies too far from the rest.", name=name)
    return factor


def is_placed(spot: Mapping[str, Any], at: Where[Any]) -> bool:
    """Whether its coordinates are the author's own, not stand-ins for wrong ones."""
    return all(axis in spot and at.is_sound(axis) for axis in "xy")


def _point(spot: Mapping[str, Any]) -> Point:
    return spot["x"], spot["y"]


def _spots(table: dict[str, Any], at: Where[Any]) -> Iterator[tuple[dict[str, Any], Where[Any]]]:
    if any(isinstance(table.get(axis), int | float) for axis in "xy"):
        yield table, at
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _spots(value, at.to(key))


def _factor(spaces: list[Point], everything: list[Point]) -> float:
    apart = set(spaces)
    gaps = sorted(min([dist(p, q) for q in apart if q != p], default=0) for p in apart)
    gap = gaps[len(gaps) // 2] if gaps else 0
    if gap < 1e-6 or _GOOD_GAPS[0] <= gap <= _GOOD_GAPS[1]:
        return 1.0
    if gap < _GOOD_GAPS[0]:
        return _BEST_GAP / gap
    # What lies far enough apart as typed must not come to overlap.
    closest = min(d for pair in combinations(everything, 2) if (d := dist(*pair)) >= LEAST_GAP)
    factor = max(_BEST_GAP / gap, 1.1 * LEAST_GAP / closest)
    return factor if factor < 0.9 else 1.0
