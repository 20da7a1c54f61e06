"""A board as a plain diagram, for its designer.

x runs right and y runs down, in the board's own units.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from typing_extensions import TypedDict

Point = tuple[float, float]


class Spot(TypedDict):
    """A point, as a page is sent it."""

    x: float
    y: float


INK = "#2b2d42"
WHITE = "#ffffff"


@dataclass(frozen=True)
class Shape:
    """An oval, or a box with round corners. A `mark` says what kind of place it is.

    `place` is its number in the study's heat map. A shape that has none is only background.
    `full_name` is what the board's problems call it, where that is not its `name`.
    """

    at: Point
    size: Point
    fill: str
    name: str = ""
    mark: str = ""
    place: int | None = None
    is_box: bool = False
    rim: str | None = None
    full_name: str = ""


@dataclass(frozen=True)
class Link:
    """A line from one centre to another. It is drawn from edge to edge of the shapes there."""

    start: Point
    end: Point
    colour: str = "#8d99ae"
    is_one_way: bool = False


@dataclass(frozen=True)
class Picture:
    """`letter` is the height of its lettering. `key` says what each colour stands for."""

    shapes: Sequence[Shape]
    links: Sequence[Link]
    letter: float
    key: Mapping[str, str]


@dataclass(frozen=True)
class Overlay:
    """What a view shows, to lay over the board's picture in this order."""

    caption: str
    shapes: Sequence[Shape]


def in_rows(centre: Point, count: int, step: float, across: int) -> list[Point]:
    """Places for things that share a spot, in rows of at most `across`."""
    places, rows = [], ceil(count / across)
    for number in range(count):
        row, column = divmod(number, across)
        x, y = column - (min(across, count - row * across) - 1) / 2, row - (rows - 1) / 2
        places.append((centre[0] + x * step, centre[1] + y * step))
    return places
