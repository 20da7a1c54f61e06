"""Lagoonies, boxed for the registry."""

from functools import partial
from pathlib import Path

from tidebox.engine.box import Box
from tidebox.games.lagoonies import shapes
from tidebox.games.lagoonies.bot import Diver
from tidebox.games.lagoonies.presenter import LagooniesPresenter
from tidebox.games.lagoonies.rules import Lagoonies
from tidebox.games.lagoonies.skills import EASY, NORMAL, STRONG

BOX = Box(
    board_file=Path(__file__).with_name("board.toml"),
    open=Lagoonies,
    presenter=LagooniesPresenter,
    bots={
        "easy": partial(Diver, EASY),
        "normal": partial(Diver, NORMAL),
        "strong": partial(Diver, STRONG),
    },
    shapes={
        "scenery": shapes.Scenery,
        "view": shapes.View,
        "choice": shapes.Choice,
        "event": shapes.Happening,
        "reason": shapes.Reason,
    },
)
