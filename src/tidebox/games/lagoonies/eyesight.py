"""What a computer player makes of the tiles under the lenses, and how long that takes it."""

from typing import Final, final

from mypy_extensions import i64

from tidebox.engine.dice import Dice
from tidebox.games.lagoonies.shapes import Ghost, Tile
from tidebox.games.lagoonies.skills import Eyes

LOOK_ALIKES: Final[dict[Ghost, Ghost]] = {
    "maggie": "al",
    "al": "maggie",
    "lisa": "bob",
    "bob": "lisa",
    "don": "luc",
    "luc": "don",
}
# The matters on which a player has a whim. Each has its own for every tile or moment.
_SPOTTING: Final = 0
_CONFUSING: Final = 1
_HURRYING: Final = 2
PICKING: Final = 3
PULLING: Final = 4
STIRRING: Final = 5
_MATTERS: Final = 6


@final
class Eyesight:
    """Every whim is fixed by the player's seed and by what it is about, so asking twice, as a table
    does, changes nothing."""

    def __init__(self, eyes: Eyes, seed: int) -> None:
        self._eyes = eyes
        self._whims = Dice(seed)

    def whim(self, matter: i64, about: i64, below: i64) -> i64:
        return self._whims.branch(about * _MATTERS + matter).below(below)

    def spots(self, tile: Tile) -> bool:
        """Whether it notices, through a lens, a tile whose kind shows."""
        eyes = self._eyes
        chance = eyes.spots_in_view if tile["sight"] == "view" else eyes.spots_from_side
        return self.whim(_SPOTTING, tile["id"], 100) < chance

    def confuses(self, tile_id: int) -> bool:
        """Whether it takes this look-alike for the ghost that is sought."""
        return self.whim(_CONFUSING, tile_id, 100) < self._eyes.confuses

    def seconds_to_find(self, moment: int) -> float:
        eyes = self._eyes
        share = float(self.whim(_HURRYING, moment, 1 << 20)) / (1 << 20)
        return eyes.quickest_seconds + share * (eyes.slowest_seconds - eyes.quickest_seconds)
