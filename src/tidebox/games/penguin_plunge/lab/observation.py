"""A view of Penguin Plunge as numbers and as text."""

from collections.abc import Mapping
from typing import Any, Final, cast, final

from mypy_extensions import i64

from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.observation import Cells, Observer, index_of, listed
from ..board.ponds import LAKE
from ..rules import Position
from ..settings import Settings
from ..view import position_from
from ..view_types import PHASES, View

_PHASES: Final[tuple[str, ...]] = PHASES


@final
class PenguinObserver(Observer):
    def __init__(self, game: Settings) -> None:
        super().__init__(game, 1, game.tables.actions.deal, "one", False)
        board, seats = game.tables.board, game.players
        self.pass_ = game.tables.actions.pass_
        self._first_roll = game.tables.actions.roll
        self._board = board
        self._settings = game
        self._ponds: i64 = len(board.ponds)
        places = len(board.ponds) + 2
        self._phase = self._part("phase", len(PHASES))
        self._turn = self._part("turn", seats)
        self._steps = self._part("steps", board.highest_roll)
        self._pick = self._part("pick", len(board.colours))
        self._colour = self._part("colour", seats, len(board.colours))
        self._standing = self._part("standing", seats, len(board.spaces))
        self._carried = self._part("carried", seats, board.per_colour + 1)
        self._goal = self._part("goal", seats, places + 1)
        self._penguins = self._part("penguins", len(board.colours), board.per_colour, places)

    def idler(self, outcome: int, view: Mapping[str, Any]) -> int:
        seen = cast("View", view)
        if outcome >= self._first_roll and seen["phase"] == "roll":
            return (seen["turn"] - 1) % self.game.players
        return NO_SEAT

    def _fill_from_view(self, cells: Cells, view: Mapping[str, Any], seat: int) -> None:
        self.fill(cells, position_from(self._settings, cast("View", view)), seat)

    def fill(self, cells: Cells, state: State, seat: i64) -> None:
        position = cast("Position", state)
        cells.mark(self._phase.at(index_of(position.phase, _PHASES)))
        cells.mark(self._turn.at(self._row(position.turn, seat)))
        if position.phase == "pick":
            cells.mark(self._pick.at(position.rolled))
        elif position.rolled:
            cells.mark(self._steps.at(position.rolled - 1))
        for penguin in range(len(position.places)):
            if position.places[penguin] >= LAKE:
                cells.mark(self._penguins.at(self._column(position.places[penguin]), penguin))
        for other in range(self._seats):
            row, wanted = self._row(other, seat), position.wanted_by(other)
            cells.mark(self._colour.at(self._settings.colour_of_seat[other], row))
            cells.mark(self._standing.at(position.standing[other], row))
            cells.mark(self._carried.at(position.carried[other], row))
            if wanted is None:
                cells.mark(self._goal.at(self._ponds + 2, row))
            elif position.places[wanted] >= LAKE:
                cells.mark(self._goal.at(self._column(position.places[wanted]), row))

    def _column(self, place: i64) -> i64:
        """The tower and the lake follow the ponds."""
        return place if place >= 0 else self._ponds - 1 - place

    def text(self, view: Mapping[str, Any]) -> str:
        seen = cast("View", view)
        rolled = seen["steps"] or seen["pick"] or ""
        lines = [f"{seen['pals'][seen['turn']]['colour']}: {seen['phase']} {rolled}".rstrip()]
        for pal in seen["pals"]:
            lines.append(f"{pal['colour']} at {pal['space']}, carrying {pal['carried']}")
        names = [*[pond.space.name for pond in self._board.ponds], "tower", "lake"]
        for name, penguins in zip(
            names, [*seen["ponds"], seen["tower"], seen["lake"]], strict=True
        ):
            lines.append(listed(name, [f"{p['colour']} {p['number']}" for p in penguins]))
        return "\n".join(lines)

    def progress(self, state: State, seat: int) -> float:
        """The penguins carried. Coming home is one step more."""
        return int(cast("Position", state).carried[seat]) / (self._board.per_colour + 1)
