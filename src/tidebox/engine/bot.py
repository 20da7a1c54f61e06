"""What a computer player is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import Any, Literal, get_args

from tidebox.engine.game import Actions, Game, Json, State

LevelName = Literal["random", "easy", "normal", "strong"]
LEVELS: tuple[LevelName, ...] = get_args(LevelName)
# A number is a place on the dial, from 0 to `KEENEST`.
Level = LevelName | int
KEENEST = 100
# The levels that each game has a bot for. The others are blends of the two nearest.
FIXED_POINTS: dict[int, Level] = {0: 0, 20: "easy", 60: "normal", KEENEST: "strong"}


class Bot(ABC):
    """A computer player for one seat. It is given that seat's view and nothing else.

    Public: `choose`, `seconds_to_act` and `can_play`.
    """

    # Internal: a bot that never changes a view says so, and simulations spare it a copy.
    only_reads = False

    @classmethod
    def can_play(cls, game: Game) -> bool:
        """Whether `--bot` may seat it at a game with that board, players and rules."""
        return True

    @abstractmethod
    def choose(self, view: Json, legal: Actions) -> int:
        """One of the legal actions, given what the seat sees."""

    def seconds_to_act(self, view: Json) -> float:
        """How long it seems to think at a table, so that a child can follow. In a race, the
        quickest acts first. A user's bot that leaves this as it is gets `normal`'s timing."""
        return 0.7

    def _choose_in(self, state: State, seat: int, legal: Actions) -> int:
        """Our bots of a game that hides nothing override this, and save making a view."""
        return self.choose(self._view_of(state, seat), legal)

    def _view_of(self, state: State, seat: int) -> Json:
        return state.game._glance(state, seat) if self.only_reads else state.view(seat)


# From a game, a seat and the bot's own random generator.
MakeBot = Callable[[Any, int, Random], Bot]
