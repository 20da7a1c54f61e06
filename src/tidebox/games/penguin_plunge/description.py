"""All of Penguin Plunge, gathered for the rest of Tidebox."""

from pathlib import Path
from typing import cast

from tidebox.engine.description import Description, PageTypes
from tidebox.engine.game import State
from . import board, events
from .board.file import FORMAT, NAME
from .bots.evaluation import PenguinEvaluator
from .bots.levels import Child, Parent, Toddler
from .display.presenter import PenguinPresenter
from .display.types import Choice, Reason, Scenery
from .lab.diagram import draw
from .lab.measures import PenguinStudy
from .lab.observation import PenguinObserver
from .lab.overlay import overlay
from .rules import Position
from .settings import Settings
from .view import view_of
from .view_types import View


class PenguinPlunge(Settings):
    def start(self) -> Position:
        return Position(self).set_up()

    def _view(self, state: State, seat: int) -> View:
        return view_of(cast("Position", state))


PENGUIN_PLUNGE = Description(
    name=NAME,
    board_folder=Path(board.__file__).parent,
    board_format=FORMAT,
    table_boards=("bays",),
    open=PenguinPlunge,
    presenter=PenguinPresenter,
    page_types=PageTypes(Scenery, View, Choice, Reason, events),
    bots={0: Toddler, "easy": Child, "normal": Parent},
    evaluator=PenguinEvaluator,
    browser_share=0.5,
    study=PenguinStudy,
    diagram=draw,
    overlay=overlay,
    observer=PenguinObserver,
)
