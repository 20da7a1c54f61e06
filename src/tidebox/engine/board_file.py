"""Reads a board file's TOML into checked values. Every complaint names its key."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from typing import Final, TypeVar

from tidebox.engine.commands import command
from tidebox.engine.errors import BoardError, FileFault, quoted, suggestion
from tidebox.engine.forgiving_toml import read_toml
from tidebox.engine.text import fold, fold_key

BOARD_FORMAT: Final = 1
MOST_BOARD_BYTES: Final = 128 * 1024
MOST_NAME_LENGTH: Final = 40
MOST_COORDINATE: Final = 10_000
MOST_FACES: Final = 20

Name = TypeVar("Name", bound=str)


class Value:
    """One value of a board file, with the path that leads to it."""

    def __init__(self, raw: object, path: str) -> None:
        self.raw = raw
        self.path = path

    def error(
        self, problem: str, code: FileFault = "board-part", **values: str | int
    ) -> BoardError:
        error = BoardError(f"{self.path}: {problem}" if self.path else problem)
        return error.coded(code, where=self.path, **values)

    def number(self, least: int, most: int) -> int:
        raw = self.raw
        if isinstance(raw, str) and re.fullmatch(r"\s*-?[0-9]{1,9}\s*", raw):
            raw = int(raw)
        if isinstance(raw, float) and raw.is_integer():
            raw = int(raw)
        if isinstance(raw, bool) or not isinstance(raw, int) or not least <= raw <= most:
            raise self._not(
                f"a whole number from {least} to {most}", "board-number", least=least, most=most
            )
        return raw

    def coordinate(self) -> int:
        return self.number(-MOST_COORDINATE, MOST_COORDINATE)

    def flag(self) -> bool:
        if not isinstance(self.raw, bool):
            raise self._not("true or false")
        return self.raw

    def text(self) -> str:
        """A short line of text, in the letter case that its author chose."""
        text = " ".join(self.raw.split()) if isinstance(self.raw, str) else ""
        # Not `isprintable`, which refuses the joiners in emoji and in Persian.
        has_codes = any(unicodedata.category(letter) == "Cc" for letter in text)
        if not 0 < len(text) <= MOST_NAME_LENGTH or has_codes:
            raise self._not(f"text in quotes, of 1 to {MOST_NAME_LENGTH} characters")
        return text

    def name(self) -> str:
        """A name that other parts of the file, and the notation, refer to."""
        return fold(self.text())

    def one_of(self, known: Collection[Name], what: str) -> Name:
        name = self.name()
        for candidate in known:
            if candidate == name:
                return candidate
        raise self.error(
            f"there is no {what} {name!r}.{suggestion(name, known)}", "board-unknown", name=name
        )

    def paint(self) -> str:
        if not isinstance(self.raw, str) or not re.fullmatch("#[0-9a-f]{6}", fold(self.raw)):
            raise self._not('a colour such as "#ffc933"')
        return fold(self.raw)

    def items(self, least: int, most: int) -> list[Value]:
        if not isinstance(self.raw, list):
            raise self._not("a list")
        self._check_count(len(self.raw), least, most)
        return [Value(raw, f"{self.path}[{n}]") for n, raw in enumerate(self.raw, 1)]

    def named(self, least: int, most: int) -> dict[str, Value]:
        """A table whose keys are names of the author's choosing."""
        table = self._table()
        self._check_count(len(table), least, most)
        values: dict[str, Value] = {}
        for key, raw in table.items():
            name = Value(key, self.path).name()
            if name in values:
                raise self.error(f"{name!r} is there twice.", "board-twice", name=name)
            values[name] = self._child(name, raw)
        return values

    def fields(self, *required: str, **defaults: object) -> dict[str, Value]:
        """A table with these keys and no others."""
        known = [*required, *defaults]
        values = self._folded()
        for key in values:
            if key not in known:
                problem = f"there is no key {quoted(key)}.{suggestion(key, known)}"
                raise self.error(problem, "board-unknown", name=key[:MOST_NAME_LENGTH])
        for key in required:
            if key not in values:
                raise self.error(f"the key {key!r} is missing.", "board-missing", name=key)
        return {key: self._child(key, raw) for key, raw in defaults.items()} | values

    def field(self, key: str) -> Value:
        """One key of a table whose other keys are someone else's to check."""
        values = self._folded()
        if key not in values:
            raise self.error(f"the key {key!r} is missing.", "board-missing", name=key)
        return values[key]

    def _folded(self) -> dict[str, Value]:
        values: dict[str, Value] = {}
        for spelt, raw in self._table().items():
            key = fold_key(spelt)
            if key in values:
                problem = f"the key {quoted(key)} is there twice."
                raise self.error(problem, "board-twice", name=key[:MOST_NAME_LENGTH])
            values[key] = self._child(key, raw)
        return values

    def _table(self) -> dict[str, object]:
        if not isinstance(self.raw, dict):
            raise self._not("a table")
        return self.raw

    def _child(self, key: str, raw: object) -> Value:
        return Value(raw, f"{self.path}.{key}" if self.path else key)

    def _check_count(self, count: int, least: int, most: int) -> None:
        if not least <= count <= most:
            problem = f"needs from {least} to {most} entries, but has {count}."
            raise self.error(problem, "board-count", least=least, most=most, count=count)

    def _not(self, wanted: str, code: FileFault = "board-value", **values: int) -> BoardError:
        return self.error(f"must be {wanted}, not {quoted(self.raw)}.", code, **values)


def game_of(source: str, games: Collection[str]) -> str:
    """Which game a board file is for."""
    return _parse(source).field("game").one_of(games, "game")


def name_of(source: str) -> str:
    return _parse(source).field("name").text()


def open_board(source: str, game: str, *keys: str) -> dict[str, Value]:
    """The top-level values of a board file: `format`, `game` and `name`, then the game's keys."""
    root = _parse(source)
    written_for = root.field("game").name()
    if written_for != game:
        raise BoardError(f"game: this board is for {written_for!r}, not {game!r}.")
    return root.fields("format", "game", "name", *keys)


def _parse(source: str) -> Value:
    if len(source) > MOST_BOARD_BYTES:
        raise BoardError(f"The board is larger than the limit of {MOST_BOARD_BYTES // 1024} KB.")
    if not source.strip():
        export = command("board export GAME")
        empty = BoardError(f"The file is empty. `{export}` prints one to start from.")
        raise empty.coded("file-empty")
    root = Value(read_toml(source), "")
    version = root.field("format").number(1, 1_000_000)
    if version > BOARD_FORMAT:
        newer = BoardError(f"format: {version} is newer than this Tidebox reads. Please upgrade.")
        raise newer.coded("file-newer")
    return root
