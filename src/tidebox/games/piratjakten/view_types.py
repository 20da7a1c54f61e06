"""The JSON of a view of Piratjakten."""

from typing import Literal, get_args

from typing_extensions import TypedDict

from .board.parts import TokenName

Phase = Literal[
    "roll", "move", "flip", "challenge", "walk", "hang", "free", "unlock", "won", "lost"
]
PHASES: tuple[Phase, ...] = get_args(Phase)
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
    phase: Phase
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
