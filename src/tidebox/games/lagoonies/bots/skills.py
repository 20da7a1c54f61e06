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
    eyes: Eyes
    # Whether it takes the hole with the most matches, or any with one.
    compares_holes: bool
    # Whether it also counts a hole's edges, and thinks about which lens to lift first.
    plans: bool
    # The drag steps for which it stirs a hole that shows no match, which only hides more.
    rummages: int
    # The percentage of unknown edges that it bothers to pull.
    curiosity: int
    nerve: int


TODDLER: Final = Skill(
    Eyes(12.5, 20.0, spots_in_view=45, spots_from_side=8, confuses=25),
    compares_holes=False,
    plans=False,
    rummages=8,
    curiosity=30,
    nerve=ALWAYS,
)
EASY: Final = Skill(
    Eyes(10.0, 16.0, spots_in_view=60, spots_from_side=15, confuses=15),
    compares_holes=False,
    plans=False,
    rummages=8,
    curiosity=45,
    nerve=ALWAYS,
)
NORMAL: Final = Skill(
    Eyes(3.5, 9.0, spots_in_view=88, spots_from_side=60, confuses=5),
    compares_holes=True,
    plans=False,
    rummages=0,
    curiosity=90,
    nerve=WITH_LITTLE_TO_LOSE,
)
STRONG: Final = Skill(
    Eyes(2.0, 5.0, spots_in_view=98, spots_from_side=90, confuses=1),
    compares_holes=True,
    plans=True,
    rummages=0,
    curiosity=100,
    nerve=BY_THE_ODDS,
)
