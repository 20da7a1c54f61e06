"""Opens SQLite or PostgreSQL, brings its schema up to date, and runs transactions on it."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from tidebox.engine.commands import install_command
from tidebox.engine.errors import TideboxError
from tidebox.storage.schema import SCHEMA_VERSION
from tidebox.table.refusal import Refusal

BUSY_SECONDS = 5
# A process that stalls inside a transaction must not hold up the others for longer than this.
STALL_SECONDS = 2
_MIGRATION_LOCK = 0x7_1DEB_0C5
T = TypeVar("T")


class DatabaseError(TideboxError):
    """The saved games cannot be opened."""


class Database:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_postgres = engine.dialect.name == "postgresql"
        # One thread keeps the disk off the event loop, and the work in the order it was asked for.
        self._thread = ThreadPoolExecutor(1, "database")

    @property
    def place(self) -> str:
        """Where the games are, without any password."""
        url = self.engine.url
        if not self.is_postgres:
            return str(url.database)
        return url.set(drivername="postgresql", query={}).render_as_string()

    async def transact(self, work: Callable[[sa.Connection], T]) -> T:
        """When this returns, the work is on the disk."""

        def run() -> T:
            try:
                with self.engine.begin() as connection:
                    return work(connection)
            except sa.exc.DBAPIError as cause:
                raise Refusal("not-saved", f"The database failed: {_why(cause)}.") from cause

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    def insert_if_new(self, table: sa.Table) -> sa.Insert:
        """An insert that leaves out each row whose key is taken."""
        if self.is_postgres:
            from sqlalchemy.dialects import postgresql

            return postgresql.insert(table).on_conflict_do_nothing()
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table).on_conflict_do_nothing()

    async def check(self) -> None:
        await self.transact(lambda connection: connection.scalar(sa.select(1)))

    def close(self) -> None:
        self._thread.shutdown()
        self.engine.dispose()


def open_database(where: Path | str) -> Database:
    """Open the SQLite file in a folder, or the database at a URL."""
    url = _file_in(where) if isinstance(where, Path) else _read_url(where)
    database = Database(_sqlite(url) if url.drivername == "sqlite" else _postgres(url))
    try:
        with database.engine.begin() as connection:
            _migrate(connection, database)
    except sa.exc.DBAPIError as cause:
        raise DatabaseError(
            f"The saved games in {database.place} cannot be opened: {_why(cause)}."
        ) from None
    return database


def _why(cause: sa.exc.DBAPIError) -> str:
    return str(cause.orig).partition("\n")[0].rstrip(".")


def _file_in(folder: Path) -> sa.URL:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise DatabaseError(f"Games cannot be saved in {folder}: it is not a folder.") from None
    except OSError as cause:
        raise DatabaseError(f"Games cannot be saved in {folder}: {cause.strerror}.") from None
    return sa.URL.create("sqlite", database=str(folder / "tidebox.sqlite3"))


def _read_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text.strip())
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    kind = url.get_backend_name().lower()
    if kind in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if kind == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    # The text itself is left out, since it may hold a password.
    raise DatabaseError("The database must be postgresql://USER@HOST/NAME or sqlite:///FILE.")


def _sqlite(url: sa.URL) -> sa.Engine:
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        connection.text_factory = lambda stored: stored.decode(errors="replace")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    engine = sa.create_engine(url, connect_args={"timeout": BUSY_SECONDS}, hide_parameters=True)
    sa.event.listen(engine, "connect", make_durable)
    # Python's driver would run schema changes outside the transaction, where a crash halves them.
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _postgres(url: sa.URL) -> sa.Engine:
    def set_limits(connection: Any, _: object) -> None:
        connection.execute(f"SET idle_in_transaction_session_timeout = '{STALL_SECONDS}s'")
        connection.execute(f"SET lock_timeout = '{BUSY_SECONDS}s'")
        connection.commit()

    patience = {"connect_timeout": BUSY_SECONDS, "tcp_user_timeout": 2000 * BUSY_SECONDS}
    try:
        engine = sa.create_engine(url, connect_args=patience, hide_parameters=True)
    except ImportError:
        raise DatabaseError(f"PostgreSQL needs an extra: {install_command('postgres')}") from None
    sa.event.listen(engine, "connect", set_limits)
    return engine


def _migrate(connection: sa.Connection, database: Database) -> None:
    if database.is_postgres:
        # Processes that start together take turns, however long that takes.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    found = None
    if sa.inspect(connection).has_table("alembic_version"):
        found = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if found == SCHEMA_VERSION:
        return
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "tidebox.storage:migrations")
    try:
        command.upgrade(settings, SCHEMA_VERSION)
    except util.CommandError:
        raise DatabaseError(
            f"The games in {database.place} were saved by a newer Tidebox. Please upgrade."
        ) from None
