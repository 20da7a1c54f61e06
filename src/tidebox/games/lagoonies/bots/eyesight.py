"""What a computer player makes of the tiles under the lenses, and how long that takes it."""

from typing import Final, final

from mypy_extensions import i64

from tidebox.engine.dice import Dice
from ..board.parts import Ghost
from ..view_types import Tile
from .skills import Eyes

LOOK_ALIKES: Final[dict[Ghost, Ghost]] = {
    "maggie": "al",
    "al": "maggie",
    "lisa": "bob",
    "bob": "lisa",
    "don": "luc",
    "luc": "don",
}
# The matters that a player leaves to chance. Each has its own for every tile or moment.
_SPOTTING: Final = 0
_CONFUSING: Final = 1
_HURRYING: Final = 2
PICKING: Final = 3
PULLING: Final = 4
STIRRING: Final = 5
_MATTERS: Final = 6


@final
class Eyesight:
    """Every draw is fixed by the player's seed and by what it is about, so asking twice, as a table
    does, changes nothing."""

    def __init__(self, eyes: Eyes, seed: int) -> None:
        self._eyes = eyes
        self._dice = Dice(seed)

    def draw(self, matter: i64, about: i64, below: i64) -> i64:
        return self._dice.branch(about * _MATTERS + matter).below(below)

    def spots(self, tile: Tile) -> bool:
        """Whether it notices, through a lens, a tile whose kind shows."""
        eyes = self._eyes
        chance = eyes.spots_in_view if tile["sight"] == "view" else eyes.spots_from_side
        return self.draw(_SPOTTING, tile["id"], 100) < chance

    def confuses(self, tile_id: int) -> bool:
        """Whether it takes this look-alike for the ghost that is sought."""
        return self.draw(_CONFUSING, tile_id, 100) < self._eyes.confuses

    def seconds_to_find(self, moment: int) -> float:
        eyes = self._eyes
        share = float(self.draw(_HURRYING, moment, 1 << 20)) / (1 << 20)
        return eyes.quickest_seconds + share * (eyes.slowest_seconds - eyes.quickest_seconds)
