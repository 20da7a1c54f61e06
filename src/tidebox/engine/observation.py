"""What a learning agent is shown and paid."""

from __future__ import annotations

from collections.abc import Mapping
from math import prod
from typing import Any, Final, Literal, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from tidebox.engine.game import NO_SEAT, Game, State
from tidebox.engine.outcome import Outcome

# Who can win: exactly one seat, any number of them, or the whole team or nobody.
Winners = Literal["one", "several", "team"]
# Seldom is more than one number in so many a share.
_SPARSENESS: Final = 10


@final
class Part:
    """A named run of an observation's numbers, which fills its shape row by row."""

    def __init__(self, name: str, start: i64, shape: tuple[int, ...]) -> None:
        self.name: Final = name
        self.start: Final[i64] = start
        self.shape: Final = shape
        self.size: Final[i64] = prod(shape)
        self._width: Final[i64] = shape[-1]

    def at(self, column: i64, row: i64 = 0) -> i64:
        """Where in the observation a cell lies. Every axis but the last counts towards `row`."""
        cell = row * self._width + column
        assert 0 <= column < self._width
        assert 0 <= cell < self.size
        return self.start + cell


@final
class Cells:
    """A row of numbers for each of some observations, all 0 at first.

    Nearly all end as 0 or 1, and a `vec` holds no 32-bit floats. So `ones` has a byte for each
    number, and the few `shares` between are listed apart, with their `places`.
    """

    def __init__(self, width: int, rows: int) -> None:
        self.ones: Final = vec[u8]([0] * (width * rows))
        self.places = vec[i64](capacity=width * rows // _SPARSENESS)
        self.shares = vec[float](capacity=width * rows // _SPARSENESS)
        self._width: Final[i64] = width
        self._start: i64 = 0

    def turn_to(self, row: i64) -> None:
        self._start = row * self._width

    def mark(self, place: i64, is_set: bool = True) -> None:
        self.ones[self._start + place] = u8(is_set)

    def share(self, place: i64, share: float) -> None:
        if share * (1.0 - share) == 0.0:
            self.mark(place, share == 1.0)
        else:
            self.places = append(self.places, self._start + place)
            self.shares = append(self.shares, share)

    def numbers(self) -> vec[float]:
        numbers = vec[float]([float(i64(one)) for one in self.ones])
        for n in range(len(self.places)):
            numbers[self.places[n]] = self.shares[n]
        return numbers


class Observer:
    """Turns a view into numbers and into text. `fill` makes the same numbers from a state, sooner.

    `version` goes up with any change to the layout, the actions' numbers or the rewards. The
    first `actions` of the game's actions are the decisions. `hides` is true if no view shows the
    whole position.
    """

    def __init__(
        self, game: Game, version: int, actions: int, winners: Winners, hides: bool
    ) -> None:
        self.game = game
        self.version = version
        self.actions = actions
        self.winners = winners
        self.hides = hides
        # Only for a game in which chance could follow chance for ever: see `idler`.
        self.pass_: int | None = None
        self.parts: list[Part] = []
        self.size = 0
        self._seats: Final[i64] = game.players

    def numbers(self, view: Mapping[str, Any], seat: int) -> vec[float]:
        """The parts in order. Every number is from 0 to 1."""
        cells = Cells(self.size, 1)
        self._fill_from_view(cells, view, seat)
        return cells.numbers()

    def cells(self, state: State, seat: i64) -> Cells:
        cells = Cells(self.size, 1)
        self.fill(cells, state, seat)
        return cells

    def fill(self, cells: Cells, state: State, seat: i64) -> None:
        """It may read only what the seat's view shows."""
        raise NotImplementedError

    def text(self, view: Mapping[str, Any]) -> str:
        raise NotImplementedError

    def idler(self, outcome: int, view: Mapping[str, Any]) -> int:
        """The seat, if any, whose turn this chance outcome ended, given the view after it.

        OpenSpiel has that seat play `pass_`, since its solvers never leave a loop of chance alone.
        """
        return NO_SEAT

    @property
    def loss(self) -> float:
        """The reward for losing. A team's is nothing, or it would pay a doomed team to stall."""
        if self.winners == "team":
            return 0.0
        return -1.0 / (self.game.players - 1) if self.winners == "one" else -1.0

    def rewards(self, outcome: Outcome | None) -> list[float]:
        """Each seat's reward, which comes only once the game is over."""
        if outcome is None:
            return [0.0] * self.game.players
        return [1.0 if seat in outcome.winners else self.loss for seat in range(self.game.players)]

    def progress(self, state: State, seat: int) -> float:
        """How much a seat has of what a win needs, from 0 to 1. Every seat can see it."""
        raise NotImplementedError

    def potential(self, state: State, seat: int) -> float:
        """A seat's lead over the mean of its rivals, or a team's progress, for a shaped reward.

        It is 0 once the game is over, or shaping would change which policy is best.
        """
        if state.outcome is not None:
            return 0.0
        lead, players = self.progress(state, seat), self.game.players
        if self.winners != "team":
            for other in range(players):
                if other != seat:
                    lead -= self.progress(state, other) / (players - 1)
        return lead

    def _fill_from_view(self, cells: Cells, view: Mapping[str, Any], seat: int) -> None:
        raise NotImplementedError

    def _part(self, name: str, *shape: int) -> Part:
        part = Part(name, self.size, shape)
        self.parts.append(part)
        self.size += int(part.size)
        return part

    def _row(self, other: i64, seat: i64) -> i64:
        """Seats are listed from the observing one onwards, so that one policy can sit anywhere."""
        return other - seat + self._seats * i64(other < seat)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.game,)

    def __deepcopy__(self, memo: object) -> Observer:
        return self


def index_of(name: str, names: tuple[str, ...]) -> i64:
    """Compiled, this is several times quicker than `names.index`."""
    index: i64 = 0
    while names[index] is not name and names[index] != name:
        index += 1
    return index


def listed(label: str, items: list[str]) -> str:
    """One line of an observation's text."""
    return f"{label}: {', '.join(items) or '-'}"
