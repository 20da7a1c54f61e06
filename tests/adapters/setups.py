"""The options that every adapter is tried with. A new game joins by itself."""

import pytest

import tidebox
from tidebox.games import GAMES, find_game

every_game = pytest.mark.parametrize("name", GAMES)


def _options(name):
    offer = tidebox.load(name).offer
    yield "defaults", {}
    changed = {
        rule.name: next(value for value in rule.values if value != rule.default)
        for rule in offer.house_rules
    }
    full = {"players": len(offer.colours), "first": 1} | dict.fromkeys(offer.seat_rules, "1")
    yield "everything-changed", full | changed
    yield "head-start", {"players": 2, "head_start": 4 if offer.is_team else "4,1"}
    for board in find_game(name).other_boards():
        yield board, {"board": board}


every_setup = pytest.mark.parametrize(
    ("name", "options"),
    [
        pytest.param(name, options, id=f"{name}/{label}")
        for name in GAMES
        for label, options in _options(name)
    ],
)


def spiel_name(name):
    return "tidebox_" + name.replace("-", "_")
