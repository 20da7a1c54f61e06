"""A Penguin Plunge board: its spaces, ponds, colours and dice."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

PLAIN: Final = 0
ACTION: Final = 1
RELEASE: Final = 2
POND: Final = 3
IGLOO: Final = 4
KIND_NAMES: Final = ("plain", "action", "release", "pond", "igloo")

# The movement die's faces are their numbers, and this one.
ACTION_PICTURE: Final = 0
# The action die's faces are the colours' indices, and these two.
RELEASE_FACE: Final = -1
FIVE_MORE_FACE: Final = -2

HIGHEST_ROLL: Final = 6
FIVE_MORE: Final = 5


@final
class Space:
    """Anywhere that a big penguin can stand. `onward` holds the spaces one step away."""

    def __init__(self, index: int, name: str, kind: int, x: int, y: int) -> None:
        self.index = index
        self.name = name
        self.kind: Final[i64] = kind
        self.x = x
        self.y = y
        self.onward: list[Space] = []
        self.on_bridge = False
        # Which pond this is, or whose igloo.
        self.number = 0

    @property
    def is_track(self) -> bool:
        return self.kind < POND


@dataclass(frozen=True)
class Pond:
    space: Space
    entrance: Space
    exit: Space


@dataclass(frozen=True)
class Colour:
    name: str
    paint: str
    igloo: Space


@dataclass(frozen=True)
class Scenery:
    """Where the lake and the tower's foot are drawn. No rule depends on it."""

    lake_x: int
    lake_y: int
    lake_width: int
    lake_height: int
    tower_x: int
    tower_y: int


@final
@dataclass(frozen=True)
class Board:
    """Little penguins are numbered colour by colour: `colour * per_colour + number - 1`."""

    name: str
    spaces: list[Space]
    ponds: list[Pond]
    colours: list[Colour]
    per_colour: int
    per_pond: int
    movement_die: list[int]
    action_die: list[int]
    scenery: Scenery

    @property
    def penguins(self) -> int:
        return len(self.colours) * self.per_colour

    def penguin(self, colour: int, number: int) -> int:
        return colour * self.per_colour + number - 1

    def colour_of(self, penguin: int) -> int:
        return penguin // self.per_colour

    def number_of(self, penguin: int) -> int:
        return penguin % self.per_colour + 1

    def action_face_name(self, face: int) -> str:
        if face == RELEASE_FACE:
            return "release"
        return "five more" if face == FIVE_MORE_FACE else self.colours[face].name
