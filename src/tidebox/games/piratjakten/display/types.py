"""The JSON of Piratjakten's scenery, choices and reasons."""

from typing import Literal

from typing_extensions import TypedDict

from tidebox.engine.diagram import Spot
from ..board.parts import ChallengeName, FaceName, Kind
from ..view_types import Gear


class SpaceArt(TypedDict):
    name: str
    kind: Kind
    x: int
    y: int
    below: bool


class PlankArt(TypedDict):
    root: Spot
    lifebuoy: Spot
    start: str


class Scenery(TypedDict):
    spaces: list[SpaceArt]
    links: list[list[str]]
    hatches: list[list[str]]
    doors: list[str]
    planks: list[PlankArt]
    gear: Gear
    faces: list[FaceName]
    movement_die: list[int]
    challenge_die: list[ChallengeName]
    cuff_rolls: list[int]
    lives: int
    pieces: int
    plank_tokens_stay: bool
    six_frees_all: bool
    six_also_moves: bool
    # Those that a head start hangs under the planks.
    extra_lifebuoys: int


Meets = Literal["nothing", "token", "pirate", "plank", "cage", "cuff", "chamber"]


class MoveChoice(TypedDict):
    kind: Literal["move"]
    piece: int
    route: list[str]
    meets: Meets
    gains: bool
    nearer: bool


class PlankChoice(TypedDict):
    kind: Literal["walk", "hang"]
    plank: int


class FreeChoice(TypedDict):
    kind: Literal["free"]
    space: str


class UnlockChoice(TypedDict):
    kind: Literal["unlock"]
    door: int


class PassChoice(TypedDict):
    kind: Literal["pass"]


Why = Literal[
    "win",
    "chamber",
    "cuff",
    "silver",
    "gold",
    "find-lifebuoy",
    "down",
    "closer",
    "wait",
    "safe",
    "least-bad",
    "worth-it",
    "rescue",
    "either",
    "lifebuoy",
    "free",
    "unlock",
]


class Reason(TypedDict):
    kind: Why


Choice = MoveChoice | PlankChoice | FreeChoice | UnlockChoice | PassChoice
