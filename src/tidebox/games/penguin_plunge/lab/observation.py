"""A view of Penguin Plunge as numbers and as text."""

from collections.abc import Mapping
from typing import Any, cast

from librt.vecs import vec

from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.observation import Observer, listed
from ..rules import Position
from ..settings import Settings
from ..view_types import PHASES, Penguin, View


class PenguinObserver(Observer):
    def __init__(self, game: Settings) -> None:
        super().__init__(game, 1, game.tables.actions.deal, "one", False)
        board, seats = game.tables.board, game.players
        self.pass_ = game.tables.actions.pass_
        self._first_roll = game.tables.actions.roll
        self._board = board
        self._spaces = {space.name: space.index for space in board.spaces}
        self._colours = {colour.name: index for index, colour in enumerate(board.colours)}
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

    def _fill(self, cells: vec[float], view: Mapping[str, Any], seat: int) -> None:
        seen = cast("View", view)
        cells[self._phase.at(PHASES.index(seen["phase"]))] = 1.0
        cells[self._turn.at(self._row(seen["turn"], seat))] = 1.0
        if steps := seen["steps"]:
            cells[self._steps.at(steps - 1)] = 1.0
        if pick := seen["pick"]:
            cells[self._pick.at(self._colours[pick])] = 1.0
        places = [*seen["ponds"], seen["tower"], seen["lake"]]
        place_of = [-1] * self._board.penguins
        for place, penguins in enumerate(places):
            for penguin in penguins:
                index = self._index(penguin)
                place_of[index] = place
                cells[self._penguins.at(place, index)] = 1.0
        for other, pal in enumerate(seen["pals"]):
            row, wanted = self._row(other, seat), pal["wants"]
            cells[self._colour.at(self._colours[pal["colour"]], row)] = 1.0
            cells[self._standing.at(self._spaces[pal["space"]], row)] = 1.0
            cells[self._carried.at(pal["carried"], row)] = 1.0
            goal = len(places) if wanted is None else place_of[self._index(wanted)]
            if goal >= 0:
                cells[self._goal.at(goal, row)] = 1.0

    def _index(self, penguin: Penguin) -> int:
        return self._board.penguin(self._colours[penguin["colour"]], penguin["number"])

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
