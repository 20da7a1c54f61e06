"""One version of a game to be studied: its board, its rules and who plays it."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tidebox.engine.board_file import name_of, steps_of
from tidebox.engine.errors import OptionError, quoted
from tidebox.engine.game import Game
from tidebox.engine.measures import Study
from tidebox.engine.options import HEAD_START
from tidebox.engine.text import fold_key
from tidebox.games import find_game, open_game
from tidebox.lab.board_changes import (
    Change,
    board_changes,
    changed_board,
    draft_of,
    key_hint,
    plain_keys,
    value_at,
)
from tidebox.lab.seats import Player, read_seats
from tidebox.library import board_source, load_with

# A `board`, the `seats`, one seat such as `seat_0`, a value of the board such as `board.gear.net`,
# and options as `tidebox.load` takes them.
Settings = Mapping[str, object]
ON_BOARD = "board."
ONE_SEAT = re.compile("seat_([0-9])")


@dataclass(frozen=True)
class Version:
    """`setups` is the game under each start and choice of colours, which its games take in turn."""

    label: str
    players: tuple[Player, ...]
    setups: list[Game]
    board_values: Mapping[str, object] = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return self.setups[0]

    @property
    def board_name(self) -> str:
        return name_of(self.game.board_source)

    def setup(self, number: int) -> Game:
        return self.setups[(number - 1) % len(self.setups)]

    def study(self) -> Study:
        return find_game(self.game.name).study(self.game)

    def changes_from(self, other: "Version") -> list[Change]:
        old, new = other._table(), self._table()
        changes = [Change(key, old.get(key), new.get(key)) for key in old | new]
        changes = [change for change in changes if change.before != change.after]
        on_board = board_changes(other.game.board_source, self.game.board_source)
        return [change for change in changes if change not in on_board] + on_board

    def _table(self) -> dict[str, object]:
        table: dict[str, object] = {"seats": [player.name for player in self.players]}
        for key in ("first", "colours"):
            is_fixed = all(game.options[key] == self.game.options[key] for game in self.setups)
            table[key] = self.game.options[key] if is_fixed and self.players[1:] else "in turn"
        return table | dict(self.game.chosen.rules)


def read_version(name: str, settings: Settings) -> Version:
    options: dict[str, Any] = dict(settings)
    board, seats = options.pop("board", None), options.pop("seats", None)
    values = {k.removeprefix(ON_BOARD): options.pop(k) for k in settings if k.startswith(ON_BOARD)}
    swaps = {int(seat[1]): options.pop(k) for k in settings if (seat := ONE_SEAT.fullmatch(k))}
    if not isinstance(board, str | os.PathLike | None):
        raise OptionError(f"board must be a file or a board's name, not {quoted(board)}.")
    seated = "normal" if seats is None else seats
    listed = seated.split(",") if isinstance(seated, str) else seated
    specs: list[Any] = list(listed) if isinstance(listed, Sequence) else [listed]
    players = read_seats(specs)
    if seats is not None and not options.keys() & {"players", "colours"}:
        options["players"] = len(players)
    if values:
        source = changed_board(board_source(name, board), values)
        game, draft = open_game(name, source, options), draft_of(source)
        values = {found.key: found.now for key in values for found in [value_at(draft, key)]}
    else:
        game = load_with(name, board, options)
    if len({player.name for player in players}) == 1 and len(players) != game.players:
        players, specs = players[:1] * game.players, specs[:1] * game.players
    if len(players) != game.players:
        raise OptionError(f"{game.players} players need {game.players} seats, not {len(players)}.")
    if swaps:
        if max(swaps) >= game.players:
            raise OptionError(
                f"There is no seat_{max(swaps)}: the last is seat_{game.players - 1}."
            )
        players = read_seats([swaps.get(seat, spec) for seat, spec in enumerate(specs)])
    return Version("", players, _setups(game, "first" in options, "colours" in options), values)


def read_key(key: object) -> str:
    if not isinstance(key, str):
        raise OptionError(f"A setting or a measure goes by its name, not by {quoted(key)}.")
    return fold_key(key)


def folded(settings: Settings) -> dict[str, object]:
    return {read_key(key): value for key, value in settings.items() if value is not None}


def setting_key(game: Game, key: str) -> str:
    """The setting that a user's key names. An option comes before a board's value of its name."""
    key, options = read_key(key), ["board", "seats", *option_names(game)]
    if key in options or ONE_SEAT.fullmatch(key):
        return key
    on_board = plain_keys(game.name)
    if not key.startswith(ON_BOARD) and not set(steps_of(key)[:1]) & set(on_board):
        known = [*options, *on_board]
        hint = key_hint(key, known) or f" Choose from: {', '.join(dict.fromkeys(known))}."
        raise OptionError(f"There is no option or board value {quoted(key)}.{hint}")
    return ON_BOARD + value_at(draft_of(game.board_source), key.removeprefix(ON_BOARD)).key


def option_names(game: Game) -> list[str]:
    return [*{HEAD_START: 0} | game.options]


def changed(base: Settings, changes: Settings) -> dict[str, object]:
    """The changes come last, so that they count even where a key is spelt in two ways."""
    return {key: value for key, value in base.items() if key not in changes} | dict(changes)


def _setups(game: Game, first_is_set: bool, colours_are_set: bool) -> list[Game]:
    """The start goes round the table, and then the colours move on by one, unless they are set."""
    names = [colour.name for colour in game.offer.colours]
    usual = [names.index(colour) for colour in game.chosen.colours]
    return [
        open_game(
            game.name, game.board_source, {**game.options, "first": first, "colours": colours}
        )
        for shift in range(1 if colours_are_set else len(names))
        for colours in [[names[(index + shift) % len(names)] for index in usual]]
        for first in ([game.chosen.first] if first_is_set else range(game.players))
    ]
