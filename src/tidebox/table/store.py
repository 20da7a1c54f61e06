"""Keeps tables as append-only logs. When a write returns, it is on the disk."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import sqlalchemy as sa
from pydantic import ValidationError

from tidebox.table.database import entries, tables
from tidebox.table.log import ENTRY, SEATS, Entry, Seat
from tidebox.table.messages import Refusal, TableCard

T = TypeVar("T")


class Overtaken(Exception):
    """Another writer has already made the entry with this number."""


def no_table() -> Refusal:
    return Refusal("no-table", "There is no such game. It may have been deleted.")


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        # One thread keeps the disk off the event loop, and the work in the order it was asked for.
        self._thread = ThreadPoolExecutor(1, "store")

    async def create(self, card: TableCard, opening: str, first: Entry) -> None:
        """Add a table. `opening` is the record from which its log goes on."""

        def work(connection: sa.Connection) -> None:
            seats = SEATS.dump_json(card.seats).decode()
            row = card.model_dump() | {"seats": seats, "opening": opening, "is_over": False}
            connection.execute(tables.insert(), row)
            _insert_entry(connection, card.id, 1, first)

        await self._transact(work)

    async def append(self, table_id: str, number: int, entry: Entry, is_over: bool) -> None:
        def work(connection: sa.Connection) -> None:
            touch = tables.update().where(tables.c.id == table_id)
            if not connection.execute(
                touch, {"is_over": is_over, "played_at": time.time()}
            ).rowcount:
                raise no_table()
            try:
                _insert_entry(connection, table_id, number, entry)
            except sa.exc.IntegrityError:
                raise Overtaken from None

        await self._transact(work)

    async def opening(self, table_id: str) -> tuple[str, list[Seat]]:
        query = sa.select(tables.c.opening, tables.c.seats).where(tables.c.id == table_id)
        row = await self._transact(lambda connection: connection.execute(query).first())
        if row is None:
            raise no_table()
        return row.opening, SEATS.validate_json(row.seats)

    async def entries(self, table_id: str, after: int) -> Sequence[Entry]:
        query = (
            sa.select(entries.c.number, entries.c.entry)
            .where(entries.c.table_id == table_id, entries.c.number > after)
            .order_by(entries.c.number)
        )
        rows = await self._transact(lambda connection: connection.execute(query).all())
        if rows and rows[-1].number != after + len(rows):
            raise Refusal("damaged", "This game cannot be opened: its log has a gap.")
        return [ENTRY.validate_json(row.entry) for row in rows]

    async def unfinished(self) -> list[TableCard]:
        """The games that can be continued, the latest first."""
        query = (
            sa.select(tables.c.id, tables.c.game, tables.c.seats, tables.c.played_at)
            .where(~tables.c.is_over)
            .order_by(tables.c.played_at.desc())
        )
        cards = []
        for row in await self._transact(lambda connection: connection.execute(query).all()):
            seats = []
            # A damaged table is still listed, so that it can be deleted.
            with suppress(ValidationError):
                seats = SEATS.validate_json(row.seats)
            cards.append(TableCard(id=row.id, game=row.game, seats=seats, played_at=row.played_at))
        return cards

    async def delete(self, table_id: str) -> None:
        statement = tables.delete().where(tables.c.id == table_id)
        if not await self._transact(lambda connection: connection.execute(statement).rowcount):
            raise no_table()

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            try:
                with self._engine.begin() as connection:
                    return work(connection)
            except sa.exc.DBAPIError as cause:
                raise Refusal("not-saved", f"The database failed: {cause.orig}.") from None

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)


def _insert_entry(connection: sa.Connection, table_id: str, number: int, entry: Entry) -> None:
    text = entry.model_dump_json(exclude_none=True)
    row = {"table_id": table_id, "number": number, "entry": text, "written_at": time.time()}
    connection.execute(entries.insert(), row)
