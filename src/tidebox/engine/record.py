"""A game is its record: the game, its options, its board and every action."""

from __future__ import annotations

import json
import operator
import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Final, NamedTuple, SupportsIndex, TypeVar

from tidebox.engine.errors import BoardError, OptionError, RecordError, TideboxError, quoted
from tidebox.engine.events import Event
from tidebox.engine.files import FilePath, replacing
from tidebox.engine.game import Game, State
from tidebox.engine.text import fold_key

RECORD_FORMAT: Final = 1
MOST_RECORD_BYTES: Final = 8 * 1024 * 1024
_KIND: Final = "tidebox-record"
# A record that was copied from a chat may be in Markdown.
_FENCE: Final = re.compile(r"^```\w*", re.MULTILINE)
_MOST_TWICE: Final = 10
_MOST_KEY_LENGTH: Final = 40

OpenGame = Callable[[str, str | None, Mapping[str, object]], Game]
T = TypeVar("T")


class Document(NamedTuple):
    """A record's JSON. `twice` names the keys that it repeats, of which the last counts."""

    fields: dict[str, object]
    twice: list[str]


class Step(NamedTuple):
    """One action, and the seat that chose it: `None` for a chance outcome."""

    action: int
    seat: int | None

    def written(self, game: Game) -> str:
        name = game.notation.describe(self.action)
        return name if self.seat is None else f"{self.seat}: {name}"

    @staticmethod
    def read(text: str, game: Game) -> Step:
        seated = re.match(r"\s*([0-9]{1,3})\s*:", text)
        if seated is None:
            return Step(game.notation.parse(text), None)
        return Step(game.notation.parse(text[seated.end() :].strip()), int(seated[1]))


class Record:
    """A game that remembers its actions. Public: `game`, `state`, `steps`, `apply` and `save`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.state: State = game.start()
        self.steps: list[Step] = []

    def apply(self, action: SupportsIndex, seat: SupportsIndex | None = None) -> None:
        """Play an action on `state`, as `State.apply` does, and write it down."""
        actors = self.state.actors
        self.state.apply(action, seat)
        if seat is None and actors:
            seat = actors[0]
        actor = None if seat is None else operator.index(seat)
        self.steps.append(Step(operator.index(action), actor))

    def narrate(self, action: int, seat: int | None) -> list[Event]:
        """As `apply`, for a step that names its seat, and tell what happened."""
        events = self.state.narrate(action, seat)
        self.steps.append(Step(action, seat))
        return events

    def save(self, path: FilePath) -> None:
        """Write the record as a JSON file. An older file there stays whole if this fails."""
        with replacing(path) as file:
            file.write_text(self.as_text(), encoding="utf-8")

    def as_text(self) -> str:
        document = {
            "kind": _KIND,
            "format": RECORD_FORMAT,
            "game": self.game.name,
            "rules": self.game.rules_version,
            "options": self.game.options,
            "actions": [step.written(self.game) for step in self.steps],
            "board": self.game.board_source.split("\n"),
        }
        return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def parse_record(text: str, open_game: OpenGame) -> Record:
    """Read a record and replay it, checking every action."""
    return replay_document(read_document(text), open_game)


def replay_document(read: Document, open_game: OpenGame) -> Record:
    document = read.fields
    name = _field(document, "game", str, "text")
    board = "\n".join(_lines(document, "board"))
    options = _field(document, "options", dict, "a table")
    try:
        # The version first: newer rules may well have a board or an option that these lack.
        _check_version(document, "rules", open_game(name, None, {}).rules_version)
        game = open_game(name, board, options)
    except BoardError as cause:
        raise RecordError(f"The record's board is wrong. {cause}") from None
    except OptionError as cause:
        raise RecordError(f"The record's game cannot be set up. {cause}") from None
    record = Record(game)
    for number, line in enumerate(_lines(document, "actions"), 1):
        try:
            record.apply(*Step.read(line, game))
        except TideboxError as cause:
            raise RecordError(f"Action {number}: {cause}").coded(
                "record-action", number=number
            ) from None
    return record


def read_document(text: str) -> Document:
    if not text.strip():
        raise RecordError("The file is empty.").coded("file-empty")
    twice: dict[str, None] = {}

    def table(pairs: list[tuple[str, object]]) -> dict[str, object]:
        counts = Counter([fold_key(key) for key, _ in pairs])
        twice.update({key[:_MOST_KEY_LENGTH]: None for key, n in counts.items() if n > 1})
        return dict(pairs)

    try:
        document = json.loads(_FENCE.sub("", text), object_pairs_hook=table)
    except RecursionError:
        raise RecordError("The record is nested too deeply.") from None
    except ValueError as cause:
        raise _unreadable(cause) from None
    fields = {fold_key(k): v for k, v in document.items()} if isinstance(document, dict) else {}
    kind = fields.get("kind")
    if not isinstance(kind, str) or fold_key(kind) != fold_key(_KIND):
        foreign = RecordError(f'This is not a Tidebox record: it lacks "kind": "{_KIND}".')
        raise foreign.coded("not-a-record")
    _check_version(fields, "format", RECORD_FORMAT)
    return Document(fields, list(twice)[:_MOST_TWICE])


def _unreadable(cause: ValueError) -> RecordError:
    """The slips of editing a record by hand are named. Pythons differ on where they point."""
    if isinstance(cause, json.JSONDecodeError):
        before, rest = cause.doc[: cause.pos].rstrip(), cause.doc[cause.pos :]
        if rest.startswith(",") or (before.endswith(",") and rest.startswith(("]", "}"))):
            line = cause.lineno if rest.startswith(",") else before.count("\n") + 1
            return _slip(line, "stray-comma", "has a comma too many; remove it.")
        if before and rest.startswith('"') and "','" in cause.msg:
            return _slip(before.count("\n") + 1, "no-comma", "lacks a comma at its end.")
        if re.match("[\u2018-\u201f]", rest):
            text = 'has curly quotes; use straight ones (").'
            return _slip(cause.lineno, "curly-quotes", text)
    return RecordError(f"The record is not valid JSON: {cause}.").coded("not-a-record")


def _slip(line: int, kind: str, explanation: str) -> RecordError:
    return RecordError(f"Line {line} {explanation}").coded("file-line", line=line, slip=kind)


def _check_version(document: dict[str, object], key: str, ours: int) -> None:
    """Under other rules the same actions could be another game, so no other version will do.

    Whoever raises a version must therefore bring a migration of the older records to here.
    """
    # Other programs write 1 as 1.0 or as "1".
    is_respelt = document.get(key) in (float(ours), str(ours)) and document[key] is not True
    version = ours if is_respelt else _field(document, key, int, "a whole number")
    if version != ours:
        clash = f"The record has {key} version {quoted(version)}, and this Tidebox reads version"
        if version > ours:
            raise RecordError(f"{clash} {ours}. Please upgrade.").coded("file-newer")
        raise RecordError(f"{clash} {ours}.")


def _field(document: dict[str, object], key: str, kind: type[T], wanted: str) -> T:
    if key not in document:
        raise RecordError(f"The record has no {key!r}.")
    value = document[key]
    if type(value) is not kind:
        raise RecordError(f"The record's {key!r} must be {wanted}, not {quoted(value)}.")
    return value


def _lines(document: dict[str, object], key: str) -> list[str]:
    lines: list[str] = _field(document, key, list, "a list")
    for number, line in enumerate(lines, 1):
        # JSON can spell half of a character, which no file could hold.
        if not isinstance(line, str) or re.search("[\ud800-\udfff]", line):
            raise RecordError(f"Entry {number} of {key!r} must be text, not {quoted(line)}.")
    return lines
