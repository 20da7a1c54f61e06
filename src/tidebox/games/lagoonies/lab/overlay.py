"""The cover, the tiles that show through it and the starfish, to lay over the board's diagram."""

from dataclasses import replace
from math import hypot

from tidebox.engine.diagram import WHITE, Overlay
from ..board.parts import KINDS
from ..settings import Settings
from ..view_types import View
from .diagram import corner_box, disc

_COVER = "#1b3f74"
_WATER = "#a9d3ea"
_FACE_DOWN = "#55688a"
_PAINTS = dict(
    zip(
        KINDS,
        ("#f5a3c7", "#f0e442", "#e69f00", "#56b4e9", "#3cc9a0", "#d55e00", "#6a2c91"),
        strict=True,
    )
)
# A board's lengths are hundredths of a view's.
_HUNDREDTHS = 100


def overlay(game: Settings, view: View) -> Overlay:
    board, target, fishing = game.tables.board, view["target"], view["fishing"]
    paints = {colour.name: colour.paint for colour in board.colours}
    lens, radius = float(board.lens.radius), float(board.ring.tile_radius)
    cover = max(board.ring.outer, *(hypot(*at) + lens for at in board.holes))
    rims = {s["hole"]: paints[s["colour"]] for s in view["starfish"] if s["hole"] is not None}
    if fishing:
        rims[fishing["hole"]] = WHITE
    shapes = [disc((0, 0), cover, _COVER)]
    shapes += [disc(board.holes[hole], 1.35 * lens, rim) for hole, rim in rims.items()]
    shapes += [disc(at, lens, _WATER) for at in board.holes]
    shapes.append(
        disc((0, 0), board.ring.inner / 2, _PAINTS[target] if target else WHITE, target or "?")
    )
    for tile in view["tiles"]:
        at, kind = (tile["x"] * _HUNDREDTHS, tile["y"] * _HUNDREDTHS), tile["kind"]
        shapes.append(disc(at, radius, _PAINTS[kind] if kind else _FACE_DOWN, kind or ""))
    for place in view["places"]:
        held = f" +{len(place['held'])}" if place["held"] else ""
        corner = list(paints).index(place["colour"])
        box = corner_box(board.ring.outer, corner, board.colours[corner])
        shapes.append(replace(box, mark=f"{len(place['ghosts'])}{held} of {board.place_holds}"))
    fisher = "" if view["fisher"] is None else f"{game.chosen.colours[view['fisher']]}: "
    return Overlay(f"round {view['round']}  ·  {fisher}{view['phase']}", shapes)
