"""Writes board files, and changes values in them. tomlkit is imported late, as few need it."""

import textwrap
from collections.abc import Mapping
from typing import Any

from tidebox.engine.board_file import BoardFormat, Draft, steps_of
from tidebox.engine.board_values import Listed, Named, Shape, Table
from tidebox.engine.errors import BoardError, OptionError, quoted
from tidebox.engine.forgiving_toml import tidied
from tidebox.engine.text import fold_key


def as_text(draft: Draft, layout: BoardFormat) -> str:
    """An ordinary board file, with comments that explain its keys."""
    import tomlkit

    document = tomlkit.document()
    shapes = layout.shape.fields
    # Whatever followed a heading would belong to it, so the tables come last.
    for key in ["", *sorted(draft, key=lambda key: isinstance(draft[key], dict))]:
        if key in shapes or key == "format":
            document.add(tomlkit.nl())
        for line in textwrap.wrap(layout.notes.get(key, ""), 98):
            document.add(tomlkit.comment(line))
        if key:
            value = _without_defaults(draft[key], shapes[key]) if key in shapes else draft[key]
            item = _item(value, is_top=True)
            document.add(key, item)
            if isinstance(value, dict):
                item.trivia.indent = ""  # No blank line between a heading and its comment.
    return tomlkit.dumps(document)


def with_values(source: str, changes: Mapping[str, object]) -> str:
    """A board's text with other values at keys such as `gear.net`. Its comments stay."""
    import tomlkit

    try:
        document = tomlkit.parse(tidied(source))
    except tomlkit.exceptions.TOMLKitError as cause:
        raise BoardError(f"Not valid TOML: {cause}.") from None
    for key, value in changes.items():
        try:
            *way, last = steps_of(key)
            holder: Any = document
            for step in way:
                holder = holder[_slot(holder, step)]
            holder[_slot(holder, last)] = _item(value)
        except (LookupError, TypeError, ValueError):
            raise OptionError(f"The board has no key {quoted(key)}.") from None
    return tomlkit.dumps(document)


def _slot(holder: Any, step: str) -> str | int:
    """A key as the file spells it, or a position in a list, which counts from 1."""
    if isinstance(holder, list):
        return range(1, len(holder) + 1).index(int(step))
    return next((str(key) for key in holder if fold_key(key) == fold_key(step)), fold_key(step))


def _without_defaults(value: Any, shape: Shape) -> Any:
    if isinstance(shape, Table):
        kept = {key: each for key, each in value.items() if each != shape.defaults.get(key)}
        return {key: _without_defaults(each, shape.fields[key]) for key, each in kept.items()}
    if isinstance(shape, Named):
        return {name: _without_defaults(each, shape.entry) for name, each in value.items()}
    if isinstance(shape, Listed):
        return [_without_defaults(each, shape.entry) for each in value]
    return value


def _item(value: Any, is_top: bool = False) -> Any:
    """Only a table at the top gets a heading. A list of lists or tables has one on each line."""
    import tomlkit

    if isinstance(value, Mapping):
        table = tomlkit.table() if is_top else tomlkit.inline_table()
        table.update({key: _item(each) for key, each in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend([_item(each) for each in value])
        return array.multiline(any(isinstance(each, list | dict) for each in value))
    return value
