"""The penguins of a view, to lay over the board's diagram."""

from tidebox.engine.diagram import INK, WHITE, Overlay, Point, Shape, in_rows
from ..settings import Settings
from ..view_types import Penguin, View

_LITTLE = 44


def overlay(game: Settings, view: View) -> Overlay:
    board = game.tables.board
    paints = {colour.name: colour.paint for colour in board.colours}

    def littles(penguins: list[Penguin], centre: Point, across: int) -> list[Shape]:
        return [
            Shape(
                at, (_LITTLE, _LITTLE), paints[little["colour"]], str(little["number"]), rim=WHITE
            )
            for little, at in zip(
                penguins, in_rows(centre, len(penguins), _LITTLE, across), strict=True
            )
        ]

    shapes = littles(view["tower"], (board.tower["x"], board.tower["y"] - 240), 4)
    shapes += littles(view["lake"], (board.lake["x"], board.lake["y"]), 6)
    for pond, penguins in zip(board.ponds, view["ponds"], strict=True):
        shapes += littles(penguins, (pond.space.x, pond.space.y + 40), 6)
    for space in board.spaces:
        pals = [pal for pal in view["pals"] if pal["space"] == space.name]
        centre = space.x, space.y - (32 if space.is_pond else 0)
        for pal, at in zip(pals, in_rows(centre, len(pals), 66, 6), strict=True):
            carried = f"{pal['carried']} of {board.per_colour}"
            shapes.append(Shape(at, (84, 84), paints[pal["colour"]], carried, rim=INK))
    doing = f"{view['phase']} {view['steps'] or view['pick'] or ''}"
    return Overlay(f"{view['pals'][view['turn']]['colour']}: {doing}".rstrip(), shapes)
