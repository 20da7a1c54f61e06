"""All of Lagoonies, gathered for the rest of Tidebox."""

from functools import partial
from pathlib import Path
from typing import cast

from tidebox.engine.description import Description, PageTypes
from tidebox.engine.game import State
from tidebox.games.lagoonies import board
from tidebox.games.lagoonies.board.file import NAME
from tidebox.games.lagoonies.bots.levels import Diver
from tidebox.games.lagoonies.bots.skills import EASY, NORMAL, STRONG
from tidebox.games.lagoonies.display.presenter import LagoonPresenter
from tidebox.games.lagoonies.display.types import Choice, Reason, Scenery
from tidebox.games.lagoonies.events import LagoonEvent
from tidebox.games.lagoonies.lab.diagram import draw
from tidebox.games.lagoonies.lab.measures import LagoonStudy
from tidebox.games.lagoonies.lab.observation import LagoonObserver
from tidebox.games.lagoonies.rules import Position, set_up
from tidebox.games.lagoonies.setup import Setup
from tidebox.games.lagoonies.view import glance_at, view_of
from tidebox.games.lagoonies.view_types import View


class Lagoonies(Setup):
    def start(self) -> Position:
        return set_up(self)

    def _view(self, state: State, seat: int) -> View:
        return view_of(cast("Position", state))

    def _glance(self, state: State, seat: int) -> View:
        return glance_at(cast("Position", state))


LAGOONIES = Description(
    name=NAME,
    board_folder=Path(board.__file__).parent,
    open=Lagoonies,
    presenter=LagoonPresenter,
    page_types=PageTypes(Scenery, View, Choice, Reason, LagoonEvent),
    bots={
        "easy": partial(Diver, EASY),
        "normal": partial(Diver, NORMAL),
        "strong": partial(Diver, STRONG),
    },
    study=LagoonStudy,
    diagram=draw,
    observer=LagoonObserver,
)
