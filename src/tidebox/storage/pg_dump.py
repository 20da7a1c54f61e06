"""Reads the rows in a plain `pg_dump` of a Tidebox database. None of its SQL is run."""

import re
from pathlib import Path

import sqlalchemy as sa

from tidebox.engine.files import read_text
from tidebox.storage import backup_file
from tidebox.storage.location import DatabaseError
from tidebox.storage.migrating import check_version

_MOST_BYTES = 2**30
_BLOCK = re.compile(r"^COPY (?:\S+\.)?(\w+) \((.*)\) FROM stdin;\n((?:.*\n)*?)\\\.$", re.MULTILINE)
_ESCAPED = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}


def is_dump(file: Path) -> bool:
    with file.open("rb") as stream:
        # Windows PowerShell redirects into UTF-16.
        return b"-- PostgreSQL database dump" in stream.read(200).replace(b"\0", b"")


def read_dump(file: Path, into: Path) -> None:
    text = read_text(file, _MOST_BYTES, DatabaseError)
    if "\n-- PostgreSQL database dump complete" not in text[-1000:]:
        raise DatabaseError(f"{file} is cut short.")
    found = _BLOCK.findall(text)
    blocks = {name: (columns, lines) for name, columns, lines in found}
    version = blocks.get("alembic_version", ("", ""))[1].strip()
    if not version or len(blocks) < len(found):
        raise DatabaseError(f"{file} is not a plain pg_dump of one Tidebox, with its rows in COPY.")
    check_version(version, str(file))
    with backup_file.new_file(into, version) as target:
        for table in backup_file.kept_tables(target):
            try:
                rows = _rows(table, *blocks[table.name])
            except (LookupError, ValueError):
                raise DatabaseError(f"{file} is damaged, in its table {table.name}.") from None
            if rows:
                target.execute(table.insert(), rows)


def _rows(table: sa.Table, names: str, lines: str) -> list[dict[str, object]]:
    columns = [table.c[name.strip('"')] for name in names.split(", ")]
    return [
        {c.name: _value(c, text) for c, text in zip(columns, line.split("\t"), strict=True)}
        for line in lines.split("\n")[:-1]
    ]


def _value(column: sa.Column[object], text: str) -> object:
    if text == r"\N":
        return None
    kind = column.type.python_type
    if kind is bool:
        return {"t": True, "f": False}[text]
    if kind is str:
        return re.sub(r"\\(.)", lambda found: _ESCAPED.get(found[1], found[1]), text)
    return int(text) if kind is int else float(text)
