"""Brings a database's schema up to date. Processes that start together take turns."""

import logging
import random
import time

import sqlalchemy as sa

from tidebox.storage import sqlite
from tidebox.storage.engines import allow_slow_work
from tidebox.storage.location import DatabaseError
from tidebox.storage.schema import SCHEMA_VERSION
from tidebox.storage.waits import BUSY_SECONDS, MIGRATION_SECONDS

_TAKE_TURN = sa.select(sa.func.pg_try_advisory_xact_lock(0x7_1DEB_0C5))


def version_of(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    found = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return None if found is None else str(found)


def check_version(version: str | None, place: str) -> None:
    if version not in (None, *map(str, range(1, int(SCHEMA_VERSION) + 1))):
        raise DatabaseError(f"The games in {place} were saved by a newer Tidebox. Please upgrade.")


def migrate(connection: sa.Connection, place: str, version: str = SCHEMA_VERSION) -> None:
    """Within the connection's transaction."""
    found = version_of(connection)
    if found == version:
        return
    check_version(found, place)
    from alembic import command, config  # Slow to import, and most starts do not need it.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "tidebox.storage:migrations")
    command.upgrade(settings, version)


def migrate_in_turn(engine: sa.Engine, place: str) -> None:
    began, has_said = time.monotonic(), False
    while not _has_migrated(engine, place):
        waited = time.monotonic() - began
        if waited > MIGRATION_SECONDS:
            raise DatabaseError(f"The games in {place} cannot be opened: they stay locked.")
        if waited > BUSY_SECONDS and not has_said:
            has_said = True
            logging.getLogger(__name__).warning("Waiting for another process to unlock %s.", place)
        time.sleep(random.uniform(0.02, 0.2))
    if engine.dialect.name == "postgresql":
        engine.dispose()  # Its connection was allowed slow work.


def _has_migrated(engine: sa.Engine, place: str) -> bool:
    try:
        with engine.begin() as connection:
            allow_slow_work(connection)
            if engine.dialect.name == "postgresql" and not connection.scalar(_TAKE_TURN):
                return False
            migrate(connection, place)
    except sa.exc.OperationalError as cause:
        # SQLite does not wait for a writer while it changes to WAL, or once it has read.
        if sqlite.is_busy(cause.orig):
            return False
        raise
    return True
