"""Appends to the tables' logs. All that arrives during one commit shares the next."""

import asyncio
import json
import time
from dataclasses import dataclass

import sqlalchemy as sa

from tidebox.storage.database import Database
from tidebox.storage.schema import cards, entries
from tidebox.table.log import ENTRY, Entry
from tidebox.table.refusal import no_table
from tidebox.table.store import Summary

CHANNEL = "tidebox"
# Few enough for one notification to name them all.
_MOST_IN_A_BATCH = 200
_KEY = entries.c.table_id, entries.c.number
_NEWEST_KEYS = sa.select(*_KEY).order_by(sa.column("rowid").desc()).limit(sa.bindparam("added"))

Row = dict[str, object]


def entry_row(table_id: str, number: int, entry: Entry) -> Row:
    return {
        "table_id": table_id,
        "number": number,
        "entry": ENTRY.dump_json(entry, exclude_none=True).decode(),
        "written_at": time.time(),
    }


def summary_row(summary: Summary, now: float) -> Row:
    return {
        "host": summary.host,
        "fingerprint": summary.fingerprint,
        "winners": json.dumps(summary.winners),
        "ended_at": None if summary.winners is None else now,
    }


def _summarise(table_id: str, summary: Summary) -> sa.Update:
    row = summary_row(summary, time.time())
    row["ended_at"] = sa.func.coalesce(cards.c.ended_at, sa.cast(row["ended_at"], sa.Double))
    return cards.update().filter_by(table_id=table_id).values(row)


@dataclass(frozen=True)
class _Append:
    key: tuple[str, int]
    row: Row
    summary: Summary | None
    written: asyncio.Future[bool]


class Appender:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._insert = database.insert_if_new(entries)
        self._waiting: list[_Append] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(
        self, table_id: str, number: int, entry: Entry, summary: Summary | None = None
    ) -> bool:
        written: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        row = entry_row(table_id, number, entry)
        self._waiting.append(_Append((table_id, number), row, summary, written))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return await asyncio.shield(written)

    async def _write_all(self) -> None:
        while self._waiting:
            batch = self._waiting[:_MOST_IN_A_BATCH]
            del self._waiting[:_MOST_IN_A_BATCH]
            # In one order on every process, or two batches could wait for each other.
            await self._write(sorted(batch, key=lambda append: append.key))

    async def _write(self, batch: list[_Append]) -> None:
        def work(connection: sa.Connection) -> set[tuple[str, int]]:
            made = self._insert_new(connection, [append.row for append in batch])
            # Of two with one key, only the first was written.
            for key, append in {append.key: append for append in reversed(batch)}.items():
                if append.summary and key in made:
                    connection.execute(_summarise(key[0], append.summary))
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
            made.discard(append.key)

    def _insert_new(self, connection: sa.Connection, rows: list[Row]) -> set[tuple[str, int]]:
        """Gives the keys that were free."""
        if self._database.is_postgres:
            return {(t, n) for t, n in connection.execute(self._insert.returning(*_KEY), rows)}
        # SQLite has RETURNING only from 3.35, but it numbers its rows as they come.
        added = connection.execute(self._insert, rows).rowcount
        return {(t, n) for t, n in connection.execute(_NEWEST_KEYS, {"added": added})}

    async def _fail(self, batch: list[_Append], failure: Exception) -> None:
        if isinstance(failure.__cause__, sa.exc.IntegrityError):
            # One of the tables has been deleted, which must not fail the others.
            if len(batch) > 1:
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
                return
            failure = no_table()
        else:
            # Or each batch behind this one would wait out its own deadline in turn.
            batch, self._waiting = batch + self._waiting, []
        for append in batch:
            append.written.set_exception(failure)
            # Its table may have closed meanwhile, and then nobody else looks at this.
            append.written.exception()
