"""Penguin Plunge, boxed for the registry."""

from pathlib import Path

from tidebox.engine.box import Box
from tidebox.games.penguin_plunge import shapes
from tidebox.games.penguin_plunge.bot import Child, Parent
from tidebox.games.penguin_plunge.forecast import PenguinForecaster
from tidebox.games.penguin_plunge.presenter import PenguinPresenter
from tidebox.games.penguin_plunge.rules import PenguinPlunge

BOX = Box(
    board_file=Path(__file__).with_name("board.toml"),
    open=PenguinPlunge,
    presenter=PenguinPresenter,
    bots={"easy": Child, "normal": Parent},
    forecaster=PenguinForecaster,
    shapes={
        "scenery": shapes.Scenery,
        "view": shapes.View,
        "choice": shapes.Choice,
        "event": shapes.Happening,
        "reason": shapes.Reason,
    },
)
