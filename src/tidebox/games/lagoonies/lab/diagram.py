"""A Lagoonies board as a diagram: the ring, its holes, the window, and one scatter of tiles."""

from math import cos, sin, tau

from tidebox.engine.diagram import WHITE, Picture, Point, Shape
from tidebox.engine.dice import seeded
from ..board.parts import GHOSTS, Board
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
    shapes = [disc((0, 0), ring.outer, _SEA), disc((0, 0), ring.inner, _HUB)]
    for x, y in zip(sea.xs, sea.ys, strict=True):
        shapes.append(disc((float(x), float(y)), float(ring.tile_radius), _TILE))
    # As large as the window's pictures can be, side by side round the small disc.
    half_step = sin(tau / 2 / max(len(board.window), 6))
    radius = 0.96 * ring.inner * half_step / (1 + half_step)
    for stop, ghost in enumerate(board.window):
        angle, distance = tau * stop / len(board.window), 0.98 * ring.inner - radius
        at = distance * sin(angle), -distance * cos(angle)
        shapes.append(disc(at, radius, WHITE, GHOSTS[ghost]))
    shapes.append(disc((0, 0), ring.inner / 3, _HUB, "window"))
    for number, at in enumerate(board.holes):
        shapes.append(disc(at, float(board.lens.radius), WHITE, f"hole {number + 1}", number))
    shapes += [corner_box(board, corner) for corner in range(len(board.colours))]
    return Picture(shapes, [], ring.outer / 24, {})


def corner_box(board: Board, corner: int) -> Shape:
    (across, down), colour, outer = _CORNERS[corner], board.colours[corner], board.ring.outer
    at, size = (0.88 * outer * across, 0.92 * outer * down), (outer * 0.24, outer * 0.16)
    return Shape(at, size, colour.paint, colour.name, is_box=True)


def disc(at: Point, radius: float, fill: str, name: str = "", place: int | None = None) -> Shape:
    return Shape(at, (2 * radius, 2 * radius), fill, name, place=place)
