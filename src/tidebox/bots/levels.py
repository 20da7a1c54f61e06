"""Makes a computer player of any level for any game."""

import sys
from itertools import pairwise
from random import Random

from tidebox.bots.dial import Blend, level_at, place_of
from tidebox.bots.search import Search
from tidebox.engine.bot import FIXED_POINTS, KEENEST, LEVELS, Bot, Level
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.evaluation import Evaluator
from tidebox.engine.game import Actions, Game, Json
from tidebox.engine.options import read_number
from tidebox.engine.text import fold
from tidebox.games import find_game

IN_BROWSER = sys.platform == "emscripten"
# A bot's first few good moments gain the most, so their share starts slowly.
EASING = 1.1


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


def read_level(given: object) -> Level:
    """Accept a name, a number, or the spelling of a number on a command line."""
    spelt = fold(given) if isinstance(given, str) else quoted(given)
    for level in LEVELS:
        if level == spelt:
            return level
    try:
        return level_at(read_number("level", given, 0, KEENEST))
    except OptionError:
        hint = suggestion(spelt, [*LEVELS, f"or a whole number from 0 to {KEENEST}"])
        raise OptionError(f"There is no level {quoted(given)}.{hint}") from None


def searches(game: Game, level: Level) -> bool:
    """Whether `make_bot` gives a bot that looks ahead, and so may think for seconds."""
    return place_of(level) > place_of("normal") and find_game(game.name).evaluator is not None


def make_bot(game: Game, seat: int, rng: Random, level: Level) -> Bot:
    if level == "random":
        return RandomBot(rng)
    if not isinstance(level, int):
        return _fixed_bot(game, seat, rng, level)
    if level in FIXED_POINTS:
        return _fixed_bot(game, seat, rng, FIXED_POINTS[level])
    low, high = next(ends for ends in pairwise(FIXED_POINTS) if level < ends[1])
    gentle, keen = (_fixed_bot(game, seat, rng, FIXED_POINTS[end]) for end in (low, high))
    share = ((level - low) / (high - low)) ** EASING
    return Blend((gentle, keen), share, find_game(game.name).round_of, rng)


def _fixed_bot(game: Game, seat: int, rng: Random, level: Level) -> Bot:
    description = find_game(game.name)
    if description.evaluator and level == "strong":
        evaluator = description.evaluator(game)
        if IN_BROWSER:
            evaluator.work = round(evaluator.work * description.browser_share)
        return SearchingBot(evaluator, seat, rng)
    return description.bots[level](game, seat, rng)
