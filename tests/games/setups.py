"""Finds what the shared tests play. A game brings only its own folder, named as its package is:

golden/NAME.json   finished games, which must replay alike for ever (see `golden.py`)
boards/NAME.toml   other boards, if it has any, which must open for ever
"""

from collections.abc import Iterator
from pathlib import Path

import tidebox
from tidebox import Game
from tidebox.games import find_game


def folder_of(name: str) -> Path:
    return Path(__file__).with_name(name.replace("-", "_"))


def golden_records(name: str) -> list[Path]:
    return sorted(folder_of(name).glob("golden/*.json"))


def sample_boards(name: str) -> list[Path]:
    shipped = find_game(name).other_boards().values()
    return [*sorted(folder_of(name).glob("boards/*.toml")), *shipped]


def setups(name: str) -> Iterator[tuple[str, Game]]:
    """The defaults, a full table, each house rule, each board and each golden record's options."""
    plain = tidebox.load(name)
    yield "defaults", plain
    most = len(plain.offer.colours)
    yield "full-table", tidebox.load(name, players=most, first=most - 1)
    for rule in plain.offer.house_rules:
        for value in rule.values:
            if value != rule.default:
                yield f"{rule.name}={value}", tidebox.load(name, **{rule.name: value})
    for name_of_rule in plain.offer.seat_rules:
        yield f"{name_of_rule}=all", tidebox.load(name, **{name_of_rule: "all"})
    for board in sample_boards(name):
        yield board.name, tidebox.load(name, board=board)
    for record in golden_records(name):
        yield record.name, tidebox.read_record(record).game
