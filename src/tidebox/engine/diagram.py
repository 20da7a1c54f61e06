"""A board as a plain diagram, for its designer.

x runs right and y runs down, in the board's own units.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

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
    """

    at: Point
    size: Point
    fill: str
    name: str = ""
    mark: str = ""
    place: int | None = None
    is_box: bool = False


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
