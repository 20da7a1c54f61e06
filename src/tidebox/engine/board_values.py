"""The shapes of a board file's values. Each reads whatever was typed into one plain form.

Reading never stops. A wrong value is reported, and is kept if its type is right, or else replaced.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, Final, Protocol

from tidebox.engine.errors import quoted, suggestion
from tidebox.engine.forgiving_toml import Typed
from tidebox.engine.paints import GREY, PAINTS
from tidebox.engine.problems import Key, Where, nowhere
from tidebox.engine.text import fold, fold_key

MOST_NAME_LENGTH: Final = 40
MOST_FACES: Final = 20
BLANK: Final = "blank"
DIE_NOTE: Final = 'List a face twice to make it twice as likely. A face may be "blank".'
_ABSURD: Final = 10**9
# Looking for a likely word is slow, and nobody reads this far.
_MOST_SUGGESTIONS: Final = 20
_CODES: Final = ("Cc", "Cs")
_YES: Final = ("true", "yes", "ja", "1")
_NO: Final = ("false", "no", "nein", "nej", "0")

At = Where[Any]


class Shape(Protocol):
    def read(self, raw: object, at: At) -> Any: ...


@dataclass(frozen=True)
class Whole:
    least: int
    most: int

    def read(self, raw: object, at: At) -> int:
        at.note_limits(self.least, self.most)
        number = _number(raw, at)
        if number is None or number % 1 or not self.least <= number <= self.most:
            text = f"must be a whole number from {self.least} to {self.most}, not {quoted(raw)}."
            at.error("board-number", text, least=self.least, most=self.most)
        return self.least if number is None else round(number)


class Number:
    """A length or an angle, which may have a fraction."""

    def read(self, raw: object, at: At) -> float:
        number = _number(raw, at)
        if number is None:
            _not("a number", raw, at)
        return number or 0


class Flag:
    def read(self, raw: object, at: At) -> bool:
        word = fold(raw if isinstance(raw, str) else quoted(raw))
        if word not in _YES + _NO:
            _not("yes or no", raw, at)
        return word in _YES


class Text:
    """A short line of text, in the letter case that its author chose. A number will do."""

    def read(self, raw: object, at: At) -> str:
        if type(raw) is int and abs(raw) < _ABSURD:
            return str(raw)
        text = " ".join(raw.split()) if isinstance(raw, str) else ""
        # Not `isprintable`, which refuses the joiners in emoji and in Persian.
        letters = [c for c in text[:MOST_NAME_LENGTH] if unicodedata.category(c) not in _CODES]
        if not 0 < len(text) == len(letters):
            _not(f"text in quotes, of 1 to {MOST_NAME_LENGTH} characters", raw, at)
        return "".join(letters)


class Name:
    """A name that other parts of the file, and the notation, refer to."""

    def read(self, raw: object, at: At) -> str:
        return fold(Text().read(raw, at))


@dataclass(frozen=True)
class Choice:
    words: tuple[str, ...]
    what: str
    synonyms: Mapping[str, str] = field(default_factory=dict)

    def read(self, raw: object, at: At) -> str:
        word = Name().read(raw, at)
        word = self.synonyms.get(word, word)
        is_known(word, self.words, self.what, at)
        return word


@dataclass(frozen=True)
class Face:
    """A face of a die with numbers: up to `most`, or one of `words`. A nought is a blank."""

    most: int
    words: tuple[str, ...] = (BLANK,)

    def read(self, raw: object, at: At) -> int | str:
        at.note_limits(1, self.most)
        number = _number(raw, nowhere())
        if number == 0:
            return BLANK
        if number is not None or not isinstance(raw, str):
            return Whole(1, self.most).read(raw, at)
        word = Name().read(raw, at)
        if word and word not in self.words:
            hint = _hint(word, [f"1 to {self.most}", *self.words], at)
            at.error("board-unknown", f"there is no face {word!r}.{hint}", name=word)
        return word


class Paint:
    """One that is missing or wrong follows the name of its table, if that is a colour's."""

    def named_by(self, table: Key) -> str | None:
        return PAINTS.get(str(table[-1])) if table else None

    def read(self, raw: object, at: At) -> str:
        paint = fold(raw) if isinstance(raw, str) else ""
        if re.fullmatch("#[0-9a-f]{3}", paint):
            return "#" + "".join(digit * 2 for digit in paint[1:])
        if re.fullmatch("#[0-9a-f]{6}", paint):
            return paint
        if paint not in PAINTS:
            _not('a colour such as "#ffc933" or "yellow"', raw, at)
        return PAINTS.get(paint) or self.named_by(at.key[:-1]) or GREY


@dataclass(frozen=True)
class Listed:
    entry: Shape
    least: int
    most: int

    def read(self, raw: object, at: At) -> list[Any]:
        if not isinstance(raw, list | tuple):
            _not("a list", raw, at)
        elif _count(len(raw), self.least, self.most, at):
            return [self.entry.read(entry, at.to(n)) for n, entry in enumerate(raw)]
        return []


@dataclass(frozen=True)
class Named:
    """A table whose keys are the author's own. `place` makes the name of an entry's place."""

    entry: Table
    least: int
    most: int
    place: str = "{}"

    def read(self, raw: object, at: At) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        if not isinstance(raw, Mapping):
            _not("a table", raw, at)
        elif _count(len(raw), self.least, self.most, at):
            for key, entry in raw.items():
                for spelt, fields in self._undotted(key, entry, at):
                    name = Name().read(spelt, at)
                    here = at.on(self.place.format(name))
                    if name in entries:
                        here.key_error("board-twice", name, f"{name!r} is there twice.")
                    elif name:
                        entries[name] = self.entry.read(fields, here.to(name))
        return entries

    def _undotted(self, key: object, entry: object, at: At) -> list[tuple[object, object]]:
        """TOML reads `a.1 = {...}` as a table within a table."""
        if not isinstance(entry, Mapping) or not entry:
            return [(key, entry)]
        for part, inner in entry.items():
            if not isinstance(inner, Mapping) or _key(part) in self.entry.fields:
                return [(key, entry)]
        names = {f"{key}.{part}": inner for part, inner in entry.items()}
        first = next(iter(names))[:MOST_NAME_LENGTH]
        at.to(first).error("board-value", f'a name with a dot needs quotes: "{first}".')
        return list(names.items())


@dataclass(frozen=True)
class Table:
    """These keys and no others. One with a default may be left out; with `None`, it stays out."""

    fields: Mapping[str, Shape]
    defaults: Mapping[str, object] = field(default_factory=dict)

    def read(self, raw: object, at: At) -> dict[str, Any]:
        if not isinstance(raw, Mapping):
            _not("a table", raw, at)
            return self.read({}, nowhere())
        given = self._by_key(raw, at)
        values: dict[str, Any] = {}
        for key, shape in self.fields.items():
            value = given.get(key)
            if value is None and isinstance(shape, Paint):
                value = shape.named_by(at.key)
            is_optional = key in self.defaults
            is_unset = value is None or (isinstance(shape, Name) and value == "")
            if is_optional and (is_unset or value == {}):
                if self.defaults[key] is not None:
                    values[key] = self.defaults[key]
            elif is_unset:
                at.key_error("board-missing", key, f"the key {key!r} is missing.")
                values[key] = shape.read(None, nowhere())
            else:
                values[key] = shape.read(value, at.to(key))
        return values

    def _by_key(self, raw: Mapping[object, object], at: At) -> dict[str, object]:
        given = folded(raw, at)
        for key in [key for key in given if key not in self.fields]:
            hint = _hint(key, self.fields, at)
            text = f"there is no key {quoted(key)}.{hint}"
            at.key_error("board-unknown", key[:MOST_NAME_LENGTH], text)
            # So that the key that was meant is not reported as missing too.
            for meant in self.fields:
                if repr(meant) in hint:
                    given.setdefault(meant, given[key])
        return given


SPOT: Final[dict[str, Shape]] = {"x": Number(), "y": Number()}


def folded(table: Mapping[Any, object], at: At) -> dict[str, object]:
    """A table under the one spelling of each key."""
    given: dict[str, object] = {}
    for spelt, value in table.items():
        key = _key(spelt)
        if key in given:
            text = f"the key {quoted(key)} is there twice."
            at.key_error("board-twice", key[:MOST_NAME_LENGTH], text)
        given.setdefault(key, value)
    return given


def is_known(name: str, known: Collection[str], what: str, at: At) -> bool:
    """An empty name, or an empty table to pick from, has been reported already."""
    if name and known and name not in known:
        text = f"there is no {what} {name!r}.{_hint(name, known, at)}"
        at.error("board-unknown", text, name=name)
    return name in known


def numbers_on(die: list[int | str], at: At) -> list[int]:
    """The faces that move something. A die must have one."""
    numbers = [face for face in die if isinstance(face, int)]
    if not numbers and at.is_sound():
        at.error("die-no-number", "no face is a number, so nothing could ever move.")
    return numbers


def pips_of(die: list[int | str]) -> list[int]:
    """A blank has none."""
    return [face if isinstance(face, int) else 0 for face in die]


def _key(spelt: object) -> str:
    return fold_key(spelt if isinstance(spelt, str) else quoted(spelt))


def _hint(word: str, known: Collection[str], at: At) -> str:
    return suggestion(word, known) if len(at.found.problems) < _MOST_SUGGESTIONS else ""


def _number(raw: object, at: At) -> float | None:
    typed = raw.text if isinstance(raw, Typed) else ""
    if isinstance(raw, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,9}([.,][0-9]{1,9})?\s*", raw):
        typed = raw.strip()
        raw = float(typed.replace(",", "."))
    if isinstance(raw, bool) or not isinstance(raw, Real) or not -_ABSURD < raw < _ABSURD:  # type: ignore[operator]
        return None
    number = float(raw)
    if re.fullmatch("[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}", typed):
        small, large = f"{number:g}", re.sub("[.,]", "", typed)
        text = f"{typed} is read as {small}. If you mean {large}, write it so."
        at.warn("board-thousands", text, small=small, large=large)
    elif number % 1:
        at.found.has_fractions = True
    return number if number % 1 else int(number)


def _count(count: int, least: int, most: int, at: At) -> bool:
    """Whether the entries are few enough to be worth reading."""
    at.note_limits(least, most)
    if not least <= count <= most:
        wanted = f"exactly {most}" if least == most else f"from {least} to {most}"
        text = f"needs {wanted} entries, but has {count}."
        at.error("board-count", text, least=least, most=most, count=count)
    return count <= 2 * most + MOST_FACES


def _not(wanted: str, raw: object, at: At) -> None:
    at.error("board-value", f"must be {wanted}, not {quoted(raw)}.")
