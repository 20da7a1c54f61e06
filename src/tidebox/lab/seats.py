"""Who sits at a simulated table: one of our levels, or a user's own bot."""

import importlib
import importlib.machinery
import inspect
import operator
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from random import Random
from types import ModuleType, TracebackType
from typing import TypeGuard

from tidebox.bots.levels import make_bot, read_level
from tidebox.engine.bot import Bot, MakeBot
from tidebox.engine.errors import IllegalAction, OptionError, TideboxError, quoted, suggestion
from tidebox.engine.game import Actions, Game, Json

# A level, `FILE.py:Class`, `module:Class`, a class or function that makes a bot, or a bot.
SeatSpec = str | Callable[..., Bot] | Bot


@dataclass(frozen=True)
class Player:
    """Two seats hold the same player if, and only if, they have the same name."""

    name: str
    make: MakeBot
    is_random: bool = False


def read_seats(seats: SeatSpec | Sequence[SeatSpec]) -> tuple[Player, ...]:
    if isinstance(seats, str):
        seats = seats.split(",")
    given = seats if isinstance(seats, Sequence) else [seats]
    read = [(spec.strip() if isinstance(spec, str) else spec, _read_seat(spec)) for spec in given]
    return tuple(replace(player, name=_told_apart(spec, player, read)) for spec, player in read)


def seat_bot(players: Sequence[Player]) -> MakeBot | None:
    """Makes each seat's bot. A table of random players needs none."""
    if all(player.is_random for player in players):
        return None
    return lambda game, seat, rng: players[seat].make(game, seat, rng)


def _told_apart(spec: object, player: Player, table: Sequence[tuple[object, Player]]) -> str:
    """Different bots of one name go by their file, or else by a number."""
    namesakes: list[object] = []
    for other, seated in table:
        if seated.name == player.name and not any(_is_same(other, seen) for seen in namesakes):
            namesakes.append(other)
    if len(namesakes) == 1 or _is_level(spec):
        return player.name
    if isinstance(spec, str):
        return spec
    return f"{player.name} {1 + [_is_same(spec, other) for other in namesakes].index(True)}"


def _is_same(spec: object, other: object) -> bool:
    return spec is other or (isinstance(spec, str) and spec == other)


def _is_level(spec: object) -> TypeGuard[str]:
    return isinstance(spec, str) and ":" not in spec


def _read_seat(spec: object) -> Player:
    if _is_level(spec):
        if spec.strip().endswith(".py"):
            raise OptionError(f"Name the class too, as in {spec.strip()}:MyBot.")
        level = read_level(spec)
        return Player(level, partial(make_bot, level=level), level == "random")
    own = _imported(spec) if isinstance(spec, str) else spec
    named = own.func if isinstance(own, partial) else own
    name = getattr(named, "__name__", type(named).__name__)
    if isinstance(own, Bot):
        return Player(name, partial(_Guest, name, lambda *_: own))
    if not callable(own):
        raise OptionError(f"A seat takes a level or a tidebox.Bot, not {quoted(own)}.")
    return Player(name, partial(_Guest, name, own if _takes_a_seat(own) else lambda *_: own()))


def _takes_a_seat(make: Callable[..., Bot]) -> bool:
    """Whether it is made from `(game, seat, rng)`, rather than from nothing."""
    try:
        inspect.signature(make).bind()
    except (TypeError, ValueError):
        return True
    return False


def _imported(spec: str) -> object:
    where, _, name = (part.strip() for part in spec.rpartition(":"))
    is_file = where.lower().endswith(".py")
    if is_file and not Path(where).expanduser().is_file():
        raise OptionError(f"There is no file {quoted(where)}.")
    with _Blaming(f"{where} cannot be loaded", OptionError):
        module = _run(Path(where).expanduser().resolve()) if is_file else _import(where)
    if not hasattr(module, name):
        classes = [key for key, value in vars(module).items() if hasattr(value, "choose")]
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


class _Blaming(AbstractContextManager[None]):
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
            if frame.filename != __file__ and "importlib" not in frame.filename:
                # Code that was sent to a worker has lost its file's name.
                file = frame.name if frame.filename.startswith("<") else frame.filename
                where = f" ({file}, line {frame.lineno})"
        raise self._error(f"{self._what}: {type(cause).__name__}: {cause}{where}") from cause


class _Guest(Bot):
    """A user's bot, whose every slip is reported under its name."""

    def __init__(self, name: str, make: MakeBot, game: Game, seat: int, rng: Random) -> None:
        self._who = f"{name} in seat {seat}"
        self._blaming = _Blaming(f"{self._who} failed")
        with self._blaming:
            self._bot = make(game, seat, rng)

    def choose(self, view: Json, legal: Actions) -> int:
        with self._blaming:
            action = self._bot.choose(view, legal)
        with suppress(TypeError):
            if (number := operator.index(action)) in legal:
                return number
        raise IllegalAction(f"{self._who} chose {quoted(action)}, not one of {list(legal)}.")

    def seconds_to_act(self, view: Json) -> float:
        with self._blaming:
            return float(self._bot.seconds_to_act(view))
