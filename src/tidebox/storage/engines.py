"""Connects to either kind of database, as one of its users or as the only one."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import sqlalchemy as sa

from tidebox.engine.commands import install_command
from tidebox.storage import sqlite
from tidebox.storage.location import DatabaseError, file_of
from tidebox.storage.waits import SLOW_ANSWER_SECONDS


@contextmanager
def engine_at(url: sa.URL, *sqlite_pragmas: str, alone: bool = False) -> Iterator[sa.Engine]:
    with ExitStack() as held:
        if file := file_of(url):
            held.enter_context(sqlite.using(file, alone))
            engine = sqlite.make_engine(url, *sqlite_pragmas)
        else:
            engine = _postgres(url, alone)
        held.callback(engine.dispose)
        yield engine


def _postgres(url: sa.URL, alone: bool) -> sa.Engine:
    try:
        from tidebox.storage import postgres
    except ImportError:
        raise DatabaseError(f"PostgreSQL needs an extra: {install_command('postgres')}") from None
    try:
        return postgres.make_engine(url, alone)
    except sa.exc.ArgumentError:
        raise DatabaseError("The hosts and ports in the database's address do not match.") from None


def allow_slow_work(connection: sa.Connection) -> None:
    """For a connection that serves no players, and that is closed afterwards."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        vars(connection.connection.driver_connection)["patience"] = SLOW_ANSWER_SECONDS
