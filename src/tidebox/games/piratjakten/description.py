"""All of Piratjakten, gathered for the rest of Tidebox."""

from pathlib import Path
from typing import cast

from tidebox.engine.description import Description, PageTypes
from tidebox.engine.game import State
from . import board, events
from .board.file import FORMAT, NAME
from .bots.evaluation import PirateEvaluator
from .bots.levels import Child, Parent, Toddler
from .display.presenter import PiratePresenter
from .display.types import Choice, Reason, Scenery
from .lab.diagram import draw
from .lab.measures import PirateStudy
from .lab.observation import PirateObserver
from .lab.overlay import overlay
from .quick_calls import QuickPosition
from .rules import Position
from .settings import Settings
from .view import view_of
from .view_types import View


class Piratjakten(Settings):
    def start(self) -> Position:
        return QuickPosition(self).set_up()

    def _view(self, state: State, seat: int) -> View:
        return view_of(cast("Position", state))


PIRATJAKTEN = Description(
    name=NAME,
    board_folder=Path(board.__file__).parent,
    board_format=FORMAT,
    table_boards=("junk",),
    open=Piratjakten,
    presenter=PiratePresenter,
    page_types=PageTypes(Scenery, View, Choice, Reason, events),
    bots={0: Toddler, "easy": Child, "normal": Parent},
    evaluator=PirateEvaluator,
    table_level="normal",
    browser_share=0.12,
    study=PirateStudy,
    diagram=draw,
    overlay=overlay,
    observer=PirateObserver,
)
