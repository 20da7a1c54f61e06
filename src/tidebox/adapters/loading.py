"""What every adapter is set up with: a game's observer, and a cap on its length."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from tidebox.engine.errors import OptionError, quoted
from tidebox.engine.observation import Observer
from tidebox.engine.options import HouseRule, read_number
from tidebox.games import find_game
from tidebox.library import Board, load

# No rule ends a game in which nobody tries to win. Random play hardly ever comes near this.
MAX_STEPS = 50_000
_SHAPED = HouseRule("shaped", (False, True), False)


def observer_for(name: str, board: Board | None, options: Mapping[str, Any]) -> Observer:
    return find_game(name).observer(load(name, board=board, **options))


def read_cap(max_steps: object) -> int:
    return read_number("max_steps", max_steps, 1, 10**7)


def read_shaping(shaped: object, gamma: object) -> tuple[bool, float]:
    if not isinstance(gamma, Real) or isinstance(gamma, bool) or not 0 < float(gamma) <= 1:
        raise OptionError(f"gamma must be above 0 and at most 1, not {quoted(gamma)}.")
    return bool(_SHAPED.read(shaped)), float(gamma)


def id_of(observer: Observer) -> str:
    """The name under which PettingZoo and Gymnasium register a game."""
    return f"tidebox/{observer.game.name}-v{observer.version}"
