"""Changes a board's values by their keys, and tells how two boards differ."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import tomli

from tidebox.engine.board_file import Draft, steps_of
from tidebox.engine.board_values import Listed, Named, Shape, Table
from tidebox.engine.board_writing import with_values
from tidebox.engine.errors import BoardError, OptionError, quoted, suggestion
from tidebox.engine.text import fold_key
from tidebox.games import check_board, find_game


class Change(NamedTuple):
    """What was added has no `before`, and what was removed no `after`."""

    key: str
    before: object
    after: object


class Value(NamedTuple):
    """`key` is spelt as messages spell it."""

    key: str
    shape: Shape
    now: Any


@lru_cache(maxsize=32)
def draft_of(source: str) -> Draft:
    """Its callers share it, and must not change it."""
    return check_board(source).playable()


def value_at(draft: Draft, key: str) -> Value:
    shape: Shape = find_game(draft["game"]).board_format.shape
    now: Any = draft
    spelt = ""
    for step in steps_of(key) or [key]:
        if isinstance(shape, Listed):
            entries = {str(number): entry for number, entry in enumerate(now, 1)}
        else:
            entries = now if isinstance(shape, Named | Table) else {}
        known = shape.fields if isinstance(shape, Table) else entries
        step = next((name for name in known if fold_key(name) == fold_key(step)), step)
        if step not in known or not isinstance(shape, Table | Named | Listed):
            hint = key_hint(key, plain_keys(draft["game"])) if not spelt else ""
            hint = hint or suggestion(step, known)
            raise OptionError(f"The board has no key {quoted(key)}.{hint}")
        spelt += f"[{step}]" if isinstance(shape, Listed) else f".{step}"
        shape = shape.fields[step] if isinstance(shape, Table) else shape.entry
        now = entries.get(step, {} if isinstance(shape, Table | Named) else None)
    return Value(spelt[1:], shape, now)


def key_hint(key: str, known: Sequence[str]) -> str:
    """People leave out the name of a key's table."""
    longer = [repr(each) for each in known if each.endswith(f".{fold_key(key)}")]
    return f" Did you mean {' or '.join(longer)}?" if longer else suggestion(key, known)


def plain_keys(name: str) -> list[str]:
    """The keys that every board of a game has."""

    def keys(table: Table) -> Iterator[str]:
        for key, shape in table.fields.items():
            yield key
            if isinstance(shape, Table):
                yield from (f"{key}.{inner}" for inner in keys(shape))

    return list(keys(find_game(name).board_format.shape))


def changed_board(source: str, values: Mapping[str, object]) -> str:
    """A board's text with other values. A table changes only the keys that it names."""
    draft = draft_of(source)
    leaves = dict(leaf for key, given in values.items() for leaf in _leaves(draft, key, given))
    changed = with_values(source, leaves)
    try:
        draft_of(changed)
    except BoardError as cause:
        listed = ", ".join(f"{key}={spelt(value)}" for key, value in leaves.items())
        raise BoardError(f"With {listed[:200]}: {cause}{_mix_hint(draft, leaves)}") from cause
    return changed


def _mix_hint(draft: Draft, values: Mapping[str, object]) -> str:
    for key in dict.fromkeys(key.rpartition(".")[0] or key for key in values):
        _, shape, now = value_at(draft, key)
        if is_mix(shape):
            counts = [values.get(f"{key}.{name}", count) for name, count in now.items()]
            if sum(c for c in counts if isinstance(c, int)) != sum(now.values()):
                return f"\nWhat one count gains, another must lose. Now {key}={spelt(now)}."
    return ""


def is_mix(shape: Shape) -> bool:
    """A table of counts, any of which may be left out."""
    return isinstance(shape, Table) and all(shape.defaults.get(key) == 0 for key in shape.fields)


def _leaves(draft: Draft, key: str, given: object) -> Iterator[tuple[str, object]]:
    found = value_at(draft, key)
    value = _typed(given, found.shape) if isinstance(given, str) else given
    value = value.tolist() if hasattr(value, "tolist") else value  # One of NumPy's.
    value = list(value) if isinstance(value, range) else value
    if isinstance(value, Mapping) and found.now and isinstance(found.shape, Table):
        for inner, each in value.items():
            yield from _leaves(draft, f"{found.key}.{inner}", each)
    elif isinstance(value, str | int | float | list | tuple | Mapping):
        yield found.key, value
    else:
        raise OptionError(f"{found.key} cannot be {quoted(given)}.")


def _typed(text: str, shape: Shape) -> object:
    """TOML, or what is left of it once a shell has taken its quotes."""
    text = text.strip()
    if isinstance(shape, Listed) and "{" not in text and not isinstance(shape.entry, Listed):
        return [_typed(part, shape.entry) for part in entries_of(text)]
    is_bare_table = isinstance(shape, Table) and not text.startswith("{")
    with suppress(ValueError, RecursionError):
        value = tomli.loads(f"value = {{{text}}}" if is_bare_table else f"value = {text}")["value"]
        if isinstance(value, str | int | float | list | dict):
            return value
    return text


def entries_of(text: str) -> list[str]:
    """The entries of a list, which has commas between them, or else spaces."""
    bare = text.strip().removeprefix("[").removesuffix("]")
    return [part.strip() for part in bare.split("," if "," in bare else None) if part.strip()]


def spelt(value: object) -> str:
    """A value, as a command line takes it."""
    if isinstance(value, list | tuple):
        parts = [f"[{spelt(v)}]" if isinstance(v, list | tuple) else spelt(v) for v in value]
        return ",".join(parts) or "none"
    if isinstance(value, Mapping):
        return f"{{{','.join(f'{key}={spelt(each)}' for key, each in value.items())}}}"
    return str(value).lower() if isinstance(value, bool | None) else str(value)


def board_changes(before: str, after: str) -> list[Change]:
    """Every value in which two boards differ, apart from their names."""
    if before == after:
        return []
    old, new = draft_of(before), draft_of(after)
    return list(_changes("", old, new, find_game(old["game"]).board_format.shape))


def _changes(key: str, old: Any, new: Any, shape: Shape) -> Iterator[Change]:
    if old == new:
        return
    if old is None or new is None:
        yield Change(key, old, new)
    elif isinstance(shape, Table | Named):
        for name in shape.fields if isinstance(shape, Table) else old | new:
            inner = shape.fields[name] if isinstance(shape, Table) else shape.entry
            yield from _changes(f"{key}.{name}".lstrip("."), old.get(name), new.get(name), inner)
    elif isinstance(shape, Listed) and isinstance(shape.entry, Listed):
        # Paths: the same links can be listed in many ways.
        was, now = (
            {"-".join(sorted(p)): p for path in b for p in pairwise(path)} for b in (old, new)
        )
        for link in was | now:
            if (link in was) != (link in now):
                yield Change(f"{key}.{link}", was.get(link), now.get(link))
    elif isinstance(shape, Listed) and isinstance(shape.entry, Table) and len(old) == len(new):
        for number, pair in enumerate(zip(old, new, strict=True), 1):
            yield from _changes(f"{key}[{number}]", *pair, shape.entry)
    else:
        yield Change(key, old, new)


def told(changes: list[Change], most_names: int = 6) -> list[str]:
    """A line for each changed value, and one for all the places that came, went or moved."""
    lines: list[str] = []
    groups: dict[str, dict[str, None]] = {}
    for key, before, after in changes:
        table, _, name = key.partition(".")
        if re.search(r"\.[xy]$", key):
            groups.setdefault(f"{table} moved", {})[name.partition(".")[0]] = None
        elif isinstance(before or after, dict | tuple) and None in (before, after):
            way = "added" if before is None else "removed"
            groups.setdefault(f"{table} {way}", {})[name] = None
        else:
            lines.append(f"{key}: from {spelt(before)} to {spelt(after)}")
    for what, names in groups.items():
        more = f" and {len(names) - most_names} more" * (len(names) > most_names)
        lines.append(f"{what}: {', '.join(list(names)[:most_names])}{more}")
    return lines
