"""All of Penguin Plunge, gathered for the rest of Tidebox."""

from pathlib import Path
from typing import cast

from tidebox.engine.description import Description, PageTypes
from tidebox.engine.game import State
from tidebox.games.penguin_plunge import board
from tidebox.games.penguin_plunge.board.file import NAME
from tidebox.games.penguin_plunge.bots.evaluation import PenguinEvaluator
from tidebox.games.penguin_plunge.bots.levels import Child, Parent
from tidebox.games.penguin_plunge.display.presenter import PenguinPresenter
from tidebox.games.penguin_plunge.display.types import Choice, Reason, Scenery
from tidebox.games.penguin_plunge.events import PenguinEvent
from tidebox.games.penguin_plunge.lab.diagram import draw
from tidebox.games.penguin_plunge.lab.measures import PenguinStudy
from tidebox.games.penguin_plunge.lab.observation import PenguinObserver
from tidebox.games.penguin_plunge.rules import Position
from tidebox.games.penguin_plunge.setup import Setup
from tidebox.games.penguin_plunge.view import view_of
from tidebox.games.penguin_plunge.view_types import View


class PenguinPlunge(Setup):
    def start(self) -> Position:
        return Position(self).set_up()

    def _view(self, state: State, seat: int) -> View:
        return view_of(cast("Position", state))


PENGUIN_PLUNGE = Description(
    name=NAME,
    board_folder=Path(board.__file__).parent,
    open=PenguinPlunge,
    presenter=PenguinPresenter,
    page_types=PageTypes(Scenery, View, Choice, Reason, PenguinEvent),
    bots={"easy": Child, "normal": Parent},
    evaluator=PenguinEvaluator,
    study=PenguinStudy,
    diagram=draw,
    observer=PenguinObserver,
)
