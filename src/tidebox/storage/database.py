"""A server's database: opened, up to date, and with a deadline on each transaction."""

import asyncio
import math
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from tidebox.storage import sqlite, waits
from tidebox.storage.engines import engine_at
from tidebox.storage.failures import FailureLog
from tidebox.storage.location import DRIVER_ERRORS, DatabaseError, file_of, locate, place_of, why
from tidebox.storage.migrating import migrate_in_turn
from tidebox.storage.worker import Worker
from tidebox.table.refusal import Refusal

_GONE = "its files were deleted, moved or replaced. Put them back, or restart Tidebox"
_CLOSING_SECONDS = 1
T = TypeVar("T")


class _FilesGone(Exception):
    """SQLite would go on writing to files that nobody can ever open again."""


class Database:
    def __init__(self, engine: sa.Engine, held: ExitStack) -> None:
        self.engine = engine
        self.is_postgres = engine.dialect.name == "postgresql"
        self.file = file_of(engine.url)
        self.place = place_of(engine.url)
        self._held = held
        self._identity = self.file and sqlite.identity_of(self.file)
        self._failures = FailureLog(f"Games cannot be saved in {self.place}")
        self._deadlines: set[asyncio.Timeout] = set()
        self._last_moment = math.inf
        # One thread keeps the disk off the event loop, and the work in the order it was asked for.
        self._worker = Worker("database")

    async def transact(self, work: Callable[[sa.Connection], T]) -> T:
        """When this returns, the work is on the disk.

        When it refuses, the work is undone, unless time ran out during the very commit.
        """
        now = asyncio.get_running_loop().time()
        deadline = asyncio.timeout_at(min(now + waits.ANSWER_SECONDS, self._last_moment))

        def run() -> T:
            with self.engine.begin() as connection:
                result = work(connection)
                if deadline.expired():
                    raise TimeoutError
                if self.file and sqlite.identity_of(self.file) != self._identity:
                    raise _FilesGone(_GONE)
                return result

        try:
            async with deadline:
                self._deadlines.add(deadline)
                return await self._worker.run(run)
        except TimeoutError:
            raise self.failure(waits.NO_ANSWER) from None
        except sa.exc.IntegrityError as cause:
            # A lost race, such as with a deletion, is no fault of the database.
            raise _not_saved(why(cause)) from cause
        except (*DRIVER_ERRORS, _FilesGone) as cause:
            raise self.failure(why(cause)) from cause
        finally:
            self._deadlines.discard(deadline)

    def failure(self, reason: str) -> Refusal:
        """Logs it for whoever runs the server, and gives the refusal for whoever asked."""
        self._failures.note(reason)
        return _not_saved(reason)

    def insert_if_new(self, table: sa.Table) -> sa.Insert:
        """An insert that leaves out each row whose key is taken."""
        if self.is_postgres:
            from sqlalchemy.dialects import postgresql

            return postgresql.insert(table).on_conflict_do_nothing()
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table).on_conflict_do_nothing()

    def give_up_after(self, seconds: float) -> None:
        """The server is stopping, so whatever still waits by then is refused."""
        self._last_moment = asyncio.get_running_loop().time() + seconds
        for deadline in self._deadlines:
            if not deadline.expired():
                deadline.reschedule(min(deadline.when() or 0, self._last_moment))

    def close(self) -> None:
        self._worker.finish(_CLOSING_SECONDS)
        self._held.close()


def _not_saved(reason: str) -> Refusal:
    return Refusal("not-saved", f"The database failed: {reason}.")


def open_database(where: Path | str) -> Database:
    """Open the SQLite file in a folder, or the database at a URL."""
    url = locate(where)
    file, place = file_of(url), place_of(url)
    if file and isinstance(where, Path):
        sqlite.make_folder(file)
    with ExitStack() as held:
        engine = held.enter_context(engine_at(url, *sqlite.LIVE))
        try:
            migrate_in_turn(engine, place)
            with engine.begin() as connection:
                # A backup that is played on stops being one.
                if file and connection.exec_driver_sql("PRAGMA application_id").scalar():
                    connection.exec_driver_sql("PRAGMA application_id = 0")
        except DRIVER_ERRORS as cause:
            raise DatabaseError(
                f"The saved games in {place} cannot be opened: {why(cause)}."
            ) from None
        return Database(engine, held.pop_all())
