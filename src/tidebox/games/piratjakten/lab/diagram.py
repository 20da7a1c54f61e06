"""A Piratjakten ship as a diagram."""

from tidebox.engine.board_file import Draft
from tidebox.engine.diagram import WHITE, Link, Picture, Shape
from tidebox.engine.problems import nowhere
from tidebox.engine.track import steps
from ..board.layout import Layout
from ..board.parts import Space

_FILLS = {
    "plain": WHITE,
    "start": "#b5e6c0",
    "silver": "#cfd6e0",
    "gold": "#ffdf80",
    "storeroom": "#e6c9a8",
    "cage": "#d9c7f2",
    "hatch": "#ffb3a8",
    "chamber": "#ffd257",
}
_ROOMS = {"storeroom": (190, 96), "cage": (96, 96), "chamber": (190, 96)}
_PLANK = "#b9854f"
_DOWN = "#d43d2a"
_DOOR = "#c99700"
_BELOW = "#55607a"


def draw(draft: Draft) -> Picture:
    board = Layout(draft, nowhere())
    shapes = [_shape(space) for space in board.spaces]
    links = [
        _link(here, there)
        for here, there in steps(board.spaces)
        if here.index < there.index or here not in there.onward
    ]
    for name, plank in draft["planks"].items() if board.spaces else ():
        root, buoy = [(spot["x"], spot["y"]) for spot in (plank, plank["lifebuoy"])]
        shapes.append(Shape(root, (72, 52), "#f0dcc3", name, "plank", None, True))
        shapes.append(Shape(buoy, (76, 76), "#ffe3dd", mark="lifebuoys"))
        links.append(Link(root, buoy, _PLANK, is_one_way=True))
    key = {_DOWN: "hatch", _BELOW: "lower decks", _DOOR: "locked door", _PLANK: "overboard"}
    return Picture(shapes, links, 19, key)


def _shape(space: Space) -> Shape:
    mark = "" if space.kind in ("plain", space.name) else space.kind
    size = _ROOMS.get(space.kind, (76, 76))
    at, is_room = (space.x, space.y), space.kind in _ROOMS
    return Shape(at, size, _FILLS.get(space.kind, WHITE), space.name, mark, space.index, is_room)


def _link(here: Space, there: Space) -> Link:
    ends = (here.x, here.y), (there.x, there.y)
    if here not in there.onward:
        return Link(*ends, _DOOR if there.kind == "chamber" else _DOWN, is_one_way=True)
    return Link(*ends, _BELOW) if here.below else Link(*ends)
