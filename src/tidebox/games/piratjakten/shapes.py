"""The JSON that Piratjakten shows to seats. The page's types are generated from these."""

from typing import Literal

from typing_extensions import TypedDict

from tidebox.engine.box import Event
from tidebox.games.piratjakten.board import ChallengeName, FaceName, GearName, KindName, TokenName
from tidebox.games.piratjakten.phases import PhaseName

Status = Literal["free", "caged", "ashore", "chamber"]


class Piece(TypedDict):
    space: str | None
    status: Status
    below: bool


class Gear(TypedDict):
    lantern: int
    net: int
    cuff: int


class FaceDown(TypedDict):
    """What anybody who counts can know: the faces that are still to be found, but not where."""

    silver: dict[str, int]
    gold: dict[str, int]


class View(TypedDict):
    phase: PhaseName
    turn: int
    steps: int | None
    mover: int | None
    pieces: list[Piece]
    lives: int
    gear: Gear
    tokens: dict[str, TokenName]
    face_down: FaceDown
    lifebuoys: list[int]
    hatches_open: bool
    locked: list[bool]


class SpaceArt(TypedDict):
    name: str
    kind: KindName
    x: int
    y: int
    below: bool


class SpotArt(TypedDict):
    x: int
    y: int


class PlankArt(TypedDict):
    root: SpotArt
    lifebuoy: SpotArt
    start: str


class Scenery(TypedDict):
    spaces: list[SpaceArt]
    links: list[list[str]]
    hatches: list[list[str]]
    doors: list[str]
    planks: list[PlankArt]
    gear: Gear
    movement_die: list[int]
    challenge_die: list[ChallengeName]
    cuff_rolls: list[int]
    lives: int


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


class Rolled(Event):
    kind: Literal["rolled"]
    seat: int
    pips: int


class Moved(Event):
    kind: Literal["moved"]
    piece: int
    route: list[str]


class Fruitless(Event):
    """No piece can walk so many steps, or so many are an odd number for the storeroom."""

    kind: Literal["passed", "snored"]
    steps: int


class TokenEvent(Event):
    kind: Literal["flipped", "set-aside"]
    space: str
    face: FaceName


class Met(Event):
    kind: Literal["met"]
    piece: int
    space: str
    hazard: Literal["pirate", "plank"]


class Collected(Event):
    kind: Literal["collected"]
    gear: GearName
    space: str


class Milestone(Event):
    kind: Literal["hatches-opened", "won", "lost"]


class Challenged(Event):
    kind: Literal["challenged"]
    seat: int
    piece: int
    face: ChallengeName


class Walked(Event):
    kind: Literal["walked"]
    piece: int
    plank: int
    rescued: bool


class Caged(Event):
    kind: Literal["caged"]
    piece: int


class Hung(Event):
    kind: Literal["hung"]
    space: str
    plank: int


class Freed(Event):
    kind: Literal["freed"]
    pieces: list[int]
    space: str


class Unlocked(Event):
    kind: Literal["unlocked"]
    space: str
    door: int


Why = Literal[
    "win",
    "chamber",
    "cuff",
    "silver",
    "gold",
    "down",
    "closer",
    "wait",
    "safe",
    "least-bad",
    "rescue",
    "either",
    "lifebuoy",
    "free",
    "unlock",
]


class Reason(TypedDict):
    kind: Why


Choice = MoveChoice | PlankChoice | FreeChoice | UnlockChoice | PassChoice
Happening = (
    Rolled
    | Moved
    | Fruitless
    | TokenEvent
    | Met
    | Collected
    | Milestone
    | Challenged
    | Walked
    | Caged
    | Hung
    | Freed
    | Unlocked
)
