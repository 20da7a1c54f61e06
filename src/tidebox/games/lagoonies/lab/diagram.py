"""A Lagoonies board as a diagram: the ring, its holes, the window, and the room its tiles take."""

from math import cos, sin, tau
from random import Random

from tidebox.engine.board_file import Draft
from tidebox.engine.diagram import WHITE, Picture, Point, Shape
from tidebox.engine.options import SeatColour
from ..board.checks import MOST_HOLES, MOST_TILES_ACROSS
from ..board.geometry import MILLIMETRE
from ..board.layout import holes_of, hundredths, ring_of
from ..board.parts import CORNERS, GHOSTS

_SEA = "#d5ebf5"
_TILE = "#b3d6e8"
_HUB = "#eef2f6"
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def draw(draft: Draft) -> Picture:
    inner, outer, tile, lens = [max(hundredths(n), MILLIMETRE) for n in draft["sizes"].values()]
    shapes = [disc((0, 0), outer, _SEA), disc((0, 0), inner, _HUB)]
    if outer <= MOST_TILES_ACROSS * tile and min(draft["sizes"].values()) >= 1:
        moorings = ring_of(draft).moorings
        count = min(len(moorings), len(GHOSTS) * max(draft["tiles"]["per_ghost"], 0))
        shapes += [disc(at, tile, _TILE) for at in Random(0).sample(moorings, count)]
    # As large as the window's pictures can be, side by side round the small disc.
    window = draft["window"]
    half_step = sin(tau / 2 / max(len(window), 6))
    radius = 0.96 * inner * half_step / (1 + half_step)
    for stop, ghost in enumerate(window):
        angle, distance = tau * stop / len(window), 0.98 * inner - radius
        shapes.append(disc((distance * sin(angle), -distance * cos(angle)), radius, WHITE, ghost))
    shapes.append(disc((0, 0), inner / 3, _HUB, "window"))
    circles = [circle for circle in draft["holes"] if circle["count"] <= MOST_HOLES]
    for number, at in enumerate([hole for circle in circles for hole in holes_of(circle)]):
        shapes.append(disc(at, lens, WHITE, f"hole {number + 1}", number))
    colours = [SeatColour(name, each["paint"]) for name, each in draft["colours"].items()]
    shapes += [corner_box(outer, n, colour) for n, colour in enumerate(colours[:CORNERS])]
    return Picture(shapes, [], outer / 24, {})


def corner_box(outer: int, corner: int, colour: SeatColour) -> Shape:
    across, down = _CORNERS[corner]
    at, size = (0.88 * outer * across, 0.92 * outer * down), (outer * 0.24, outer * 0.16)
    return Shape(at, size, colour.paint, colour.name, is_box=True)


def disc(at: Point, radius: float, fill: str, name: str = "", place: int | None = None) -> Shape:
    return Shape(at, (2 * radius, 2 * radius), fill, name, place=place)
