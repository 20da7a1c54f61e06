"""What a computer player is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import Any, Literal, get_args

from tidebox.engine.game import Actions, Game, Json

Level = Literal["random", "easy", "normal", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Bot(ABC):
    """A computer player for one seat. It is given that seat's view and nothing else."""

    # Internal: a bot that never changes a view says so, and simulations spare it a copy.
    only_reads = False

    @classmethod
    def can_play(cls, game: Game) -> bool:
        """Whether `--bot` offers it for a game, with that board and number of players."""
        return True

    @abstractmethod
    def choose(self, view: Json, legal: Actions) -> int:
        """One of the legal actions, given what the seat sees."""

    def seconds_to_act(self, view: Json) -> float:
        """How long it seems to think at a table, so that a child can follow."""
        return 0.7


# From a game, a seat and the bot's own random generator.
MakeBot = Callable[[Any, int, Random], Bot]
