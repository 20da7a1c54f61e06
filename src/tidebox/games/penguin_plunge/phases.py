"""What a game of Penguin Plunge can be waiting for. Plain numbers compile to the fastest code."""

from typing import Final, Literal, get_args

DEAL: Final = 0
ROLL: Final = 1
MOVE: Final = 2
ACTION_ROLL: Final = 3
MOVE_FIVE: Final = 4
PICK: Final = 5
PULL: Final = 6
PLACE: Final = 7
OVER: Final = 8

PhaseName = Literal[
    "deal", "roll", "move", "action-roll", "move-five", "pick", "pull", "place", "over"
]
PHASE_NAMES: Final[tuple[PhaseName, ...]] = get_args(PhaseName)
