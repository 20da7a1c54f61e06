"""Spells a Gymnasium environment's arguments so that its spec goes into JSON."""

import os
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from typing import Any

import numpy as np
from gymnasium.envs.registration import EnvSpec

from tidebox.adapters.opponents import bots_as_json
from tidebox.engine.game import Game
from tidebox.engine.text import fold_key
from tidebox.games import check_board


class SpeltSpec:
    """`gymnasium.make` and `make_vec` set the arguments as they were given."""

    game: Game
    _spec: EnvSpec | None = None

    @property
    def spec(self) -> EnvSpec | None:
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        self._spec = spec and replace(
            spec, kwargs={key: _spelt(self.game, key, given) for key, given in spec.kwargs.items()}
        )


def _spelt(game: Game, key: str, given: Any) -> object:
    if given is None:
        return None
    if key == "bots":
        return bots_as_json(given)
    if key == "board":
        is_draft = isinstance(given, Mapping)
        return check_board(given, game.name).draft if is_draft else os.fspath(given)
    if isinstance(given, Enum):
        given = given.value
    if isinstance(given, np.ndarray | np.generic):
        given = given.tolist()
    # A head start of none is not among a game's options, but may be given as a range.
    return game.options.get(fold_key(key), list(given) if isinstance(given, range) else given)
