"""Reads what a search may vary, and makes the knobs for it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import ceil, floor, log10
from typing import Any

from tidebox.bots.dial import place_of
from tidebox.bots.levels import read_level
from tidebox.engine.board_values import Choice, Face, Listed, Name, Number, Table
from tidebox.engine.bot import KEENEST
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.options import HEAD_START, TOP_STEP
from tidebox.engine.text import fold_key
from tidebox.lab.board_changes import Value, draft_of, entries_of, is_mix, spelt, value_at
from tidebox.lab.sweeps import every_value
from tidebox.lab.tuning.knobs import Die, Knob, Mix, Scale
from tidebox.lab.tuning.spans import Span, read_span
from tidebox.lab.versions import ON_BOARD, ONE_SEAT, Version, setting_key

# Keys, or keys that each have a range or a list of values. `None` allows any value.
Vary = str | Iterable[str] | Mapping[str, object]
Allowed = Span | list[str] | None
MOST_KNOBS = 40
_MOST_VALUES = 101


def read_knobs(version: Version, vary: Vary) -> list[Knob]:
    allowed: dict[str, Allowed] = {}
    for typed, wanted in _keys_and_values(vary):
        for key in _parts(version, setting_key(version.game, typed)):
            name = key.removeprefix(ON_BOARD)
            for other in allowed:
                if key == other or key.startswith(_within(other)) or other.startswith(_within(key)):
                    raise OptionError(f"{name} is varied twice.")
            allowed[key] = _allowed(name, wanted)
    if not 1 <= len(allowed) <= MOST_KNOBS:
        raise OptionError(f"Say what to vary: 1 to {MOST_KNOBS} rules or values of the board.")
    knobs: list[Knob] = []
    mixes: dict[str, dict[str, Allowed]] = {}
    for key, values in allowed.items():
        table, _, count = key.rpartition(".")
        if not key.startswith(ON_BOARD):
            knobs += _rule(version, key, values)
        elif is_mix((found := _value(version, key)).shape):
            mixes[key] = dict.fromkeys(found.now, values)
        elif table.startswith(ON_BOARD) and is_mix(_value(version, table).shape):
            mixes.setdefault(table, {})[count] = values
        else:
            knobs.append(_on_board(version, found, values))
    return knobs + [_mix(_value(version, key), counts) for key, counts in mixes.items()]


def _keys_and_values(vary: Vary) -> Iterator[tuple[str, object]]:
    if isinstance(vary, Mapping):
        yield from vary.items()
        return
    for each in vary if isinstance(vary, Iterable) and not isinstance(vary, str) else [vary]:
        if not isinstance(each, str):
            raise OptionError(f"vary takes keys, such as 'dice' or 'players', not {quoted(each)}.")
        key, equals, values = each.partition("=")
        yield key, values if equals else None


def _within(key: str) -> tuple[str, str]:
    return f"{key}.", f"{key}["


def _value(version: Version, key: str) -> Value:
    return value_at(draft_of(version.game.board_source), key.removeprefix(ON_BOARD))


def _parts(version: Version, key: str) -> Iterator[str]:
    """A table stands for all of its values."""
    shape = _value(version, key).shape if key.startswith(ON_BOARD) else None
    if isinstance(shape, Table) and not is_mix(shape):
        for inner in shape.fields:
            yield from _parts(version, f"{key}.{inner}")
    else:
        yield key


def _allowed(name: str, given: object) -> Allowed:
    if given is None:
        return None
    if isinstance(given, str):
        return read_span(name, given) if ".." in given else entries_of(given)
    if not isinstance(given, Iterable):
        raise OptionError(f"{name} takes a range, as '1..3', or a list, not {quoted(given)}.")
    return [spelt(value) for value in given]


def _rule(version: Version, key: str, allowed: Allowed) -> Iterator[Knob]:
    game = version.game
    values = every_value(game, key)
    if seat := ONE_SEAT.fullmatch(key):
        seated = version.players[int(seat[1]) :][:1]
        if not seated or seated[0].is_random or seated[0].sets_timing is not None:
            raise OptionError(f"To vary {key}, give that seat a level with --seats.")
        now = place_of(read_level(seated[0].name))
        if isinstance(allowed, list):
            allowed = [str(place_of(read_level(level))) for level in allowed]
        yield _scale(key, now, range(0, KEENEST + 1, 1 if allowed else 5), allowed)
    elif key == HEAD_START:
        steps = game.chosen.head_starts[: 1 if game.offer.is_team else None]
        for number, step in enumerate(steps):
            own = None if game.offer.is_team else number
            yield _scale(key, step, range(TOP_STEP + 1), allowed, own)
    elif key in game.offer.seat_rules:
        seats = range(game.players)
        groups = [list(c) for count in range(game.players + 1) for c in combinations(seats, count)]
        yield _scale(key, game.options[key], groups, allowed)
    elif values is None or key in ("board", "seats", "first"):
        raise OptionError(f"tune cannot vary {key}. Try its values with compare --sweep.")
    else:
        yield _scale(key, game.options[key], values, allowed)


def _on_board(version: Version, found: Value, allowed: Allowed) -> Knob:
    key, shape = ON_BOARD + found.key, found.shape
    if isinstance(shape, Listed) and isinstance(shape.entry, Face | Choice | Name):
        return _die(found, shape, allowed)
    if isinstance(shape, Number) and found.now is not None:
        numbers = _numbers(found, allowed)
        return _scale(key, found.now, numbers, None)
    values = every_value(version.game, key)
    if values is None:
        raise OptionError(f"tune cannot vary {found.key} as a whole. Name a number within it.")
    return _scale(key, found.now, values, allowed)


def _scale(
    key: str, now: Any, every: Sequence[Any], allowed: Allowed, seat: int | None = None
) -> Scale:
    values = _among(key.removeprefix(ON_BOARD), every, allowed)
    values = values[:: ceil(len(values) / _MOST_VALUES)]
    is_ordered = type(now) in (int, float)
    listed = values if now in values else [*values, now]
    listed = sorted(listed) if is_ordered else listed
    places = sorted(listed.index(value) for value in values)
    return Scale(key, (listed.index(now),), listed, places, is_ordered, seat)


def _among(name: str, every: Sequence[Any], allowed: Allowed) -> list[Any]:
    """Those of a setting's values that the user allows."""
    if allowed is None:
        return list(every)
    numbers = [value for value in every if type(value) is int]
    if isinstance(allowed, Span):
        if not numbers:
            raise OptionError(f"{name} takes no range. Leave it out, or list values: {name}=A,B.")
        if within := [number for number in numbers if allowed.low <= number <= allowed.high]:
            return within
        raise OptionError(f"{name} can only be from {min(numbers)} to {max(numbers)}.")
    known = {fold_key(spelt(value)): value for value in every}
    for word in allowed or [""]:
        if fold_key(word) not in known:
            raise OptionError(f"{name} cannot be {quoted(word)}.{suggestion(word, known)}")
    return [value for word, value in known.items() if word in map(fold_key, allowed)]


def _numbers(found: Value, allowed: Allowed) -> list[float]:
    """Round numbers across a range, which by default reaches half the value each way."""
    if isinstance(allowed, list):
        return [_tidy(read_span(found.key, word).low) for word in dict.fromkeys(allowed or [""])]
    low, high = allowed or sorted([found.now / 2, found.now * 1.5])
    if not 1e-6 < high - low < 1e9:
        raise OptionError(f"Give {found.key} a range with two ends, as in {found.key}=1..5.")
    step = 10 ** floor(log10((high - low) / 5))
    numbers = [_tidy(n * step) for n in range(ceil(low / step), floor(high / step) + 1)]
    return sorted({*numbers, *[found.now] * (low <= found.now <= high)})


def _tidy(number: float) -> float:
    return round(number, 9) if round(number, 9) % 1 else round(number)


def _mix(found: Value, counts: Mapping[str, Allowed]) -> Mix:
    """The counts that are not named stay as they are."""
    if len(counts) < 2:
        raise OptionError(
            f"{found.key} keeps its total, so one count cannot vary alone. "
            f"Vary a second one too, or all of {found.key}."
        )
    start = tuple(found.now[name] for name in counts)
    total = sum(start)
    every = range(sum(found.now.values()) + 1)
    ends = [_among(f"{found.key}.{name}", every, allowed) for name, allowed in counts.items()]
    limits = [range(min(each), max(each) + 1) for each in ends]
    if not sum(map(min, ends)) <= total <= sum(map(max, ends)):
        raise OptionError(f"These counts of {found.key} must add up to {total}, and cannot.")
    return Mix(ON_BOARD + found.key, start, list(counts), limits, range(total, total + 1))


def _die(found: Value, shape: Listed, allowed: Allowed) -> Die:
    """A range limits the numbers, and leaves the die's pictures allowed."""
    face = shape.entry
    numbers = range(1, face.most + 1) if isinstance(face, Face) else ()
    words = face.words if isinstance(face, Face | Choice) else ()
    names = list(dict.fromkeys([*numbers, *words, *found.now]))
    usable = _among(found.key, names, allowed)
    if isinstance(allowed, Span):
        usable += [each for each in found.now if isinstance(each, str)]
    limits = [range(shape.most + 1 if name in usable else 1) for name in names]
    start = tuple(found.now.count(name) for name in names)
    totals = range(shape.least, shape.most + 1)
    return Die(ON_BOARD + found.key, start, names, limits, totals, found.now)
