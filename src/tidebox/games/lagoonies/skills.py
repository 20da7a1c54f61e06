"""What sets the levels of computer player apart."""

from dataclasses import dataclass
from typing import Final

# When a player whom the kraken binds goes on pulling at unknown edges.
NEVER: Final = 0
ALWAYS: Final = 1
WITH_LITTLE_TO_LOSE: Final = 2
BY_THE_ODDS: Final = 3


@dataclass(frozen=True)
class Eyes:
    """How quickly and how well a player finds a ghost. The chances are percentages."""

    quickest_seconds: float
    slowest_seconds: float
    spots_in_view: int
    spots_from_side: int
    confuses: int


@dataclass(frozen=True)
class Skill:
    """`curiosity` is the percentage of unknown edges that a player bothers to pull."""

    eyes: Eyes
    # Whether it takes the hole with the most matches, or any with one.
    compares_holes: bool
    # Whether it counts edges and unseen tiles, and foresees what a pull will push away.
    plans: bool
    curiosity: int
    nerve: int


EASY: Final = Skill(Eyes(10.0, 16.0, 60, 15, 15), False, False, 40, ALWAYS)
NORMAL: Final = Skill(Eyes(4.5, 8.5, 85, 55, 5), True, False, 85, WITH_LITTLE_TO_LOSE)
STRONG: Final = Skill(Eyes(2.0, 4.0, 98, 92, 1), True, True, 100, BY_THE_ODDS)
