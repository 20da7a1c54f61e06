"""Keeps each table's append-only log. When an append returns, it is on the disk."""

import asyncio
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from pydantic import ValidationError

from tidebox.table.database import Database
from tidebox.table.log import ENTRY, Entry
from tidebox.table.messages import Refusal
from tidebox.table.schema import entries, newest_number, tables

CHANNEL = "tidebox"
# Few enough for one notification to name them all.
_MOST_IN_A_BATCH = 200

Row = dict[str, object]


def no_table() -> Refusal:
    return Refusal("no-table", "There is no such game. It may have been deleted.")


def entry_row(table_id: str, number: int, entry: Entry, is_over: bool) -> Row:
    return {
        "table_id": table_id,
        "number": number,
        "entry": entry.model_dump_json(exclude_none=True),
        "is_over": is_over,
        "written_at": time.time(),
    }


@dataclass(frozen=True)
class _Append:
    key: tuple[str, int]
    row: Row
    written: asyncio.Future[bool]


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._insert = database.insert_if_new(entries).returning(
            entries.c.table_id, entries.c.number
        )
        self._waiting: list[_Append] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, table_id: str, number: int, entry: Entry, is_over: bool) -> bool:
        """Add an entry, unless another writer has already made the one with this number."""
        written: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        row = entry_row(table_id, number, entry, is_over)
        self._waiting.append(_Append((table_id, number), row, written))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return await asyncio.shield(written)

    async def entries(self, table_id: str, after: int) -> Sequence[Entry]:
        later = (entries.c.table_id == tables.c.id) & (entries.c.number > after)
        query = (
            sa.select(entries.c.number, entries.c.entry)
            .select_from(tables.outerjoin(entries, later))
            .where(tables.c.id == table_id)
            .order_by(entries.c.number)
        )
        rows = await self._database.transact(lambda connection: connection.execute(query).all())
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
        rows = await self._database.transact(lambda connection: connection.execute(query).all())
        return {table_id: number or 0 for table_id, number in rows}

    async def _write_all(self) -> None:
        """All that arrives during one commit shares the next, so a slow disk limits nothing."""
        while self._waiting:
            batch = self._waiting[:_MOST_IN_A_BATCH]
            del self._waiting[:_MOST_IN_A_BATCH]
            # In one order on every process, or two batches could wait for each other.
            await self._write(sorted(batch, key=lambda append: append.key))

    async def _write(self, batch: list[_Append]) -> None:
        def work(connection: sa.Connection) -> set[tuple[str, int]]:
            made = {(t, n) for t, n in connection.execute(self._insert, [a.row for a in batch])}
            if made and self._database.is_postgres:
                news = " ".join(f"{table_id}:{number}" for table_id, number in made)
                connection.execute(sa.select(sa.func.pg_notify(CHANNEL, news)))
            return made

        try:
            made = await self._database.transact(work)
        except Exception as failure:
            await self._fail(batch, failure)
            return
        for append in batch:
            append.written.set_result(append.key in made)
            # Of two with one key, only the first was written.
            made.discard(append.key)

    async def _fail(self, batch: list[_Append], failure: Exception) -> None:
        if isinstance(failure.__cause__, sa.exc.IntegrityError):
            # One of the tables has been deleted, which must not fail the others.
            if len(batch) > 1:
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
                return
            failure = no_table()
        for append in batch:
            append.written.set_exception(failure)
            # Its table may have closed meanwhile, and then nobody else looks at this.
            append.written.exception()
