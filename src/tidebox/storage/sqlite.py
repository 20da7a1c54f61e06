"""What is particular to SQLite: its settings, the files beside a database, and who is using it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from tidebox.storage.location import MALFORMED, DatabaseError, why
from tidebox.storage.waits import BUSY_SECONDS, IN_USE, RESTORING

# On macOS a plain fsync leaves the data in the drive's cache.
DURABLE = ("synchronous = FULL", "fullfsync = ON")
LIVE = (*DURABLE, "journal_mode = WAL", "foreign_keys = ON")
_OWN_FILES = ("", "-wal", "-shm", "-journal")


def make_engine(url: sa.URL | Path, *pragmas: str) -> sa.Engine:
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        # A bad byte must spoil only its own row, not every query that meets it.
        connection.text_factory = lambda text: text.decode(errors="replace")
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    if isinstance(url, Path):
        url = sa.URL.create("sqlite", database=str(url))
    engine = sa.create_engine(url, connect_args={"timeout": BUSY_SECONDS}, hide_parameters=True)
    sa.event.listen(engine, "connect", prepare)
    # Python's driver would run schema changes outside the transaction, where a crash halves them.
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def is_busy(cause: BaseException | None) -> bool:
    return getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def files_of(file: Path) -> list[Path]:
    """The database, and then the files that SQLite may keep beside it."""
    return [Path(f"{file}{ending}") for ending in _OWN_FILES]


def lock_of(file: Path) -> Path:
    return Path(f"{file}.lock")


def identity_of(file: Path) -> tuple[int, int] | None:
    """Changes if the database or its write-ahead log is deleted, moved or replaced."""
    try:
        return os.stat(file).st_ino, os.stat(f"{file}-wal").st_ino
    except OSError:
        return None


def make_folder(file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as cause:
        reason = "it is not a folder" if isinstance(cause, FileExistsError) else why(cause)
        raise DatabaseError(f"Games cannot be saved in {file.parent}: {reason}.") from None


@contextmanager
def using(file: Path, alone: bool = False) -> Iterator[None]:
    """Servers and backups share a database. A restore has it alone.

    The lock is that of an empty database beside it, so it works on every system, holds while the
    real one is malformed or being replaced, and ends with its process.
    """
    lock = lock_of(file)
    try:
        holder = sqlite3.connect(lock, timeout=1, isolation_level=None, check_same_thread=False)
    except sqlite3.Error as cause:
        raise DatabaseError(f"Games cannot be saved in {file.parent}: {why(cause)}.") from None
    with closing(holder):
        try:
            holder.execute("PRAGMA journal_mode = OFF")
            holder.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            holder.execute("SELECT * FROM sqlite_master")
        except sqlite3.Error as cause:
            reason = (IN_USE if alone else RESTORING) if is_busy(cause) else f"{lock}: {why(cause)}"
            raise DatabaseError(f"The games in {file} cannot be opened: {reason}.") from None
        _check_log_is_its_own(file)
        yield


def _check_log_is_its_own(file: Path) -> None:
    """A backup's header says that it has no write-ahead log, but SQLite would replay one anyway."""
    log = Path(f"{file}-wal")
    with suppress(OSError):
        if log.stat().st_size:
            with file.open("rb") as stream:
                if stream.read(20)[18:] == b"\1\1":
                    raise DatabaseError(
                        f"{file} was copied over another database, whose {log.name} would damage "
                        f"it. Stop any server, and delete {log}."
                    )


def find_damage(file: Path) -> str | None:
    """Reads every page, through a new connection, because an open one trusts its cache."""
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", BUSY_SECONDS, uri=True)) as reader:
            is_sound = reader.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.Error, UnicodeDecodeError) as cause:
        return why(cause)
    return None if is_sound else MALFORMED
