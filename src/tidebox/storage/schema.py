"""The database's tables. They are a stored format: change them by migration."""

from typing import Any

import sqlalchemy as sa

# The newest revision in migrations/versions. Knowing it here saves importing Alembic at each start.
SCHEMA_VERSION = "4"

metadata = sa.MetaData()
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(16), nullable=False, unique=True),
    sa.Column("host", sa.String(64), nullable=False),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("seats", sa.Text, nullable=False),
    sa.Column("opening", sa.Text, nullable=False),
    sa.Column("made_at", sa.Double, nullable=False),
)
# A table's own row never changes, so an action is one insert and locks nothing.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("entry", sa.Text, nullable=False),
    sa.Column("written_at", sa.Double, nullable=False),
)
# What lists need of each table. It changes only with an entry that ends the game or changes its
# host. `winners` is JSON.
cards = sa.Table(
    "cards",
    metadata,
    sa.Column("table_id", sa.ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("group_id", sa.String(32), nullable=False),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("host", sa.String(64), nullable=False, index=True),
    sa.Column("fingerprint", sa.String(32), nullable=False, index=True),
    sa.Column("winners", sa.Text, nullable=False),
    sa.Column("ended_at", sa.Double),
    sa.UniqueConstraint("group_id", "round"),
)
# The group that each id and code leads to. A row outlives its table, while the group has any.
ways = sa.Table(
    "ways",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(16), nullable=False, unique=True),
    sa.Column("group_id", sa.String(32), nullable=False, index=True),
)
# The devices that may open a table, spectators included.
members = sa.Table(
    "members",
    metadata,
    sa.Column("table_id", sa.ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("device", sa.String(64), primary_key=True, index=True),
)
# The board files that devices keep. A table has its own copy of its board.
boards = sa.Table(
    "boards",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("device", sa.String(64), nullable=False, index=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("kept_at", sa.Double, nullable=False),
)
# Each server process on a shared database, with the devices that are connected to it.
nodes = sa.Table(
    "nodes",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("present", sa.Text, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
)


def newest(column: sa.Column[Any], table_id: sa.Column[str]) -> sa.ScalarSelect[Any]:
    """A column of a table's newest entry."""
    query = sa.select(column).where(entries.c.table_id == table_id)
    return (
        query.order_by(entries.c.number.desc()).limit(1).correlate_except(entries).scalar_subquery()
    )
