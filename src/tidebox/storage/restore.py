"""Puts a backup in a database's place: checked first, and then all of it or nothing."""

import os
import shutil
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from tidebox.engine.files import replacing
from tidebox.storage import backup_file, pg_dump, sqlite
from tidebox.storage.backup import (
    FAILURES,
    check_is_apart,
    count_games,
    has_games_or_boards,
    sync_folder,
)
from tidebox.storage.engines import allow_slow_work, engine_at
from tidebox.storage.location import (
    DRIVER_ERRORS,
    FILE_NAME,
    DatabaseError,
    file_of,
    locate,
    place_of,
    why,
)
from tidebox.storage.migrating import check_version, migrate, version_of
from tidebox.storage.peers import POLL_SECONDS, SILENT_SECONDS
from tidebox.storage.schema import SCHEMA_VERSION, metadata, nodes, tables
from tidebox.storage.waits import IN_USE

_USED = "holds games or boards"


@dataclass(frozen=True)
class Restored:
    games: int
    # Where a database that could not be read was put.
    set_aside: Path | None = None


def restore(where: Path | str, file: Path, replace: bool) -> Restored:
    url = locate(where)
    live = file_of(url)
    if os.path.isdir(file):
        file /= FILE_NAME
    try:
        check_is_apart(file, live)
        with tempfile.TemporaryDirectory(prefix="tidebox-") as scratch:
            copy = Path(scratch, "backup")
            _check_and_migrate(file, copy)
            with backup_file.opened(copy) as source:
                if live:
                    return Restored(count_games(source), _into_sqlite(source, live, replace))
                _into_postgres(source, url, replace)
                return Restored(count_games(source))
    except FAILURES as cause:
        raise DatabaseError(f"Nothing was restored to {place_of(url)}: {why(cause)}.") from None


def _check_and_migrate(file: Path, copy: Path) -> None:
    """All is done to a copy, so that the backup itself never changes."""
    try:
        _unpack(file, copy)
        with backup_file.opened(copy) as connection:
            ask = connection.exec_driver_sql
            is_whole = copy.stat().st_size % ask("PRAGMA page_size").scalar_one() == 0
            if not is_whole or ask("PRAGMA integrity_check(1)").scalar() != "ok":
                raise DatabaseError(f"{file} is damaged or cut short.")
            if version_of(connection) is None:
                raise DatabaseError(f"{file} is not a backup of Tidebox.")
            # A row whose game's id is damaged belongs to nothing, and PostgreSQL would refuse it.
            for name, row, *_ in ask("PRAGMA foreign_key_check").all():
                connection.execute(sa.table(name).delete().where(sa.column("rowid") == row))
            migrate(connection, str(file))
            for table in metadata.sorted_tables:
                connection.execute(table.select().limit(0))
    except FAILURES as cause:
        raise DatabaseError(
            f"Nothing was restored. Checking {file} failed: {why(cause)}."
        ) from None


def _unpack(file: Path, copy: Path) -> None:
    mark = backup_file.mark_of(file)
    if mark not in (None, backup_file.MARK):
        raise DatabaseError(f"{file} was made by a newer Tidebox. Please upgrade.")
    if backup_file.is_sqlite(file):
        shutil.copyfile(file, copy)
        if mark and not backup_file.is_unchanged(copy):
            raise DatabaseError(f"{file} is damaged or cut short: its checksum is wrong.")
        # In a copy of a whole data folder, the newest moves are in the write-ahead log.
        if not mark and os.path.exists(f"{file}-wal"):
            shutil.copyfile(f"{file}-wal", f"{copy}-wal")
    elif pg_dump.is_dump(file):
        pg_dump.read_dump(file, copy)
    else:
        raise DatabaseError(f"{file} is not a backup of Tidebox.")


def _refusal(place: object, what_is_there: str) -> DatabaseError:
    return DatabaseError(f"{place} {what_is_there}. To overwrite it, add --replace.")


def _into_sqlite(source: sa.Connection, live: Path, replace: bool) -> Path | None:
    sqlite.make_folder(live)
    with sqlite.using(live, alone=True):
        is_used = _is_used(live) if live.exists() else False
        if is_used is not False and not replace:
            raise _refusal(live, _USED if is_used else "cannot be read, and may hold games")
        with replacing(live) as unfinished:
            with backup_file.new_file(unfinished, SCHEMA_VERSION) as target:
                backup_file.copy_rows(source, target, backup_file.kept_tables(target))
            _keep_access(live, unfinished)
            set_aside = _set_aside(live) if is_used is None else None
            # SQLite would replay a leftover log over whatever file has this name.
            for leftover in sqlite.files_of(live)[1:]:
                leftover.unlink(missing_ok=True)
            sync_folder(live.parent)
        sync_folder(live.parent)
    return set_aside


def _is_used(live: Path) -> bool | None:
    """`None` if it is damaged, or not of this Tidebox. Closing it folds its log into it."""
    try:
        # This finds other programs too, such as a Tidebox from before there was a lock file.
        with backup_file.opened(live, "busy_timeout = 1000", "locking_mode = EXCLUSIVE") as present:
            if not sa.inspect(present).get_table_names():
                return False
            is_sound = present.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"
            check_version(version_of(present), str(live))
            return has_games_or_boards(present) if is_sound else None
    except (*DRIVER_ERRORS, DatabaseError) as cause:
        if sqlite.is_busy(getattr(cause, "orig", None)):
            raise DatabaseError(f"The games in {live} cannot be opened: {IN_USE}.") from None
        return None


def _keep_access(live: Path, new: Path) -> None:
    """The server may run as another user than the one who restores."""
    if live.exists():
        shutil.copymode(live, new)
    if os.name == "posix":
        owner = (live if live.exists() else live.parent).stat()
        with suppress(PermissionError):
            os.chown(new, owner.st_uid, owner.st_gid)


def _set_aside(live: Path) -> Path:
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("unreadable-%Y%m%d-"), dir=live.parent))
    for file in filter(Path.exists, sqlite.files_of(live)):
        shutil.copy2(file, folder)
    return folder


def _into_postgres(source: sa.Connection, url: sa.URL, replace: bool) -> None:
    place = place_of(url)
    with engine_at(url, alone=True) as engine, engine.begin() as target:
        allow_slow_work(target)
        present, version = sa.inspect(target).get_table_names(), version_of(target)
        check_version(version, place)
        if nodes.name in present and _is_any_server_reporting(target):
            raise DatabaseError(f"Nothing was restored to {place}: {IN_USE}.")
        # Without Tidebox's version, tables of these names are some other program's.
        if version is not None:
            if not replace and (tables.name not in present or has_games_or_boards(target)):
                raise _refusal(place, _USED)
            metadata.drop_all(target)
            target.exec_driver_sql("DROP TABLE alembic_version")
        migrate(target, place)
        backup_file.copy_rows(source, target, backup_file.kept_tables(source))


def _is_any_server_reporting(connection: sa.Connection) -> bool:
    """A Tidebox from before there was a lock holds none, but it does say that it is alive."""
    now = sa.cast(sa.extract("epoch", sa.func.now()), sa.Double)
    newest = sa.select(sa.func.max(nodes.c.seen_at)).where(nodes.c.seen_at > now - SILENT_SECONDS)
    if (before := connection.scalar(newest)) is None:
        return False
    time.sleep(3 * POLL_SECONDS)
    return bool(connection.scalar(newest) != before)
