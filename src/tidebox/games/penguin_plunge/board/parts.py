"""A Penguin Plunge board: its spaces, ponds, colours and dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal, final

from mypy_extensions import i64

from tidebox.engine.diagram import Spot
from tidebox.engine.track import Place
from ..view_types import Penguin

Kind = Literal["plain", "action", "release", "pond", "igloo"]
Die = Literal["movement", "action"]

HIGHEST_ROLL: Final = 12
# Every board has the actions and observations of an ordinary die, whatever its own shows.
USUAL_HIGHEST: Final = 6
FIVE_MORE: Final = 5
STEPS_PER_FISH: Final = 2

# The movement die's faces are their numbers, and these two.
ACTION_PICTURE: Final = 0
BLANK_ROLL: Final = 13
MOVEMENT_FACES: Final = ["action", *[str(pips) for pips in range(1, HIGHEST_ROLL + 1)], "blank"]
# The action die's faces are the colours' indices, and these three.
RELEASE_FACE: Final = -1
FIVE_MORE_FACE: Final = -2
BLANK_FACE: Final = -3


@final
class Space(Place):
    """Anywhere that a big penguin can stand. `number` says which pond it is, or whose igloo."""

    def __init__(self, index: int, name: str, spot: Mapping[str, Any], kind: Kind) -> None:
        super().__init__(index, name, spot)
        self.kind: Final = kind
        self.is_action: Final = kind == "action"
        self.is_release: Final = kind == "release"
        self.is_pond: Final = kind == "pond"
        self.is_igloo: Final = kind == "igloo"
        self.is_track: Final = not (self.is_pond or self.is_igloo)
        self.on_bridge = False
        self.number: i64 = 0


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


@final
@dataclass(frozen=True)
class Board:
    """Little penguins are numbered colour by colour: `colour * per_colour + number - 1`."""

    name: str
    spaces: list[Space]
    ponds: list[Pond]
    colours: list[Colour]
    littles: list[Penguin]
    per_colour: int
    per_pond: int
    movement_die: list[int]
    action_die: list[int]
    # Where the lake and the tower's foot are drawn. No rule depends on these.
    lake: Spot
    lake_size: tuple[int, int]
    tower: Spot

    @property
    def penguins(self) -> int:
        return len(self.littles)

    @property
    def rolls(self) -> list[int]:
        """The movement die's faces that are numbers."""
        return [face for face in self.movement_die if face not in (ACTION_PICTURE, BLANK_ROLL)]

    @property
    def highest_roll(self) -> int:
        return max([USUAL_HIGHEST, *self.rolls])

    def penguin(self, colour: int, number: int) -> int:
        return colour * self.per_colour + number - 1

    def colour_of(self, penguin: int) -> int:
        return penguin // self.per_colour

    def action_face_name(self, face: int) -> str:
        if face == RELEASE_FACE:
            return "release"
        if face == BLANK_FACE:
            return "blank"
        return "five more" if face == FIVE_MORE_FACE else self.colours[face].name
