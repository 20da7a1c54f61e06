"""The levels as a dial from 0 to 100, and the bot that plays between two of its fixed points."""

from collections.abc import Callable
from random import Random

from tidebox.engine.bot import FIXED_POINTS, KEENEST, Bot, Level
from tidebox.engine.game import Actions, Game, Json
from tidebox.games import find_game

_PLACES = {level: place for place, level in FIXED_POINTS.items()}


def place_of(level: Level) -> int:
    """Its number. `random` is off the dial, below 0."""
    return level if isinstance(level, int) else _PLACES.get(level, -1)


def level_at(place: int) -> Level:
    """A level that has a name goes by it."""
    return FIXED_POINTS.get(place, place)


def gentler(game: Game, level: Level) -> Level | None:
    """The next level down that a player would notice, if there is one."""
    return next((level_at(at) for at in _notches(game)[::-1] if at < place_of(level)), None)


def keener(game: Game, level: Level) -> Level | None:
    return next((level_at(at) for at in _notches(game) if at > place_of(level)), None)


def _notches(game: Game) -> range:
    return range(0, KEENEST + 1, find_game(game.name).level_step)


class Blend(Bot):
    """Has good moments and bad: it plays as the keener bot for a `share` of its choices, or of the
    rounds if there is a `round_of`. So its only slips are ones that the gentler bot makes."""

    def __init__(
        self,
        bots: tuple[Bot, Bot],
        share: float,
        round_of: Callable[[Json], int] | None,
        rng: Random,
    ) -> None:
        self.only_reads = all(bot.only_reads for bot in bots)
        self._bots = bots
        self._share = share
        self._round_of = round_of
        self._moods = Random(rng.getrandbits(62))
        self._choices = 0
        self._moment = -1
        self._is_keen = False

    def choose(self, view: Json, legal: Actions) -> int:
        bot = self._now(view)
        self._choices += 1
        return bot.choose(view, legal)

    def seconds_to_act(self, view: Json) -> float:
        return self._now(view).seconds_to_act(view)

    def _now(self, view: Json) -> Bot:
        moment = self._round_of(view) if self._round_of else self._choices
        if moment != self._moment:
            self._moment, self._is_keen = moment, self._moods.random() < self._share
        return self._bots[self._is_keen]
