"""The registry. A game is a folder here with a `box.py`, so nothing else knows its name."""

import importlib
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType

from tidebox.engine.box import Box
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.game import Game
from tidebox.engine.text import fold_key

PACKAGES = {
    box.parent.name.replace("_", "-"): f"{__name__}.{box.parent.name}"
    for box in sorted(Path(__file__).parent.glob("*/box.py"))
}


def part_of(name: str, module: str) -> ModuleType:
    """One module of a game. It is imported only now, so that loading one game stays quick."""
    key = fold_key(name).replace("_", "-")
    if key not in PACKAGES:
        raise OptionError(f"There is no game {quoted(name)}.{suggestion(key, PACKAGES)}")
    return importlib.import_module(f"{PACKAGES[key]}.{module}")


def find_box(name: str) -> Box:
    box: Box = part_of(name, "box").BOX
    return box


def open_game(name: str, board_source: str | None, keywords: Mapping[str, object]) -> Game:
    """A game on the given board or, without one, on its built-in board."""
    box = find_box(name)
    return box.open(box.board_source() if board_source is None else board_source, keywords)
