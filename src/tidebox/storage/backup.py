"""Copies one moment of a database to a file, while its servers go on."""

import os
import sqlite3
from pathlib import Path

import sqlalchemy as sa

from tidebox.engine.files import replacing
from tidebox.storage import backup_file, sqlite
from tidebox.storage.engines import allow_slow_work, engine_at
from tidebox.storage.location import DRIVER_ERRORS, DatabaseError, file_of, locate, place_of, why
from tidebox.storage.migrating import check_version, version_of
from tidebox.storage.schema import boards, tables

FAILURES = (*DRIVER_ERRORS, sqlite3.Error, OSError)


def back_up(where: Path | str, file: Path) -> int:
    """Gives the number of games. The database is only read, and keeps its version."""
    url = locate(where)
    live, place = file_of(url), place_of(url)
    try:
        if live and not live.is_file():
            raise DatabaseError(f"There are no saved games in {place}.")
        check_is_apart(file, live)
        _check_may_overwrite(file)
        with replacing(file) as unfinished:
            with engine_at(url) as engine, engine.connect() as source:
                games = _copy(source, place, unfinished)
            backup_file.seal(unfinished)
            # Whoever has just lost their games may type `backup` for `restore`.
            if not _holds_any(unfinished) and _holds_any(file):
                raise DatabaseError(
                    f"There are no saved games in {place}, so {file}, which has games or boards,"
                    " is kept."
                )
        sync_folder(file.resolve().parent)
    except FAILURES as cause:
        raise DatabaseError(
            f"The games in {place} cannot be backed up to {file}: {why(cause)}."
        ) from None
    return games


def _copy(source: sa.Connection, place: str, file: Path) -> int:
    # In SQLite, every transaction sees one moment.
    if source.dialect.name == "postgresql":
        source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    allow_slow_work(source)
    version = version_of(source)
    if version is None:
        raise DatabaseError(f"There are no saved games in {place}.")
    check_version(version, place)
    with backup_file.new_file(file, version) as target:
        backup_file.copy_rows(source, target, backup_file.kept_tables(target))
        return count_games(target)


def count_games(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(tables)) or 0


def has_games_or_boards(connection: sa.Connection) -> bool:
    """A database from before version 4 has no boards."""
    if count_games(connection):
        return True
    has_table = sa.inspect(connection).has_table(boards.name)
    return has_table and connection.scalar(sa.select(boards.c.id).limit(1)) is not None


def _holds_any(file: Path) -> bool:
    if not (file.exists() and backup_file.mark_of(file)):
        return False
    with backup_file.opened(file) as earlier:
        return has_games_or_boards(earlier)


def check_is_apart(file: Path, live: Path | None) -> None:
    for own in [*sqlite.files_of(live), sqlite.lock_of(live)] if live else []:
        if own == file.resolve() or (own.exists() and file.exists() and own.samefile(file)):
            raise DatabaseError(f"{file} belongs to the database itself. Name another file.")


def _check_may_overwrite(file: Path) -> None:
    if file.is_dir():
        raise DatabaseError(f"{file} is a folder. Name a file, such as {file / 'games.backup'}.")
    if file.exists() and not (
        file.is_file() and (file.stat().st_size == 0 or backup_file.mark_of(file))
    ):
        raise DatabaseError(f"{file} exists, and is not an earlier backup. Name another file.")


def sync_folder(folder: Path) -> None:
    """A file's new name is on the disk only once its folder is. Windows cannot open a folder."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
