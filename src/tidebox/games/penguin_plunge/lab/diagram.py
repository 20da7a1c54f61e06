"""A Penguin Plunge board as a diagram."""

from tidebox.engine.diagram import WHITE, Link, Picture, Shape
from tidebox.engine.track import steps
from ..board.parts import Space
from ..settings import Settings

_FILLS = {"plain": WHITE, "action": "#ffc2dd", "release": "#b8f0e6", "pond": "#9fd3f5"}
_LAKE = "#e3f1fb"
_TOWER = "#e9edf3"
_BRIDGE = "#b9854f"
_SLIDE = "#2f86c9"


def draw(game: Settings) -> Picture:
    board = game.tables.board
    lake, tower = board.lake, board.tower
    shapes = [
        Shape((lake["x"], lake["y"]), board.lake_size, _LAKE),
        Shape((tower["x"], tower["y"] - 150), (180, 300), _TOWER, mark="tower", is_box=True),
    ]
    for space in board.spaces:
        at, place = (space.x, space.y), space.index
        if space.is_igloo:
            colour = board.colours[space.number]
            shapes.append(Shape(at, (88, 76), colour.paint, colour.name, "igloo", place, True))
        else:
            size = (230, 160) if space.is_pond else (72, 72)
            mark = space.kind if space.is_action or space.is_release else ""
            shapes.append(Shape(at, size, _FILLS[space.kind], space.name, mark, place))
    links = [
        _link(here, there)
        for here, there in steps(board.spaces)
        if here.index < there.index or here.is_pond or there.is_pond
    ]
    return Picture(shapes, links, 16, {_SLIDE: "into or out of a pond", _BRIDGE: "bridge"})


def _link(here: Space, there: Space) -> Link:
    ends = (here.x, here.y), (there.x, there.y)
    if here.is_pond or there.is_pond:
        return Link(*ends, _SLIDE, is_one_way=True)
    return Link(*ends, _BRIDGE) if here.on_bridge or there.on_bridge else Link(*ends)
