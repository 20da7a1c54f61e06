"""Each seat gets a `look`: its colour's place among those that its board offers."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from tidebox.engine.errors import TideboxError
from tidebox.engine.record import parse_record
from tidebox.games import open_game

revision = "2"
down_revision = "1"

tables = sa.table("tables", sa.column("id"), sa.column("seats"), sa.column("opening"))


def upgrade() -> None:
    connection = op.get_bind()
    for table_id in connection.scalars(sa.select(tables.c.id)).all():
        this = tables.c.id == table_id
        row = connection.execute(sa.select(tables).where(this)).one()
        # A damaged table is left as it is, and must not keep the others shut.
        with suppress(TideboxError, ValueError, LookupError, TypeError):
            offered = parse_record(row.opening, open_game).game.offer.colours
            names = [colour.name for colour in offered]
            seats = [seat | {"look": names.index(seat["colour"])} for seat in json.loads(row.seats)]
            connection.execute(tables.update().where(this).values(seats=json.dumps(seats)))
