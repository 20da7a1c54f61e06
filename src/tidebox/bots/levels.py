"""Makes a computer player of any level for any game."""

from collections.abc import Sequence
from random import Random

from tidebox.bots.search import Search
from tidebox.engine.box import LEVELS, Bot, Json, Level, MakeBot
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.forecast import Forecaster
from tidebox.engine.game import Actions, Game
from tidebox.engine.text import fold
from tidebox.games import find_box


class RandomBot(Bot):
    """The baseline: every legal action is as likely as any other."""

    def __init__(self, whim: Random) -> None:
        self._whim = whim
        self._haste = Random(whim.getrandbits(48))

    def choose(self, view: Json, legal: Actions) -> int:
        return self._whim.choice(legal)

    def seconds_to_act(self, view: Json) -> float:
        # It varies, or the lowest seat would win every race.
        return super().seconds_to_act(view) * (0.5 + self._haste.random())


class SearchingBot(Bot):
    def __init__(self, forecaster: Forecaster, seat: int, whim: Random) -> None:
        self._forecaster = forecaster
        self._seat = seat
        self._whim = whim

    def choose(self, view: Json, legal: Actions) -> int:
        if len(legal) == 1:
            return legal[0]
        shuffled = tuple(self._whim.sample(legal, len(legal)))
        search = Search(self._forecaster, self._seat, _let_other_threads_run)
        return search.best(self._forecaster.read(view), shuffled)


def _let_other_threads_run() -> None:
    """Compiled code never gives up the GIL. Entering any interpreted function does, if asked."""


def read_level(name: object) -> Level:
    spelt = fold(name) if isinstance(name, str) else quoted(name)
    for level in LEVELS:
        if level == spelt:
            return level
    raise OptionError(f"There is no level {quoted(name)}.{suggestion(spelt, LEVELS)}")


def make_bot(game: Game, seat: int, whim: Random, level: Level) -> Bot:
    box = find_box(game.name)
    if level == "random":
        return RandomBot(whim)
    if level == "strong" and box.forecaster:
        return SearchingBot(box.forecaster(game), seat, whim)
    return box.bots[level](game, seat, whim)


def seating(levels: Sequence[Level]) -> MakeBot:
    """Makes each seat's bot, of the level listed for it."""
    return lambda game, seat, whim: make_bot(game, seat, whim, levels[seat])
