"""Finds room for the lake and the tower on a board that does not place them."""

from itertools import pairwise
from math import dist, hypot
from typing import Final

from tidebox.engine.board_file import Draft

POND_RADII: Final = 132, 98
_LEAST_LAKE: Final = 150
_BEST_LAKE: Final = 420
_MOST_LAKE: Final = 3000
# The tower's foot stands this far inside the lake's far shore.
_SHORE: Final = 20
# How far the tower and its splash reach from its foot: to either side, up and down.
_SIDE, _ABOVE, _BELOW = 95, 300, 110
_GRID: Final = 40

# Something that scenery must not cover: its centre, and how far it reaches across and down.
Thing = tuple[float, float, float, float]


def with_scenery(draft: Draft) -> Draft:
    given = draft.get("scenery", {})
    lake, tower = given.get("lake"), given.get("tower")
    if lake is None:
        tower = tower or _tower(draft)
        lake = _lake_below(tower, _things(draft, with_bridges=False))
    lake = lake | {key: min(max(lake[key], _LEAST_LAKE), _MOST_LAKE) for key in ("width", "height")}
    tower = tower or {"x": lake["x"], "y": lake["y"] - lake["height"] // 2 + _SHORE}
    return draft | {"scenery": {"lake": lake, "tower": tower}}


def _things(draft: Draft, with_bridges: bool) -> list[Thing]:
    spaces = {n: s for n, s in draft["spaces"].items() if with_bridges or not s["bridge"]}
    things: list[Thing] = [(s["x"], s["y"], 42, 42) for s in spaces.values()]
    things += [(pond["x"], pond["y"], *POND_RADII) for pond in draft["ponds"].values()]
    things += [(c["igloo"]["x"], c["igloo"]["y"], 70, 60) for c in draft["colours"].values()]
    for pair in {pair for path in draft["paths"] for pair in pairwise(path)}:
        if pair[0] in spaces and pair[1] in spaces:
            one, other = (spaces[name] for name in pair)
            things.append(((one["x"] + other["x"]) / 2, (one["y"] + other["y"]) / 2, 20, 20))
    return things


def _tower(draft: Draft) -> dict[str, int]:
    """The free spot that brings the lake nearest to the bridges, or to the track's middle."""
    things, spaces = _things(draft, with_bridges=True), list(draft["spaces"].values())
    near = [space for space in spaces if space["bridge"]] or spaces or [{"x": 0, "y": 0}]
    middle = [round(sum(space[axis] for space in near) / len(near)) for axis in "xy"]
    goal = middle[0], middle[1] - _BELOW
    reach = max([dist(goal, thing[:2]) for thing in things], default=0) + 2 * _ABOVE
    offsets = [round(n * reach / _GRID) for n in range(-_GRID, _GRID + 1)]
    free = []
    for x in [goal[0] + offset for offset in offsets]:
        column = [(y, down) for tx, y, across, down in things if abs(tx - x) < _SIDE + across]
        for y in [goal[1] + offset for offset in sorted(offsets, key=abs)]:
            if not any(y - _ABOVE - down < ty < y + _BELOW + down for ty, down in column):
                free.append((x, y))
                break
    x, y = min(free, key=lambda spot: dist(spot, goal))
    return {"x": x, "y": y}


def _lake_below(tower: dict[str, int], things: list[Thing]) -> dict[str, int]:
    """The largest that covers nothing but bridges, and is not much longer than wide."""
    x, top = tower["x"], tower["y"] - _SHORE

    def is_clear(size: tuple[int, int]) -> bool:
        wide, high = size[0] / 2, size[1] / 2
        return all(
            hypot((tx - x) / (wide + across), (ty - top - high) / (high + down)) >= 1
            for tx, ty, across, down in things
        )

    lengths = range(_BEST_LAKE, _LEAST_LAKE - 1, -30)
    sizes = [(w, h) for w in lengths for h in lengths if h <= 1.4 * w and w <= 1.8 * h]
    sizes.sort(key=lambda size: -size[0] * size[1])
    width, height = next(filter(is_clear, sizes), sizes[-1])
    return {"x": x, "y": top + height // 2, "width": width, "height": height}
