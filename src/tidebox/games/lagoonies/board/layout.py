"""The ring, the lenses and the holes of a draft, in hundredths of a millimetre."""

from typing import Final

from tidebox.engine.board_file import Draft
from .geometry import MILLIMETRE, Rotation
from .parts import Lens, Point, Ring

FULL_TURN: Final = 360 * MILLIMETRE


def hundredths(millimetres: float) -> int:
    return round(millimetres * MILLIMETRE)


def ring_of(draft: Draft) -> Ring:
    sizes = draft["sizes"]
    return Ring(*(hundredths(sizes[key]) for key in ("ring_inner", "ring_outer", "tile_radius")))


def lens_of(draft: Draft) -> Lens:
    radius, tile = (hundredths(draft["sizes"][key]) for key in ("hole_radius", "tile_radius"))
    in_view, from_side, edge = map(hundredths, draft["sight"].values())
    return Lens(radius, in_view, from_side, edge, tile)


def holes_of(circle: Draft) -> list[Point]:
    count, first = circle["count"], hundredths(circle["angle"])
    turns = [Rotation(first * count + n * FULL_TURN, FULL_TURN * count) for n in range(count)]
    return [turn.forward(hundredths(circle["distance"]), 0) for turn in turns]
