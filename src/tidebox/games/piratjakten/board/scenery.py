"""Places the planks on a ship that does not. The page draws the hull round the decks by itself."""

from typing import Final

from tidebox.engine.board_file import Draft
from tidebox.engine.problems import nowhere
from .layout import Layout
from .parts import Space

# From the middle of a deck's last space to its end, and down to its floor.
_END: Final = 55
_FLOOR: Final = 42
_LENGTH: Final = 150
_LEAST_DROP: Final = 188
# A piece falls clear of every space and boat by this much.
_CLEARANCE: Final = 85


def with_planks(draft: Draft) -> Draft:
    """Whatever a plank does not give is worked out: the first is at the left, the other at the
    right, and each leads back to the boat that is nearest."""
    layout = Layout(draft, nowhere())
    given = draft.get("planks") or {"stern": {}, "bow": {}}
    if not layout.spaces:
        return draft
    on_decks = {s for s in layout.spaces for other in layout.level[s] if _is_flat(s, other)}
    upper = [s for s in layout.spaces if s in on_decks and not s.below and s.kind != "start"]
    planks = {
        name: _plank(plank, 1 if number else -1, upper or layout.spaces, layout)
        for number, (name, plank) in enumerate(given.items())
    }
    return draft | {"planks": planks}


def _is_flat(one: Space, other: Space) -> bool:
    return 3 * abs(one.y - other.y) < abs(one.x - other.x)


def _plank(given: Draft, side: int, upper: list[Space], layout: Layout) -> Draft:
    if "x" in given:
        side = 1 if 2 * given["x"] > min(s.x for s in upper) + max(s.x for s in upper) else -1
    outermost = max(side * space.x for space in upper)
    end = min((space for space in upper if side * space.x > outermost - 20), key=lambda s: s.y)
    root = {"x": end.x + side * _END, "y": end.y + _FLOOR} | given
    boats = layout.of_kind("start") or layout.spaces
    x = root["x"] + side * _LENGTH
    boat = min(boats, key=lambda boat: abs(boat.x - given.get("lifebuoy", {"x": x})["x"]))
    y = max(root["y"] + _LEAST_DROP, boat.y - 120)
    for space in sorted(layout.spaces, key=lambda space: side * space.x):
        if root["y"] - 120 < space.y < y + 140 and abs(space.x - x) < _CLEARANCE:
            x = space.x + side * _CLEARANCE
    return root | {"lifebuoy": {"x": x, "y": y}, "start": boat.name} | given
