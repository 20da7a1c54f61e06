"""What is wrong with a board, gathered so that its author hears of everything at once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Generic, Literal, TypeVar

from tidebox.engine.errors import FileFault

# What any board can have wrong, besides a `FileFault`. Each game adds a `Fault` of its own.
BoardFault = Literal[
    "board-length",
    "board-misplaced",
    "board-other-game",
    "board-far",
    "board-self-link",
    "board-many-links",
    "board-unreachable",
    "board-no-way-back",
    "die-no-number",
    "die-too-high",
    "board-covers",
    "board-thousands",
]
MOST_PROBLEMS: Final = 100

# The way to a value: keys of tables, and positions in lists, from 0.
Key = tuple[str | int, ...]
Fault = TypeVar("Fault", bound=str)


@dataclass(frozen=True)
class Problem:
    """A page words `code` with `values`, and marks `places`. A warning stops no game."""

    code: str
    values: Mapping[str, str | int]
    message: str
    key: Key = ()
    places: tuple[str, ...] = ()
    is_error: bool = True


class ProblemLog:
    """`limits` holds the least and the most of each number and list that has been checked."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.limits: dict[str, tuple[float, float]] = {}
        self.wrong: set[Key] = set()
        self.partly_wrong: set[Key] = set()
        # Whether some number proves that its author writes fractions with a point.
        self.has_fractions = False


class Where(Generic[Fault]):
    """One key of a board, at which problems are reported. `places` are those that it belongs to."""

    def __init__(self, found: ProblemLog, key: Key = (), places: Sequence[str] = ()) -> None:
        self.found = found
        self.key = key
        self.places = places

    def to(self, *steps: str | int) -> Where[Fault]:
        return Where(self.found, (*self.key, *steps), self.places)

    def on(self, *places: str) -> Where[Fault]:
        return Where(self.found, self.key, places)

    def __str__(self) -> str:
        steps = [f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in self.key]
        return "".join(steps).removeprefix(".")

    def is_sound(self, *steps: str | int) -> bool:
        """Whether nothing is wrong there. A check that builds on a wrong value only misleads."""
        key, found = (*self.key, *steps), self.found
        above = (key[:depth] for depth in range(1, len(key) + 1))
        return key not in found.partly_wrong and found.wrong.isdisjoint(above)

    def note_limits(self, least: float, most: float) -> None:
        self.found.limits[str(self)] = least, most

    def error(self, code: FileFault | BoardFault | Fault, text: str, **values: str | int) -> None:
        self._report(code, text, values, self.key, True)

    def warn(self, code: BoardFault, text: str, **values: str | int) -> None:
        self._report(code, text, values, self.key, False)

    def key_error(self, code: FileFault, key: str, text: str) -> None:
        """An error about one of this table's keys."""
        self._report(code, text, {"name": key}, (*self.key, key), True)

    def _report(
        self, code: str, text: str, values: dict[str, str | int], key: Key, is_error: bool
    ) -> None:
        where, found = str(self), self.found
        if is_error:
            found.wrong.add(key)
            found.partly_wrong.update(key[:depth] for depth in range(len(key)))
        message = f"{where}: {text}" if where else text[0].upper() + text[1:]
        values = {"where": where} | values
        found.problems.append(Problem(code, values, message, key, tuple(self.places), is_error))


def nowhere() -> Where[Fault]:
    """For reading a board whose problems are already known."""
    return Where(ProblemLog())
