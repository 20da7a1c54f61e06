"""A user's own bot: finding its code, and reporting its slips under its name."""

import importlib
import importlib.machinery
import inspect
import operator
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from copy import copy
from functools import cache, partial
from pathlib import Path
from random import Random
from types import ModuleType, TracebackType
from typing import SupportsIndex

from tidebox.bots.levels import make_bot
from tidebox.engine.bot import Bot, MakeBot
from tidebox.engine.errors import IllegalAction, OptionError, TideboxError, quoted, suggestion
from tidebox.engine.game import Actions, Game, Json
from tidebox.games import GAMES, find_game, open_game

# A level, `FILE.py:Class`, `module:Class`, a class or function that makes a bot, or a bot.
SeatSpec = str | int | Callable[..., Bot] | Bot
# An error is blamed on the first line outside this package.
_OURS = f"{Path(__file__).parents[1]}{os.sep}"


def is_own(spec: object) -> bool:
    """Whether it is meant as a user's bot, and not as a level."""
    if isinstance(spec, str):
        return ":" in spec or spec.strip().endswith(".py")
    return not isinstance(spec, SupportsIndex | float)


def read_own(spec: object) -> tuple[str, MakeBot]:
    """The name and the maker of a bot, of its class or factory, or of `FILE.py:Class`."""
    own = imported(spec) if isinstance(spec, str) else spec
    named = own.func if isinstance(own, partial) else own
    name = getattr(named, "__name__", type(named).__name__)
    if not isinstance(own, Bot) and not callable(own):
        raise OptionError(f"A seat takes a level or a tidebox.Bot, not {quoted(own)}.")
    if isinstance(own, Bot) or not _takes_a_seat(own):
        own = partial(_without_a_seat, own)
    return name, partial(_Guest, name, own)


def sets_timing(spec: object) -> bool:
    """Whether a bot or its class has a `seconds_to_act` of its own. A factory does not tell."""
    own = imported(spec) if isinstance(spec, str) else spec
    return _is_timed(own.func if isinstance(own, partial) else own)


def _is_timed(bot: object) -> bool:
    timing = getattr(bot, "seconds_to_act", None)
    return getattr(timing, "__func__", timing) not in (None, Bot.seconds_to_act)


def can_play(spec: str, game: Game) -> bool:
    own = imported(spec)
    with Blaming(f"{spec} cannot tell what it plays", OptionError):
        return bool(getattr(own, "can_play", Bot.can_play)(game))


def games_for(spec: str) -> list[str]:
    """The games that it can play on some built-in board. With none, it may be meant for any."""
    read_own(spec)
    names = [name for name in GAMES if any(can_play(spec, game) for game in _set_ups(name))]
    return names or list(GAMES)


def _set_ups(name: str) -> Iterator[Game]:
    others = find_game(name).other_boards().values()
    for board in None, *(file.read_text(encoding="utf-8") for file in others):
        offer = open_game(name, board, {}).offer
        for players in range(offer.fewest_players, len(offer.colours) + 1):
            yield open_game(name, board, {"players": players})


def _without_a_seat(own: Bot | Callable[[], Bot], *seating: object) -> Bot:
    return own if isinstance(own, Bot) else own()


def _takes_a_seat(make: Callable[..., Bot]) -> bool:
    """Whether it is made from `(game, seat, rng)`, rather than from nothing."""
    try:
        inspect.signature(make).bind()
    except (TypeError, ValueError):
        return True
    return False


def imported(spec: str) -> object:
    if spec.strip().lower().endswith(".py"):
        raise OptionError(f"Name the class too, as in {spec.strip()}:MyBot.")
    where, _, name = (part.strip() for part in spec.rpartition(":"))
    is_file = where.lower().endswith(".py")
    if is_file and not Path(where).expanduser().is_file():
        raise OptionError(f"There is no file {quoted(where)}.")
    with Blaming(f"{where} cannot be loaded", OptionError):
        module = _run(Path(where).expanduser().resolve()) if is_file else _import(where)
    if not hasattr(module, name):
        classes = [
            key for key, value in vars(module).items() if {"choose", "can_play"} & {*dir(value)}
        ]
        raise OptionError(f"{where} has no {quoted(name)}.{suggestion(name, classes)}")
    return getattr(module, name)


def _import(name: str) -> ModuleType:
    _search_too(Path.cwd())
    return importlib.import_module(name)


@cache
def _run(file: Path) -> ModuleType:
    import cloudpickle

    _search_too(file.parent)
    name = f"_tidebox_bot_{len(sys.modules)}"
    loader = importlib.machinery.SourceFileLoader(name, str(file))
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    loader.exec_module(module)
    # Workers get its code, so that a cluster needs no copy of the file.
    cloudpickle.register_pickle_by_value(module)
    return module


def _search_too(folder: Path) -> None:
    """Let a bot import its neighbours, as it could if Python ran it."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


class Blaming(AbstractContextManager[None]):
    """Turns whatever a user's code raises into an error that says where it happened."""

    def __init__(self, what: str, error: type[TideboxError] = TideboxError) -> None:
        self._what = what
        self._error = error

    def __exit__(
        self, kind: object, cause: BaseException | None, trace: TracebackType | None
    ) -> None:
        if not isinstance(cause, Exception | SystemExit):
            return
        where = ""
        for frame in reversed(traceback.extract_tb(trace)):
            if not frame.filename.startswith(_OURS) and "importlib" not in frame.filename:
                # Code that was sent to a worker has lost its file's name.
                file = frame.name if frame.filename.startswith("<") else frame.filename
                where = f" ({file}, line {frame.lineno})"
        raise self._error(f"{self._what}: {type(cause).__name__}: {cause}{where}") from cause


class _Guest(Bot):
    """A user's bot, whose every slip is reported under its name.

    It has `normal`'s timing unless it sets its own, or it would win every race by doing nothing.
    """

    def __init__(self, name: str, make: MakeBot, game: Game, seat: int, rng: Random) -> None:
        self._who = f"{name} in seat {seat}"
        self._blaming = Blaming(f"{self._who} failed")
        with self._blaming:
            self._bot = make(game, seat, rng)
            is_timed = _is_timed(self._bot)
        self._timer = self._bot if is_timed else make_bot(game, seat, copy(rng), "normal")

    def choose(self, view: Json, legal: Actions) -> int:
        if len(legal) == 1:
            return legal[0]
        with self._blaming:
            action = self._bot.choose(view, legal)
        with suppress(TypeError):
            if (number := operator.index(action)) in legal:
                return number
        raise IllegalAction(f"{self._who} chose {quoted(action)}, not one of {list(legal)}.")

    def seconds_to_act(self, view: Json) -> float:
        with self._blaming:
            return float(self._timer.seconds_to_act(view))
