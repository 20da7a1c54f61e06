"""A Penguin Plunge board as a diagram."""

from tidebox.engine.picture import WHITE, Link, Picture, Shape
from tidebox.games.penguin_plunge.board import (
    ACTION,
    IGLOO,
    KIND_NAMES,
    PLAIN,
    POND,
    RELEASE,
    Space,
)
from tidebox.games.penguin_plunge.rules import PenguinPlunge

_FILLS = {PLAIN: WHITE, ACTION: "#ffc2dd", RELEASE: "#b8f0e6", POND: "#9fd3f5"}
_LAKE = "#e3f1fb"
_TOWER = "#e9edf3"
_BRIDGE = "#b9854f"
_SLIDE = "#2f86c9"


def draw(game: PenguinPlunge) -> Picture:
    board = game.tables.board
    art = board.scenery
    shapes = [
        Shape((art.lake_x, art.lake_y), (art.lake_width, art.lake_height), _LAKE),
        Shape((art.tower_x, art.tower_y - 150), (180, 300), _TOWER, mark="tower", is_box=True),
    ]
    for space in board.spaces:
        at, place = (space.x, space.y), space.index
        if space.kind == IGLOO:
            colour = board.colours[space.number]
            shapes.append(Shape(at, (88, 76), colour.paint, colour.name, "igloo", place, True))
        else:
            size = (230, 160) if space.kind == POND else (72, 72)
            mark = KIND_NAMES[space.kind] if space.kind in (ACTION, RELEASE) else ""
            shapes.append(Shape(at, size, _FILLS[space.kind], space.name, mark, place))
    links = [
        _link(here, there)
        for here in board.spaces
        for there in here.onward
        if here.index < there.index or POND in (here.kind, there.kind)
    ]
    return Picture(shapes, links, 16, {_SLIDE: "into or out of a pond", _BRIDGE: "bridge"})


def _link(here: Space, there: Space) -> Link:
    ends = (here.x, here.y), (there.x, there.y)
    if POND in (here.kind, there.kind):
        return Link(*ends, _SLIDE, is_one_way=True)
    return Link(*ends, _BRIDGE) if here.on_bridge or there.on_bridge else Link(*ends)
