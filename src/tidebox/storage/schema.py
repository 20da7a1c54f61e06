"""The database's tables. They are a stored format: change them by migration."""

import sqlalchemy as sa

# The newest revision in migrations/versions. Knowing it here saves importing Alembic at each start.
SCHEMA_VERSION = "2"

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
    sa.Column("is_over", sa.Boolean, nullable=False),
    sa.Column("written_at", sa.Double, nullable=False),
)
# The devices that may open a table, spectators included.
members = sa.Table(
    "members",
    metadata,
    sa.Column("table_id", sa.ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("device", sa.String(64), primary_key=True, index=True),
)
# Each server process on a shared database, with the devices that are connected to it.
nodes = sa.Table(
    "nodes",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("present", sa.Text, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
)

_others = entries.alias()
newest_number = (
    sa.select(sa.func.max(_others.c.number))
    .where(_others.c.table_id == tables.c.id)
    .correlate(tables)
    .scalar_subquery()
)
# Each table beside its newest entry, which says when it was last played and whether it is over.
with_newest_entry = tables.outerjoin(
    entries, (entries.c.table_id == tables.c.id) & (entries.c.number == newest_number)
)
