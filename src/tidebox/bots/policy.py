"""Seats a policy: a function from an observation and a mask to an action.

NumPy loads only when one is used, since a browser has none.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Any

from tidebox.engine.bot import Bot
from tidebox.engine.errors import IllegalAction, OptionError, quoted
from tidebox.engine.game import Actions, Game, Json
from tidebox.engine.observation import Observer
from tidebox.engine.options import read_number
from tidebox.games import find_game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Policy = Callable[[NDArray[np.float32], NDArray[np.int8]], Any]


def observe(game: Game, view: Json, seat: int) -> NDArray[np.float32]:
    """A seat's view as the array that the adapters give."""
    import numpy as np

    _check_is_game(game)
    seat = read_number("seat", seat, 0, game.players - 1)
    try:
        return np.array(_observer_of(game).numbers(view, seat), np.float32)
    except (LookupError, TypeError, ValueError) as cause:
        raise OptionError(f"view must come from state.view(seat), in a game of {game}.") from cause


def policy_bot(policy: Policy, game: Game | None = None) -> PolicyBots:
    """Turn `policy(observation, mask)`, which returns an action, into what makes a bot.

    Given the `game` that it has learnt, it sits only where the observations have that layout.
    """
    if not callable(policy):
        raise OptionError(f"A policy is a function of observation and mask, not {quoted(policy)}.")
    if game is not None:
        _check_is_game(game)
    return PolicyBots(policy, game)


class PolicyBots:
    """Stands for a class of bots. Unlike a class that is made at run time, it pickles."""

    def __init__(self, policy: Policy, game: Game | None) -> None:
        self.__name__ = getattr(policy, "__name__", type(policy).__name__).strip("<>")
        self._policy = policy
        self._learnt = game

    def can_play(self, game: Game) -> bool:
        return self._learnt is None or _layout(self._learnt) == _layout(game)

    def __call__(self, game: Game, seat: int, rng: Random | None = None) -> Bot:
        if not self.can_play(game):
            raise OptionError(f"It has learnt {self._learnt}, whose observations differ.")
        return _PolicyBot(self._policy, game, seat)


class _PolicyBot(Bot):
    def __init__(self, policy: Policy, game: Game, seat: int) -> None:
        self._policy = policy
        self._game = game
        self._seat = seat

    def choose(self, view: Json, legal: Actions) -> int:
        import numpy as np

        mask = np.zeros(_observer_of(self._game).actions, np.int8)
        mask[list(legal)] = 1
        action = self._policy(observe(self._game, view, self._seat), mask)
        # A network answers with an array, often that of a batch of one.
        if math.prod(getattr(action, "shape", [0])) == 1:
            action = action.item()
        if not isinstance(action, int):
            raise IllegalAction(f"A policy returns one action's number, not {quoted(action)}.")
        return action


def _check_is_game(game: object) -> None:
    if not isinstance(game, Game):
        raise OptionError(f"game must come from tidebox.load, unlike {quoted(game)}.")


@lru_cache(maxsize=32)
def _observer_of(game: Game) -> Observer:
    return find_game(game.name).observer(game)


def _layout(game: Game) -> tuple[object, ...]:
    observer = _observer_of(game)
    return game.name, observer.actions, [part.shape for part in observer.parts]
