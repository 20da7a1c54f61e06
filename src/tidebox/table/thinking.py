"""A table's bots. One that searches thinks wherever slow work runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from tidebox.bots.levels import make_bot, searches
from tidebox.engine.bot import Bot, Level
from tidebox.engine.game import Actions, Game, Json
from tidebox.table.slow_work import Effort

# Beyond so many in one interpreter, those idle longest start afresh. Each board's bots keep its
# tables alive, which may be megabytes.
_MOST_BOARDS, _MOST_BOTS_TO_A_BOARD = 48, 512


@dataclass(frozen=True)
class Thinker(Bot):
    """Stands in for a bot that searches, and is light to send. The bot itself is made where it
    first chooses and stays there, with its tables and all that it remembers of the game."""

    game: Game = field(compare=False)
    seat: int
    level: Level
    seed: int

    def choose(self, view: Json, legal: Actions) -> int:
        return _bots_on(self.game.board_source)(self).choose(view, legal)


def seat_bot(game: Game, seat: int, level: Level, seed: int) -> Bot:
    if searches(game, level):
        return Thinker(game, seat, level, seed)
    return make_bot(game, seat, Random(seed), level)


def effort_of(bot: Bot) -> Effort:
    """Any other bot takes no longer than it does to ask a person."""
    return Effort.to_search(bot.game, bot.seed) if isinstance(bot, Thinker) else Effort(0)


@lru_cache(_MOST_BOARDS)
def _bots_on(board: str) -> Callable[[Thinker], Bot]:
    return lru_cache(_MOST_BOTS_TO_A_BOARD)(_bot_of)


def _bot_of(thinker: Thinker) -> Bot:
    return make_bot(thinker.game, thinker.seat, Random(thinker.seed), thinker.level)
