"""A Lagoonies board as a diagram: the ring, its holes, the window, and one scatter of tiles."""

from math import cos, sin, tau

from tidebox.engine.diagram import WHITE, Picture, Point, Shape
from tidebox.engine.dice import seeded
from ..board.parts import GHOSTS
from ..rules import set_up
from ..settings import Settings

_SEA = "#d5ebf5"
_TILE = "#b3d6e8"
_HUB = "#eef2f6"
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def draw(game: Settings) -> Picture:
    board = game.tables.board
    ring = board.ring
    state, dice = set_up(game), seeded(0)
    while state.phase == "deal":
        state.apply(dice.draw(state))
    sea = state.cover.sea
    shapes = [_disc((0, 0), ring.outer, _SEA), _disc((0, 0), ring.inner, _HUB)]
    for x, y in zip(sea.xs, sea.ys, strict=True):
        shapes.append(_disc((float(x), float(y)), float(ring.tile_radius), _TILE))
    # As large as the window's pictures can be, side by side round the small disc.
    half_step = sin(tau / 2 / max(len(board.window), 6))
    radius = 0.96 * ring.inner * half_step / (1 + half_step)
    for stop, ghost in enumerate(board.window):
        angle, distance = tau * stop / len(board.window), 0.98 * ring.inner - radius
        at = distance * sin(angle), -distance * cos(angle)
        shapes.append(_disc(at, radius, WHITE, GHOSTS[ghost]))
    shapes.append(_disc((0, 0), ring.inner / 3, _HUB, "window"))
    for number, at in enumerate(board.holes):
        shapes.append(_disc(at, float(board.lens.radius), WHITE, f"hole {number + 1}", number))
    for corner, colour in enumerate(board.colours):
        across, down = _CORNERS[corner]
        at = 0.88 * ring.outer * across, 0.92 * ring.outer * down
        size = ring.outer * 0.24, ring.outer * 0.16
        shapes.append(Shape(at, size, colour.paint, colour.name, is_box=True))
    return Picture(shapes, [], ring.outer / 24, {})


def _disc(at: Point, radius: float, fill: str, name: str = "", place: int | None = None) -> Shape:
    return Shape(at, (2 * radius, 2 * radius), fill, name, place=place)
