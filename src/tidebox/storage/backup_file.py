"""A backup is one SQLite file, with the schema and the version of the database that it came from.

Its header marks it: `application_id` is "Tbx" and the version of this format, and `user_version`
is the first four bytes of the SHA-256 of all that follows the header.
"""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from tidebox.storage import sqlite
from tidebox.storage.migrating import migrate
from tidebox.storage.schema import nodes

SQLITE_MAGIC = b"SQLite format 3\0"
MARK = b"Tbx1"
_HEADER_BYTES = 100
_CHECKSUM_AT, _MARK_AT = slice(60, 64), slice(68, 72)
_ROWS_AT_ONCE = 500


def mark_of(file: Path) -> bytes | None:
    """`None` unless it is a backup, of this format or of a later one."""
    mark = _header(file)[_MARK_AT]
    return mark if is_sqlite(file) and mark[:3] == MARK[:3] else None


def is_sqlite(file: Path) -> bool:
    return _header(file).startswith(SQLITE_MAGIC)


def is_unchanged(file: Path) -> bool:
    return _header(file)[_CHECKSUM_AT] == _checksum(file)


def seal(file: Path) -> None:
    marks = {"application_id": MARK, "user_version": _checksum(file)}
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        for pragma in sqlite.DURABLE:
            connection.execute(f"PRAGMA {pragma}")
        for name, value in marks.items():
            connection.execute(f"PRAGMA {name} = {int.from_bytes(value, signed=True)}")


def _header(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(_HEADER_BYTES)


def _checksum(file: Path) -> bytes:
    with file.open("rb") as stream:
        stream.seek(_HEADER_BYTES)
        return hashlib.file_digest(stream, "sha256").digest()[:4]


@contextmanager
def opened(file: Path, *pragmas: str) -> Iterator[sa.Connection]:
    """One transaction on a file that no server has."""
    engine = sqlite.make_engine(file, *pragmas)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


@contextmanager
def new_file(file: Path, version: str) -> Iterator[sa.Connection]:
    """An empty database to fill. It is on the disk afterwards."""
    file.unlink(missing_ok=True)
    file.touch(0o600)
    with opened(file, *sqlite.DURABLE, "journal_mode = MEMORY") as connection:
        migrate(connection, file.name, version)
        yield connection


def kept_tables(connection: sa.Connection) -> list[sa.Table]:
    """Those of the connection's own version, parents first. Who is connected now is not kept."""
    found = sa.MetaData()
    found.reflect(connection, only=lambda name, _: name not in ("alembic_version", nodes.name))
    return found.sorted_tables


def copy_rows(source: sa.Connection, target: sa.Connection, tables: list[sa.Table]) -> None:
    for table in tables:
        names = table.c.keys()
        # Untyped, so that a damaged value is carried over rather than failing the whole copy.
        plain = sa.table(table.name, *map(sa.column, names))
        query = plain.select().execution_options(yield_per=_ROWS_AT_ONCE)
        with source.execute(query) as found:
            for rows in found.partitions():
                values: Iterable[Iterable[object]] = rows
                if target.dialect.name == "postgresql":
                    values = (map(_fitted, table.c, row) for row in rows)
                target.execute(
                    plain.insert(), [dict(zip(names, row, strict=True)) for row in values]
                )


def _fitted(column: sa.Column[object], value: object) -> object:
    """SQLite holds anything in any column. One damaged game must not keep the others out."""
    kind = column.type.python_type
    if value is None:
        return None
    if kind is str:
        return str(value).replace("\0", "\ufffd")[: getattr(column.type, "length", None)]
    return kind(value if isinstance(value, int | float) else 0)
