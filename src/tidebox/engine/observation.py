"""What a learning agent is shown and paid."""

from __future__ import annotations

from collections.abc import Mapping
from math import prod
from typing import Any, Final, Literal, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import NO_SEAT, Game, State
from tidebox.engine.outcome import Outcome

# Who can win: exactly one seat, any number of them, or the whole team or nobody.
Winners = Literal["one", "several", "team"]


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


class Observer:
    """Turns a view into numbers and into text. It never gets a state, so neither can show more.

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

    def numbers(self, view: Mapping[str, Any], seat: int) -> vec[float]:
        """The parts in order. Every number is from 0 to 1."""
        cells = vec[float]([0.0] * self.size)
        self._fill(cells, view, seat)
        return cells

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

    def _fill(self, cells: vec[float], view: Mapping[str, Any], seat: int) -> None:
        raise NotImplementedError

    def _part(self, name: str, *shape: int) -> Part:
        part = Part(name, self.size, shape)
        self.parts.append(part)
        self.size += int(part.size)
        return part

    def _row(self, other: int, seat: int) -> int:
        """Seats are listed from the observing one onwards, so that one policy can sit anywhere."""
        return (other - seat) % self.game.players

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.game,)

    def __deepcopy__(self, memo: object) -> Observer:
        return self


def listed(label: str, items: list[str]) -> str:
    """One line of an observation's text."""
    return f"{label}: {', '.join(items) or '-'}"
