"""A Piratjakten ship: its spaces, planks, tokens and dice."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, final, get_args

PLAIN: Final = 0
START: Final = 1
SILVER_SPACE: Final = 2
GOLD_SPACE: Final = 3
STOREROOM: Final = 4
CAGE: Final = 5
HATCH: Final = 6
CHAMBER: Final = 7
KindName = Literal["plain", "start", "silver", "gold", "storeroom", "cage", "hatch", "chamber"]
KIND_NAMES: Final[tuple[KindName, ...]] = get_args(KindName)

# What can lie on a space. The gear comes first, so that a face is also its place in a list of gear.
LANTERN: Final = 0
NET: Final = 1
CUFF: Final = 2
LIFEBUOY: Final = 3
SLEDGEHAMMER: Final = 4
PIRATE: Final = 5
PLANK: Final = 6
SILVER: Final = 7
GOLD: Final = 8
NOTHING: Final = 9
GearName = Literal["lantern", "net", "cuff"]
FaceName = Literal[GearName, "lifebuoy", "sledgehammer", "pirate", "plank"]
TokenName = Literal[FaceName, "silver", "gold"]
GEAR_NAMES: Final[tuple[GearName, ...]] = get_args(GearName)
FACE_NAMES: Final[tuple[FaceName, ...]] = get_args(FaceName)
TOKEN_NAMES: Final[tuple[TokenName, ...]] = get_args(TokenName)

TO_THE_PLANK: Final = 0
TO_THE_CAGE: Final = 1
ChallengeName = Literal["plank", "cage", "happy"]
CHALLENGE_NAMES: Final[tuple[ChallengeName, ...]] = get_args(ChallengeName)

SIX: Final = 6
MOST_PIECES: Final = 6
# So many must reach the chamber, and so many must stay free.
NEEDED: Final = 2


@final
class Space:
    """Anywhere that a piece can stand. `onward` holds the spaces one step away, open or not."""

    def __init__(self, index: int, name: str, kind: int, x: int, y: int) -> None:
        self.index = index
        self.name = name
        self.kind = kind
        self.x = x
        self.y = y
        self.onward: list[Space] = []
        self.below = False


@dataclass(frozen=True)
class Plank:
    """It is nailed down at `x` and `y`, and reaches out over its lifebuoy."""

    name: str
    x: int
    y: int
    lifebuoy_x: int
    lifebuoy_y: int
    start: Space


@dataclass(frozen=True)
class Board:
    """`gear` is how much of each the team needs. `silver` and `gold` count tokens by face."""

    name: str
    spaces: list[Space]
    storeroom: Space
    cage: Space
    chamber: Space
    doors: list[Space]
    planks: list[Plank]
    pieces: int
    gear: list[int]
    silver: list[int]
    gold: list[int]
    movement_die: list[int]
    challenge_die: list[int]

    def of_kind(self, kind: int) -> list[Space]:
        return [space for space in self.spaces if space.kind == kind]
