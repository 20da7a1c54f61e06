"""Makes a computer player of any level for any game."""

import sys
from random import Random

from tidebox.bots.search import Search
from tidebox.engine.bot import LEVELS, Bot, Level
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.evaluation import Evaluator
from tidebox.engine.game import Actions, Game, Json
from tidebox.engine.text import fold
from tidebox.games import find_game

IN_BROWSER = sys.platform == "emscripten"


class RandomBot(Bot):
    """The baseline: every legal action is as likely as any other."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._haste = Random(rng.getrandbits(48))

    def choose(self, view: Json, legal: Actions) -> int:
        return self._rng.choice(legal)

    def seconds_to_act(self, view: Json) -> float:
        # It varies, or the lowest seat would win every race.
        return super().seconds_to_act(view) * (0.5 + self._haste.random())


class SearchingBot(Bot):
    def __init__(self, evaluator: Evaluator, seat: int, rng: Random) -> None:
        self._evaluator = evaluator
        self._seat = seat
        self._rng = rng

    def choose(self, view: Json, legal: Actions) -> int:
        if len(legal) == 1:
            return legal[0]
        shuffled = tuple(self._rng.sample(legal, len(legal)))
        search = Search(self._evaluator, self._seat, _let_other_threads_run)
        return search.best(self._evaluator.read(view), shuffled)


def _let_other_threads_run() -> None:
    """Compiled code never gives up the GIL. Entering any interpreted function does, if asked."""


def read_level(name: object) -> Level:
    spelt = fold(name) if isinstance(name, str) else quoted(name)
    for level in LEVELS:
        if level == spelt:
            return level
    raise OptionError(f"There is no level {quoted(name)}.{suggestion(spelt, LEVELS)}")


def searches(game: Game, level: Level) -> bool:
    """Whether `make_bot` gives a bot that looks ahead, and so may think for seconds."""
    return level == "strong" and find_game(game.name).evaluator is not None


def make_bot(game: Game, seat: int, rng: Random, level: Level) -> Bot:
    description = find_game(game.name)
    if level == "random":
        return RandomBot(rng)
    if description.evaluator and searches(game, level):
        evaluator = description.evaluator(game)
        if IN_BROWSER:
            evaluator.work = round(evaluator.work * description.browser_share)
        return SearchingBot(evaluator, seat, rng)
    return description.bots[level](game, seat, rng)
