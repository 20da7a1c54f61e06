"""What a game of Lagoonies can be waiting for. Plain numbers compile to the fastest code."""

from typing import Final, get_args

from tidebox.games.lagoonies.shapes import PhaseName

DEAL: Final = 0
ROLL: Final = 1
TURNING: Final = 2
JOSTLE: Final = 3
SEARCH: Final = 4
LIFT: Final = 5
FISH: Final = 6
OVER: Final = 7

PHASE_NAMES: Final[tuple[PhaseName, ...]] = get_args(PhaseName)
