"""Piratjakten, boxed for the registry."""

from pathlib import Path

from tidebox.engine.box import Box
from tidebox.games.piratjakten import shapes
from tidebox.games.piratjakten.bot import Child, Parent
from tidebox.games.piratjakten.forecast import PirateForecaster
from tidebox.games.piratjakten.presenter import PiratePresenter
from tidebox.games.piratjakten.rules import Piratjakten

BOX = Box(
    board_file=Path(__file__).with_name("board.toml"),
    open=Piratjakten,
    presenter=PiratePresenter,
    bots={"easy": Child, "normal": Parent},
    forecaster=PirateForecaster,
    table_level="normal",
    shapes={
        "scenery": shapes.Scenery,
        "view": shapes.View,
        "choice": shapes.Choice,
        "event": shapes.Happening,
        "reason": shapes.Reason,
    },
)
