"""One version of a game to be studied: its board, its rules and who plays it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tidebox.engine.board_file import name_of
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.game import Game
from tidebox.engine.measures import Study
from tidebox.engine.text import fold_key
from tidebox.games import find_game, open_game
from tidebox.lab.seats import Player, read_seats
from tidebox.library import load_with

MOST_VERSIONS = 12
# A board, the seats, and options as `tidebox.load` takes them.
Settings = Mapping[str, object]


@dataclass(frozen=True)
class Version:
    """`setups` is the game under each start and choice of colours, which its games take in turn."""

    label: str
    players: tuple[Player, ...]
    setups: list[Game]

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


def read_version(name: str, settings: Settings) -> Version:
    options = dict(settings)
    board, seats = options.pop("board", None), options.pop("seats", None)
    if not isinstance(board, str | os.PathLike | None):
        raise OptionError(f"board must be a file or a board's name, not {quoted(board)}.")
    players = read_seats("normal" if seats is None else seats)  # type: ignore[arg-type]
    if seats is not None and not options.keys() & {"players", "colours"}:
        options["players"] = len(players)
    game = load_with(name, board, options)
    if len({player.name for player in players}) == 1 and len(players) != game.players:
        players = players[:1] * game.players
    if len(players) != game.players:
        raise OptionError(f"{game.players} players need {game.players} seats, not {len(players)}.")
    return Version("", players, _setups(game, "first" in options, "colours" in options))


def folded(settings: Settings) -> dict[str, object]:
    return {fold_key(key): value for key, value in settings.items() if value is not None}


def against(name: str, base: Settings, changes: Settings) -> list[Version]:
    """A version as it is, and with some settings changed."""
    if not changes:
        raise OptionError("Say what to change: a board, a rule or the seats.")
    return _each(name, [base, {**base, **changes}], list(changes))


def sweep(
    name: str, base: Settings, option: str, values: Sequence[object] | None
) -> tuple[list[Version], int]:
    """A version for each value of one option, and which of them is the one to compare with."""
    plain = read_version(name, base)
    key = fold_key(option)
    values = _every_value(plain.game, key) if values is None else values
    if not 2 <= len(values) <= MOST_VERSIONS:
        raise OptionError(f"A sweep takes 2 to {MOST_VERSIONS} values, not {len(values)}.")
    versions = _each(name, [{**base, key: value} for value in values], [key])
    labels, usual = [version.label for version in versions], _label(plain, base, [key])
    return versions, labels.index(usual) if usual in labels else 0


def _each(name: str, settings: Sequence[Settings], keys: Sequence[str]) -> list[Version]:
    """The versions, labelled by the settings in which they differ."""
    versions: list[Version] = []
    for each in settings:
        version = read_version(name, each)
        label = _label(version, each, keys)
        if label in [other.label for other in versions]:
            if "seats" not in keys or each.get("seats") == settings[0].get("seats"):
                raise OptionError(f"Two versions are the same: both have {label}.")
            label += f" ({len(versions) + 1})"  # Different bots can share a name.
        versions.append(replace(version, label=label))
    return versions


def spelt(value: object) -> str:
    """An option's value, as a command line takes it."""
    if isinstance(value, list):
        return ",".join(map(str, value)) or "none"
    return str(value).lower()


def _label(version: Version, settings: Settings, keys: Sequence[str]) -> str:
    shown = {key: spelt(value) for key, value in version.game.options.items()}
    shown["seats"] = ",".join(player.name for player in version.players)
    shown["board"] = str(settings.get("board") or "built-in")
    for key in ("first", "colours"):
        if key not in settings:
            shown[key] = "in turn"
    return ", ".join(f"{key}={shown[key]}" for key in keys)


def _every_value(game: Game, option: str) -> Sequence[object]:
    offer = game.offer
    values: dict[str, Sequence[object]] = {rule.name: rule.values for rule in offer.house_rules}
    values["players"] = range(offer.fewest_players, len(offer.colours) + 1)
    for rule in offer.seat_rules:
        values[rule] = [list(range(bound)) for bound in range(game.players + 1)]
    if option not in values:
        raise OptionError(
            f"{quoted(option)} is not an option with a list of values to sweep."
            + suggestion(option, values)
        )
    return values[option]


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
