"""The registry: the one place outside a game's own folder that knows its name."""

import importlib
from collections.abc import Mapping

from tidebox.engine.box import Box
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.game import Game
from tidebox.engine.text import fold_key

PACKAGES = {
    "penguin-plunge": "tidebox.games.penguin_plunge",
}


def find_box(name: str) -> Box:
    """A game's box. Its code is imported only now, so that loading one game stays quick."""
    key = fold_key(name).replace("_", "-")
    if key not in PACKAGES:
        raise OptionError(f"There is no game {quoted(name)}.{suggestion(key, PACKAGES)}")
    box: Box = importlib.import_module(f"{PACKAGES[key]}.box").BOX
    return box


def open_game(name: str, board_source: str | None, keywords: Mapping[str, object]) -> Game:
    """A game on the given board or, without one, on its built-in board."""
    box = find_box(name)
    return box.open(box.board_source() if board_source is None else board_source, keywords)
