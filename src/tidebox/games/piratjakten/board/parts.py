"""A Piratjakten ship: its spaces, planks, tokens and dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal, final, get_args

from tidebox.engine.diagram import Spot
from tidebox.engine.track import Place

Kind = Literal["plain", "start", "silver", "gold", "storeroom", "cage", "hatch", "chamber"]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)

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
HIGHEST_ROLL: Final = 12
MOST_PIECES: Final = 6
# So many must reach the chamber, and so many must stay free.
NEEDED: Final = 2


@final
class Space(Place):
    """`onward` holds the spaces one step away, whether or not the way is open."""

    def __init__(self, index: int, name: str, spot: Mapping[str, Any], kind: Kind) -> None:
        super().__init__(index, name, spot)
        self.kind: Final = kind
        self.below = False


@dataclass(frozen=True)
class Plank:
    """It is nailed down at its `root`, and reaches out over its lifebuoy."""

    name: str
    root: Spot
    lifebuoy: Spot
    start: Space


@dataclass(frozen=True)
class Board:
    """`gear` is how much of each the team needs. `silver` and `gold` count tokens by face.
    A blank of the `movement_die` is a nought."""

    name: str
    spaces: list[Space]
    named: dict[str, Space]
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

    @property
    def highest_roll(self) -> int:
        """Every ship has the actions and observations of an ordinary die, whatever its own."""
        return max([SIX, *self.movement_die])

    def of_kind(self, kind: Kind) -> list[Space]:
        return [space for space in self.spaces if space.kind == kind]
