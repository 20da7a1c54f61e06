"""What a game of Piratjakten can be waiting for. Plain numbers compile to the fastest code."""

from typing import Final, Literal, get_args

ROLL: Final = 0
MOVE: Final = 1
FLIP: Final = 2
CHALLENGE: Final = 3
WALK: Final = 4
HANG: Final = 5
FREE: Final = 6
UNLOCK: Final = 7
WON: Final = 8
LOST: Final = 9

PhaseName = Literal[
    "roll", "move", "flip", "challenge", "walk", "hang", "free", "unlock", "won", "lost"
]
PHASE_NAMES: Final[tuple[PhaseName, ...]] = get_args(PhaseName)
