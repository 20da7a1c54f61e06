"""All of Lagoonies, gathered for the rest of Tidebox."""

from functools import partial
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import cast

from tidebox.engine.description import Description, PageTypes
from tidebox.engine.game import State
from . import board, events
from .board.file import FORMAT, NAME
from .bots.levels import Diver
from .bots.skills import EASY, NORMAL, STRONG, TODDLER
from .display.presenter import LagoonPresenter
from .display.types import Choice, Reason, Scenery
from .lab.diagram import draw
from .lab.measures import LagoonStudy
from .lab.observation import LagoonObserver
from .lab.overlay import overlay
from .lab.secrets import LagoonSecrets
from .rules import Position, set_up
from .settings import Settings
from .view import glance_at, view_of
from .view_types import View


class Lagoonies(Settings):
    def start(self) -> Position:
        return set_up(self)

    def _view(self, state: State, seat: int) -> View:
        return view_of(cast("Position", state))

    def _glance(self, state: State, seat: int) -> View:
        return glance_at(cast("Position", state))


LAGOONIES = Description(
    name=NAME,
    board_folder=Path(board.__file__).parent,
    board_format=FORMAT,
    table_boards=("reef",),
    open=Lagoonies,
    presenter=LagoonPresenter,
    page_types=PageTypes(Scenery, View, Choice, Reason, events),
    bots={
        0: partial(Diver, TODDLER),
        "easy": partial(Diver, EASY),
        "normal": partial(Diver, NORMAL),
        "strong": partial(Diver, STRONG),
    },
    level_step=10,
    round_of=itemgetter("round"),
    is_race=attrgetter("is_race"),
    study=LagoonStudy,
    diagram=draw,
    overlay=overlay,
    observer=LagoonObserver,
    secrets=LagoonSecrets,
)
