"""A Penguin Plunge board as a diagram."""

from dataclasses import replace

from tidebox.engine.board_file import Draft
from tidebox.engine.diagram import WHITE, Link, Picture, Shape
from tidebox.engine.problems import nowhere
from tidebox.engine.track import steps
from ..board.layout import Layout
from ..board.parts import Space

_FILLS = {"plain": WHITE, "action": "#ffc2dd", "release": "#b8f0e6", "pond": "#9fd3f5"}
_LAKE = "#e3f1fb"
_TOWER = "#e9edf3"
_BRIDGE = "#b9854f"
_SLIDE = "#2f86c9"


def draw(draft: Draft) -> Picture:
    board, colours = Layout(draft, nowhere()), list(draft["colours"].items())
    lake, tower = draft["scenery"]["lake"], draft["scenery"]["tower"]
    shapes = [
        Shape((lake["x"], lake["y"]), (lake["width"], lake["height"]), _LAKE),
        Shape((tower["x"], tower["y"] - 150), (180, 300), _TOWER, mark="tower", is_box=True),
    ]
    for space in board.spaces:
        at, place = (space.x, space.y), space.index
        if space.is_igloo:
            name, colour = colours[space.number]
            igloo = Shape(at, (88, 76), colour["paint"], name, "igloo", place, True)
            shapes.append(replace(igloo, full_name=space.name))
        else:
            size = (230, 160) if space.is_pond else (72, 72)
            mark = space.kind if space.is_action or space.is_release else ""
            shapes.append(Shape(at, size, _FILLS.get(space.kind, WHITE), space.name, mark, place))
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
