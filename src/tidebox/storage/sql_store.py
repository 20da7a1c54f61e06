"""The `Store` of a server, in SQL."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter, ValidationError

from tidebox.storage.appending import Appender, entry_row
from tidebox.storage.database import Database
from tidebox.storage.schema import entries, members, newest_number, tables, with_newest_entry
from tidebox.table.log import ENTRY, Entry, Seat
from tidebox.table.messages.lobby import TableCard
from tidebox.table.refusal import Refusal, no_table
from tidebox.table.store import FINISHED_LISTED, MOST_UNFINISHED, Header

_PUBLIC_SEATS = TypeAdapter(list[Seat])


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.append = Appender(database).append

    async def add(
        self, header: Header, guests: Collection[str], log: Sequence[Entry], is_over: bool
    ) -> bool:
        table_id, host = header.id, header.host
        row = asdict(header) | {"made_at": time.time()}
        insert = self.database.insert_if_new(tables).returning(tables.c.id)
        unfinished = (
            sa.select(sa.func.count())
            .select_from(with_newest_entry.join(members))
            .where(members.c.device == host, tables.c.host == host, ~entries.c.is_over)
        )

        def work(connection: sa.Connection) -> bool:
            if not connection.scalar(insert, row):
                return False
            rows = [entry_row(table_id, n, entry, is_over) for n, entry in enumerate(log, 1)]
            connection.execute(entries.insert(), rows)
            devices = [{"table_id": table_id, "device": device} for device in {host, *guests}]
            connection.execute(members.insert(), devices)
            if (connection.scalar(unfinished) or 0) > MOST_UNFINISHED:
                raise Refusal("too-many", f"Finish or delete one of {MOST_UNFINISHED} games first.")
            return True

        return await self.database.transact(work)

    async def header(self, table_id: str, device: str | None) -> Header:
        # PostgreSQL fails on some characters, rather than finding nothing.
        if not (table_id.isascii() and table_id.isalnum()):
            raise no_table()
        query = sa.select(*tables.c["id", "code", "host", "game", "seats", "opening"])
        if device is not None:
            query = query.join(members).where(members.c.device == device)
        if rows := await self._rows(query.where(tables.c.id == table_id)):
            return Header(*rows[0])
        raise no_table()

    async def find(self, code: str) -> str | None:
        rows = await self._rows(sa.select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    async def members(self, table_id: str) -> set[str]:
        rows = await self._rows(sa.select(members.c.device).filter_by(table_id=table_id))
        return {row.device for row in rows}

    async def add_member(self, table_id: str, device: str) -> None:
        row = {"table_id": table_id, "device": device}
        await self._change(self.database.insert_if_new(members).values(row))

    async def remove_member(self, table_id: str, device: str) -> None:
        await self._change(members.delete().filter_by(table_id=table_id, device=device))

    async def delete(self, table_id: str) -> None:
        await self._change(tables.delete().where(tables.c.id == table_id))

    async def delete_unplayed_since(self, moment: float) -> None:
        old = sa.select(tables.c.id).select_from(with_newest_entry).correlate(None)
        await self._change(
            tables.delete().where(tables.c.id.in_(old.where(entries.c.written_at < moment)))
        )

    async def cards(self, device: str) -> list[TableCard]:
        played_at = sa.func.coalesce(entries.c.written_at, tables.c.made_at).label("played_at")
        query = (
            sa.select(*tables.c["id", "game", "seats", "host"], entries.c.is_over, played_at)
            .select_from(with_newest_entry.join(members))
            .where(members.c.device == device)
            .order_by(played_at.desc())
        )

        rows = await self._rows(
            query.where(entries.c.is_over.is_not(True)),
            query.where(entries.c.is_over).limit(FINISHED_LISTED),
        )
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

    async def entries(self, table_id: str, after: int) -> Sequence[Entry]:
        later = (entries.c.table_id == tables.c.id) & (entries.c.number > after)
        query = (
            sa.select(entries.c.number, entries.c.entry)
            .select_from(tables.outerjoin(entries, later))
            .where(tables.c.id == table_id)
            .order_by(entries.c.number)
        )
        rows = await self._rows(query)
        if not rows:
            raise no_table()
        if rows[-1].number is None:
            return []
        if rows[-1].number != after + len(rows):
            raise Refusal("damaged", "This game cannot be opened: its log has a gap.")
        try:
            return [ENTRY.validate_json(row.entry) for row in rows]
        except ValidationError:
            raise Refusal("damaged", "This game cannot be opened: its log is unreadable.") from None

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        """The number of each table's newest entry. A deleted table is left out."""
        query = sa.select(tables.c.id, newest_number).where(tables.c.id.in_(table_ids))
        rows = await self._rows(query)
        return {table_id: number or 0 for table_id, number in rows}

    async def _rows(self, *queries: sa.Executable) -> Sequence[Any]:
        return await self.database.transact(
            lambda connection: [row for query in queries for row in connection.execute(query)]
        )

    async def _change(self, statement: sa.Executable) -> None:
        await self.database.transact(lambda connection: connection.execute(statement).close())


def _public(stored: str) -> list[Seat]:
    # A damaged table is still listed, so that it can be deleted.
    with suppress(ValidationError):
        return _PUBLIC_SEATS.validate_json(stored)
    return []
