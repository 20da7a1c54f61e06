"""The pieces, tokens and padlocks of a view, to lay over the ship's diagram."""

from tidebox.engine.diagram import INK, WHITE, Overlay, Point, Shape, in_rows
from ..board.parts import GEAR_NAMES
from ..settings import Settings
from ..view_types import View

_TOKENS = {"silver": "#8d99ae", "gold": "#d9a400", "pirate": INK, "plank": "#8a5a2b"}
_PIECE = "#0072b2"
_SHUT = "#b3261e"


def overlay(game: Settings, view: View) -> Overlay:
    board, shapes = game.tables.board, []
    for space in board.spaces:
        at: Point = space.x, space.y
        if token := view["tokens"].get(space.name):
            face = "?" if token in ("silver", "gold") else token
            shapes.append(Shape(at, (76, 76), _TOKENS.get(token, "#b5e6c0"), face))
        elif space.kind in ("silver", "gold"):
            shapes.append(Shape(at, (76, 76), WHITE, space.name, place=space.index))
        is_locked = space in board.doors and view["locked"][board.doors.index(space)]
        if is_locked or (space.kind == "hatch" and not view["hatches_open"]):
            shapes.append(Shape((space.x, space.y + 30), (76, 28), _SHUT, "locked", is_box=True))
        pieces = [n for n, piece in enumerate(view["pieces"], 1) if piece["space"] == space.name]
        for number, spot in zip(pieces, in_rows(at, len(pieces), 40, 3), strict=True):
            shapes.append(Shape(spot, (52, 52), _PIECE, str(number), rim=WHITE))
    for plank, count in zip(board.planks, view["lifebuoys"], strict=True):
        at = plank.lifebuoy["x"], plank.lifebuoy["y"]
        shapes.append(Shape(at, (76, 76), "#ffe3dd", str(count), "lifebuoys"))
    doing = f"{game.chosen.colours[view['turn']]}: {view['phase']} {view['steps'] or ''}".rstrip()
    gear = [f"{name} {view['gear'][name]}/{board.gear[n]}" for n, name in enumerate(GEAR_NAMES)]
    return Overlay("  ·  ".join([doing, *gear, f"lives {view['lives']}"]), shapes)
