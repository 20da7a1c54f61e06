"""The list of tables: how each began, its short code, and the devices that belong to it."""

import secrets
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa
from pydantic import ValidationError

from tidebox.table.database import Database
from tidebox.table.log import SEATS, Entry, HeldSeat, Seat
from tidebox.table.messages import Refusal, TableCard
from tidebox.table.schema import entries, members, tables, with_newest_entry
from tidebox.table.store import entry_row, no_table

# No two of these look or sound alike, and they spell no word.
CODE_SIGNS = "AFHJKLMQRTWXY2346789"
CODE_LENGTH = 6
MOST_UNFINISHED = 100
MOST_MEMBERS = 200
FINISHED_LISTED = 5


@dataclass(frozen=True)
class Opening:
    """How a table began. `record` is the text from which its log goes on."""

    code: str
    host: str
    seats: str
    record: str


class Register:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self,
        game: str,
        record: str,
        seats: list[HeldSeat],
        host: str,
        guests: Collection[str],
        first_entries: list[Entry],
        is_over: bool,
    ) -> str:
        """Add a table, and give its id."""
        table_id = secrets.token_hex(8)
        row = {"id": table_id, "host": host, "game": game, "opening": record}
        row |= {"seats": SEATS.dump_json(seats, exclude_none=True).decode()}
        insert = self._database.insert_if_new(tables).returning(tables.c.id)
        unfinished = (
            sa.select(sa.func.count())
            .select_from(with_newest_entry.join(members))
            .where(members.c.device == host, tables.c.host == host, ~entries.c.is_over)
        )

        def work(connection: sa.Connection) -> None:
            while not connection.scalar(insert, {**row, "code": _code(), "made_at": time.time()}):
                pass
            connection.execute(
                entries.insert(),
                [entry_row(table_id, n, e, is_over) for n, e in enumerate(first_entries, 1)],
            )
            devices = [{"table_id": table_id, "device": device} for device in {host, *guests}]
            connection.execute(members.insert(), devices)
            if (connection.scalar(unfinished) or 0) > MOST_UNFINISHED:
                raise Refusal("too-many", f"Finish or delete one of {MOST_UNFINISHED} games first.")

        await self._database.transact(work)
        return table_id

    async def opening(self, table_id: str, device: str | None) -> Opening:
        """A table's start. To a device that is no member, there is no such table."""
        if not (table_id.isascii() and table_id.isalnum()):
            raise no_table()
        query = sa.select(tables.c.code, tables.c.host, tables.c.seats, tables.c.opening)
        query = query.where(tables.c.id == table_id)
        if device is not None:
            query = query.join(members).where(members.c.device == device)
        row = await self._database.transact(lambda connection: connection.execute(query).first())
        if row is None:
            raise no_table()
        return Opening(*row)

    async def find(self, code: str) -> str | None:
        query = sa.select(tables.c.id).where(tables.c.code == code)
        row = await self._database.transact(lambda connection: connection.execute(query).first())
        return row.id if row else None

    async def members(self, table_id: str) -> set[str]:
        query = sa.select(members.c.device).where(members.c.table_id == table_id)
        return await self._database.transact(lambda connection: set(connection.scalars(query)))

    async def enrol(self, table_id: str, device: str) -> None:
        row = {"table_id": table_id, "device": device}
        await self._change(self._database.insert_if_new(members).values(row))

    async def strike_off(self, table_id: str, device: str) -> None:
        await self._change(members.delete().filter_by(table_id=table_id, device=device))

    async def delete(self, table_id: str) -> None:
        await self._change(tables.delete().where(tables.c.id == table_id))

    async def delete_unplayed_since(self, moment: float) -> None:
        old = sa.select(tables.c.id).select_from(with_newest_entry).correlate(None)
        await self._change(
            tables.delete().where(tables.c.id.in_(old.where(entries.c.written_at < moment)))
        )

    async def cards(self, device: str) -> list[TableCard]:
        """A device's unfinished games and then its last few finished ones, the latest first."""
        played_at = sa.func.coalesce(entries.c.written_at, tables.c.made_at).label("played_at")
        query = (
            sa.select(*tables.c["id", "game", "seats", "host"], entries.c.is_over, played_at)
            .select_from(with_newest_entry.join(members))
            .where(members.c.device == device)
            .order_by(played_at.desc())
        )

        def work(connection: sa.Connection) -> list[TableCard]:
            rows = [
                *connection.execute(query.where(entries.c.is_over.is_not(True))),
                *connection.execute(query.where(entries.c.is_over).limit(FINISHED_LISTED)),
            ]
            return [
                TableCard(
                    id=row.id,
                    game=row.game,
                    seats=_public(row.seats),
                    played_at=row.played_at,
                    is_over=bool(row.is_over),
                    is_host=row.host == device,
                )
                for row in rows
            ]

        return await self._database.transact(work)

    async def _change(self, statement: sa.Executable) -> None:
        await self._database.transact(lambda connection: connection.execute(statement).close())


def _code() -> str:
    return "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))


def _public(stored: str) -> list[Seat]:
    # A damaged table is still listed, so that it can be deleted.
    with suppress(ValidationError):
        return [Seat(**seat.model_dump(exclude={"holder"})) for seat in SEATS.validate_json(stored)]
    return []
