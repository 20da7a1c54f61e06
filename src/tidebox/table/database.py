"""Opens the database, and brings its schema up to date."""

import sqlite3
from pathlib import Path

import sqlalchemy as sa

from tidebox.engine.errors import TideboxError

# The newest revision in migrations/versions. Knowing it here saves importing Alembic at each start.
SCHEMA_VERSION = "1"
BUSY_SECONDS = 5

metadata = sa.MetaData()
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("seats", sa.Text, nullable=False),
    sa.Column("opening", sa.Text, nullable=False),
    sa.Column("is_over", sa.Boolean, nullable=False),
    sa.Column("played_at", sa.Double, nullable=False),
)
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("entry", sa.Text, nullable=False),
    sa.Column("written_at", sa.Double, nullable=False),
)


class DatabaseError(TideboxError):
    """The saved games cannot be opened."""


def open_database(folder: Path) -> sa.Engine:
    file = folder / "tidebox.sqlite3"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise DatabaseError(f"Games cannot be saved in {folder}: it is not a folder.") from None
    except OSError as cause:
        raise DatabaseError(f"Games cannot be saved in {folder}: {cause.strerror}.") from None
    url = sa.URL.create("sqlite", database=str(file))
    engine = sa.create_engine(url, connect_args={"timeout": BUSY_SECONDS})
    sa.event.listen(engine, "connect", _make_durable)
    # Python's driver would run schema changes outside the transaction, where a crash halves them.
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        with engine.begin() as connection:
            _migrate(connection, file)
    except sa.exc.DBAPIError as cause:
        raise DatabaseError(f"The saved games in {file} cannot be opened: {cause.orig}.") from None
    return engine


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(connection: sa.Connection, file: Path) -> None:
    found = None
    if sa.inspect(connection).has_table("alembic_version"):
        found = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if found == SCHEMA_VERSION:
        return
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "tidebox.table:migrations")
    try:
        command.upgrade(settings, SCHEMA_VERSION)
    except util.CommandError:
        raise DatabaseError(
            f"The games in {file} were saved by a newer Tidebox. Please upgrade."
        ) from None
