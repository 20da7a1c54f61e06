"""Reads a board, from a file's text or from a mapping of its keys, and finds all its problems."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, cast, get_args

from tidebox.engine.board_scale import rescale
from tidebox.engine.board_values import (
    Choice,
    Listed,
    Name,
    Named,
    Shape,
    Table,
    Text,
    Whole,
    folded,
)
from tidebox.engine.commands import command
from tidebox.engine.errors import BoardError, FileFault, OptionError, quoted, suggestion
from tidebox.engine.forgiving_toml import read_toml
from tidebox.engine.problems import MOST_PROBLEMS, Problem, ProblemLog, Where, nowhere
from tidebox.engine.text import fold_key

BOARD_FORMAT: Final = 1
MOST_BOARD_BYTES: Final = 128 * 1024
_HEAD: Final[dict[str, Shape]] = {"format": Whole(1, 1_000_000), "game": Name(), "name": Text()}

# A board's keys and values in their one plain form, whole and of the right types even if wrong.
Draft = dict[str, Any]
TextOrMapping = str | Mapping[str, object]


@dataclass(frozen=True)
class BoardFormat:
    """A game's board file. `notes` are the comments above its keys; that of `""` heads the file.

    `check` reports what no single value shows. `fill` gives a draft with its scenery worked out.
    """

    game: str
    shape: Table
    notes: Mapping[str, str]
    check: Callable[[Draft, Where[Any]], None]
    fill: Callable[[Draft], Draft] = dict

    def at(self, key: str) -> Shape:
        """The shape of the value that a key such as `gear.net` names."""
        shape: Shape = self.shape
        for step in steps_of(key):
            if isinstance(shape, Named | Listed):
                shape = shape.entry
            elif isinstance(shape, Table) and fold_key(step) in shape.fields:
                shape = shape.fields[fold_key(step)]
            else:
                hint = suggestion(step, shape.fields if isinstance(shape, Table) else [])
                raise OptionError(f"A board has no key {quoted(key)}.{hint}")
        return shape


@dataclass(frozen=True)
class Checked:
    """`problems` has the errors first. `filled` is `draft` with its scenery, and `scale` what the
    typed coordinates were multiplied by. There is no draft of a file that cannot be read."""

    problems: list[Problem]
    game: str | None = None
    draft: Draft | None = None
    filled: Draft | None = None
    scale: float = 1.0
    limits: Mapping[str, tuple[float, float]] = field(default_factory=dict)

    @property
    def is_playable(self) -> bool:
        return not any(problem.is_error for problem in self.problems)

    def playable(self) -> Draft:
        """The filled draft. Raises `BoardError`, with a line for each error, if there are any."""
        if self.filled is None or not self.is_playable:
            raise refusal(self.problems)
        return self.filled


def check(board: TextOrMapping, formats: Mapping[str, BoardFormat], game: str | None) -> Checked:
    """`game` is the one that the board must be for, if that matters."""
    at: Where[Any] = Where(ProblemLog())
    found = at.found
    root = _root(board, at)
    written_for = None if root is None else _game(root, formats, game, at)
    if root is None or written_for is None:
        return Checked(found.problems[:MOST_PROBLEMS])
    layout = formats[written_for]
    for key, shape in layout.shape.fields.items():
        if isinstance(shape, Listed | Whole):
            _lift(key, root, at)
    whole = Table({**_HEAD, **layout.shape.fields}, layout.shape.defaults)
    draft = whole.read(root | {"format": BOARD_FORMAT, "game": written_for}, at)
    scale = rescale(draft, at)
    layout.check(draft, at)
    problems = [p for p in found.problems if not _is_settled(p, found)]
    problems.sort(key=lambda problem: not problem.is_error)
    filled = layout.fill(draft)
    return Checked(problems[:MOST_PROBLEMS], written_for, draft, filled, scale, found.limits)


def read_draft(source: str, layout: BoardFormat) -> Draft:
    """The filled draft of a board that can be played."""
    return check(source, {layout.game: layout}, layout.game).playable()


def game_of(source: str, games: Collection[str]) -> str:
    """Which game a board file is for."""
    at: Where[Any] = Where(ProblemLog())
    root = _root(source, at)
    game = None if root is None else _game(root, games, None, at)
    if game is None:
        raise refusal(at.found.problems)
    return game


def name_of(source: str) -> str:
    """The name of a board that can be played."""
    return Text().read((_root(source, nowhere()) or {}).get("name"), nowhere())


def steps_of(key: str) -> list[str]:
    """The parts of a key as messages write it, such as `holes[1].count`, or with dots alone."""
    return re.findall(r"[^.\[\]]+", key)


def refusal(problems: list[Problem]) -> BoardError:
    error = BoardError("\n".join(problem.message for problem in problems if problem.is_error))
    code, values = problems[0].code, problems[0].values
    return error.coded(cast("FileFault", code), **values) if code in get_args(FileFault) else error


def _root(board: TextOrMapping, at: Where[Any]) -> dict[str, object] | None:
    """The top-level keys, unless there are none that this Tidebox could read."""
    table = _parsed(board, at.found.problems) if isinstance(board, str) else board
    if table is None:
        return None
    root = folded(table, at)
    if not isinstance(board, str):
        root.setdefault("format", BOARD_FORMAT)
    for key in _HEAD:
        _lift(key, root, at)
    if root.get("format") is None:
        text = f"the key 'format' is missing. Begin the file with `format = {BOARD_FORMAT}`."
        at.key_error("board-missing", "format", text)
        return root
    version = _HEAD["format"].read(root["format"], at.to("format"))
    if at.is_sound("format") and version > BOARD_FORMAT:
        text = f"format: {version} is newer than this Tidebox reads. Please upgrade."
        at.found.problems.append(Problem("file-newer", {}, text))
        return None
    return root


def _parsed(source: str, problems: list[Problem]) -> Mapping[str, object] | None:
    if len(source) > MOST_BOARD_BYTES:
        most = MOST_BOARD_BYTES // 1024
        text = f"The board is larger than the limit of {most} KB."
        problems.append(Problem("file-too-large", {"most": most}, text))
    elif not source.strip():
        text = f"The file is empty. `{command('board export GAME')}` prints one to start from."
        problems.append(Problem("file-empty", {}, text))
    elif re.match(r'\s*\{\s*"', source):
        text = "The file is JSON, as a record is. A board is TOML."
        problems.append(Problem("file-line", {"line": 1}, text))
    else:
        return read_toml(source, problems)
    return None


def _game(
    root: dict[str, object], games: Collection[str], wanted: str | None, at: Where[Any]
) -> str | None:
    name = Table({"game": Name()}).read({"game": root.get("game")}, at)["game"]
    key = fold_key(name).replace("_", "-")
    if wanted and name and key != wanted:
        text = f"this board is for {name!r}, not {wanted!r}."
        at.to("game").error("board-other-game", text, name=name)
        return None
    if name and key not in games:
        Choice(tuple(games), "game").read(name, at.to("game"))
    return key if key in games else wanted


def _lift(key: str, root: dict[str, object], at: Where[Any]) -> None:
    """TOML gives a key that is typed below a heading to that heading's table."""
    for heading, table in list(root.items()):
        if key not in root and isinstance(table, Mapping):
            rest = folded(table, nowhere())
            if key in rest and not isinstance(rest[key], Mapping):
                root[key] = rest[key]
                root[heading] = {k: v for k, v in table.items() if fold_key(str(k)) != key}
                text = f"{key!r} is below the heading [{heading}]. Move it above the first heading."
                at.error("board-misplaced", text, name=key, heading=heading)


def _is_settled(problem: Problem, found: ProblemLog) -> bool:
    """Among other fractions, 1.128 is one too. Nobody writes 1.000 for one."""
    is_doubt = problem.code == "board-thousands" and "." in str(problem.values["small"])
    return is_doubt and found.has_fractions
