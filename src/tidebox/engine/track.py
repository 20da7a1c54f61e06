"""A track of linked spaces."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, Self, TypeVar


class Place:
    """Anywhere that a piece can stand. `onward` holds the places one step away."""

    def __init__(self, index: int, name: str, spot: Mapping[str, Any]) -> None:
        self.index: Final = index
        self.name: Final = name
        self.x: Final[int] = spot["x"]
        self.y: Final[int] = spot["y"]
        self.onward: list[Self] = []


P = TypeVar("P", bound=Place)


def steps(places: Iterable[P]) -> list[tuple[P, P]]:
    """Every step that can be taken, from one place to the next."""
    return [(here, there) for here in places for there in here.onward]


def names(places: Iterable[Place]) -> list[str]:
    return [place.name for place in places]
