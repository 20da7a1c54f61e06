"""The versions of a comparison: two, a sweep of one setting, or a grid of two."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from tidebox.engine.board_values import Choice, Flag, Whole
from tidebox.engine.bot import LEVELS
from tidebox.engine.errors import BoardError, OptionError, TideboxError, quoted
from tidebox.engine.game import Game
from tidebox.engine.options import HEAD_START, TOP_STEP
from tidebox.games import find_game
from tidebox.lab.board_changes import draft_of, spelt, value_at
from tidebox.lab.versions import (
    ON_BOARD,
    ONE_SEAT,
    Settings,
    Version,
    changed,
    read_version,
    setting_key,
)

MOST_VALUES = 12
# What a plot has room for.
_LONGEST_LABEL = 28


@dataclass(frozen=True)
class Grid:
    """Each of the `cells` has its version's label, or none if no such game can be set up."""

    keys: list[str]
    values: list[list[str]]
    cells: list[list[str | None]]


@dataclass(frozen=True)
class Compared:
    """`skipped` says why each version that is missing was left out."""

    versions: list[Version]
    baseline: int = 0
    grid: Grid | None = None
    skipped: Sequence[str] = ()


def against(name: str, base: Settings, changes: Settings) -> Compared:
    """A version as it is, and with some settings changed."""
    if not changes:
        raise OptionError("Say what to change: a board, a rule or the seats.")
    plain = read_version(name, base)
    # The second version's board may have keys that the first one lacks.
    theirs = read_version(name, {"board": changes["board"]}) if "board" in changes else plain
    changes = {setting_key(theirs.game, key): value for key, value in changes.items()}
    other = changed(base, changes)
    pair = [(plain, base), (read_version(name, other), other)]
    versions = _labelled(pair, list(changes))
    is_long = max(len(version.label) for version in versions) > _LONGEST_LABEL
    if is_long and any(key.startswith(ON_BOARD) for key in changes):
        versions = [replace(versions[0], label="before"), replace(versions[1], label="after")]
    return Compared(versions)


def sweep(name: str, base: Settings, sweeps: Mapping[str, Iterable[object] | None]) -> Compared:
    """A version for each value of one setting, or for each pair of values of two."""
    if not 1 <= len(sweeps) <= 2:
        raise OptionError(f"Sweep one setting, or two for a grid, not {len(sweeps)}.")
    plain = read_version(name, base)
    keys = [setting_key(plain.game, key) for key in sweeps]
    if len(set(keys)) < len(keys):
        raise OptionError(f"{keys[0].removeprefix(ON_BOARD)} is swept twice.")
    axes = [_axis(plain, key, given) for key, given in zip(keys, sweeps.values(), strict=True)]
    found: dict[tuple[int, ...], tuple[Version, Settings]] = {}
    refused: dict[tuple[int, ...], TideboxError] = {}
    for cell in product(*(range(len(axis)) for axis in axes)):
        settings = changed(base, {key: axes[n][cell[n]] for n, key in enumerate(keys)})
        try:
            if HEAD_START in keys:
                settings[HEAD_START] = _head_start(plain, settings)
            found[cell] = read_version(name, settings), settings
        except (BoardError, OptionError) as error:
            refused[cell] = error
    used = [sorted({cell[n] for cell in found}) for n in range(len(axes))]
    for cell, refusal in refused.items():
        # A value that was asked for, and goes with no other, is a mistake.
        asked = [n for n, given in enumerate(sweeps.values()) if given is not None]
        if len(found) < 2 or any(cell[n] not in used[n] for n in asked):
            raise refusal
    versions = _labelled(list(found.values()), keys)
    labels = [version.label for version in versions]
    likeness = [
        sum(_shown(*each, key) == _shown(plain, base, key) for key in keys)
        for each in found.values()
    ]
    grid = None
    if len(axes) == 2:
        at = dict(zip(found, labels, strict=True))
        heads = [
            [
                _head({_shown(*each, key) for c, each in found.items() if c[n] == p}, axes[n][p])
                for p in used[n]
            ]
            for n, key in enumerate(keys)
        ]
        grid = Grid(
            [key.removeprefix(ON_BOARD) for key in keys],
            heads,
            [[at.get((row, column)) for column in used[1]] for row in used[0]],
        )
    skipped = [str(error).splitlines()[0] for error in refused.values()]
    return Compared(versions, likeness.index(max(likeness)), grid, skipped)


def read_values(text: str) -> list[object]:
    """`1,2,5` or `0..3`. A value that is itself a list has spaces, or is in brackets."""
    values: list[object] = []
    for part in re.findall(r"(?:\[[^\]]*\]?|\{[^}]*\}?|[^,\[{])+", text):
        if ends := re.fullmatch(r"\s*([0-9]{1,4})\s*\.\.\s*([0-9]{1,4})\s*", part):
            first, last = map(int, ends.groups())
            values += range(first, last + 1) or range(first, last - 1, -1)
        else:
            values.append(part.strip())
    return values


def every_value(game: Game, key: str) -> Sequence[object] | None:
    """The values of a setting, if they can be listed."""
    if key.startswith(ON_BOARD):
        shape = value_at(draft_of(game.board_source), key.removeprefix(ON_BOARD)).shape
        if isinstance(shape, Whole):
            return range(shape.least, shape.most + 1)
        if isinstance(shape, Choice):
            return shape.words
        return (False, True) if isinstance(shape, Flag) else None
    offer = game.offer
    values: dict[str, Sequence[object]] = {rule.name: rule.values for rule in offer.house_rules}
    values["players"] = range(offer.fewest_players, len(offer.colours) + 1)
    values["first"] = range(game.players)
    values["board"] = [None, *find_game(game.name).other_boards()]
    values[HEAD_START] = range(TOP_STEP + 1)
    for rule in offer.seat_rules:
        values[rule] = [list(range(bound)) for bound in range(game.players + 1)]
    # Games at random are too long to be played unasked.
    levels = [level for level in LEVELS if level != "random"]
    return levels if key == "seats" or ONE_SEAT.fullmatch(key) else values.get(key)


def _axis(plain: Version, key: str, given: Iterable[object] | None) -> list[object]:
    name = key.removeprefix(ON_BOARD)
    if isinstance(given, str):
        given = read_values(given)
    if not isinstance(given, Iterable | None):
        raise OptionError(f"The values of {name} must be a list, not {quoted(given)}.")
    values = list(every_value(plain.game, key) or () if given is None else given)
    if given is None and not 1 <= len(values) <= MOST_VALUES:
        raise OptionError(f"Say which values of {name} to try, as in {name}=A,B,C.")
    if not 2 <= len(values) <= MOST_VALUES:
        raise OptionError(
            f"A sweep takes 2 to {MOST_VALUES} values, not {len(values)}. "
            f"Write {name}=A,B,C, or {name}=A..B for every whole number from A to B."
        )
    if key == "seats" and plain.game.offer.fewest_players > 1:
        # Nobody plays such a game alone, so a lone bot must be meant for every seat.
        return [[v] * plain.game.players if _is_lone(v) else v for v in values]
    return values


def _head_start(plain: Version, settings: Settings) -> object:
    """A lone step is seat 0's, at a table of any size. The other seats keep theirs."""
    step = settings[HEAD_START]
    if plain.game.offer.is_team or not re.fullmatch("[0-9]", str(step)):
        return step
    without = {key: value for key, value in settings.items() if key != HEAD_START}
    players = read_version(plain.game.name, without).game.players
    return [step, *plain.game.chosen.head_starts[1:], *[0] * players][:players]


def _head(shown: set[str], given: object) -> str:
    """What heads a grid's row or column, whose cells may have different numbers of seats."""
    return shown.pop() if len(shown) == 1 else spelt(given)


def _is_lone(seats: object) -> bool:
    return "," not in seats if isinstance(seats, str) else not isinstance(seats, Sequence)


def _labelled(found: Sequence[tuple[Version, Settings]], keys: Sequence[str]) -> list[Version]:
    """The versions, labelled by the settings in which they differ."""
    versions: list[Version] = []
    seat_keys = [key for key in keys if key == "seats" or ONE_SEAT.fullmatch(key)]
    for version, settings in found:
        label = _label(version, settings, keys)
        if label in [other.label for other in versions]:
            if all(settings.get(key) == found[0][1].get(key) for key in seat_keys):
                raise OptionError(f"Two versions are the same: both have {label}.")
            label += f" ({len(versions) + 1})"  # Different bots can share a name.
        versions.append(replace(version, label=label))
    return versions


def _label(version: Version, settings: Settings, keys: Sequence[str]) -> str:
    return ", ".join(f"{k.removeprefix(ON_BOARD)}={_shown(version, settings, k)}" for k in keys)


def _shown(version: Version, settings: Settings, key: str) -> str:
    names = [player.name for player in version.players]
    if key.startswith(ON_BOARD):
        with suppress(OptionError):  # Only the other version's board has it.
            draft = draft_of(version.game.board_source)
            return spelt(value_at(draft, key.removeprefix(ON_BOARD)).now)
    if seat := ONE_SEAT.fullmatch(key):
        return spelt(names[int(seat[1]) :][:1])
    if key in ("first", "colours") and key not in settings:
        return "in turn"
    shown = {"seats": names, "board": str(settings.get("board") or "built-in")}
    return spelt({HEAD_START: 0, **version.game.options, **shown}.get(key))
