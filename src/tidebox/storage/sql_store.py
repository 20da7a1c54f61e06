"""The `Store` of a server, in SQL."""

import json
import time
from collections.abc import Collection, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from tidebox.storage.appending import Appender, entry_row, summary_row
from tidebox.storage.database import Database
from tidebox.storage.schema import boards, cards, entries, members, newest, tables, ways
from tidebox.storage.stored_log import StoredLog
from tidebox.table.log import Entry
from tidebox.table.refusal import Refusal, no_table
from tidebox.table.store import (
    MOST_UNFINISHED,
    Card,
    Header,
    KeptBoard,
    Round,
    Summary,
    too_many_games,
)

ENTRIES_TO_A_PAGE = 2000
_FEW_ENTRIES = 100
_CARD = TypeAdapter(Card)
_PLAYED_AT = sa.func.coalesce(cards.c.ended_at, newest(entries.c.written_at, cards.c.table_id), 0)
_CARDS = sa.select(cards, *tables.c["game", "seats"], _PLAYED_AT.label("played_at")).join(tables)
_PAGE = (
    sa.select(entries.c.number, entries.c.entry)
    .where(entries.c.table_id == sa.bindparam("table"), entries.c.number > sa.bindparam("after"))
    .order_by(entries.c.number)
    .limit(sa.bindparam("most"))
    .subquery()
)
_LOG_PAGE = sa.select(
    sa.exists().where(tables.c.id == sa.bindparam("table")),
    sa.func.count(),
    sa.func.max(_PAGE.c.number),
    sa.func.aggregate_strings(sa.cast(_PAGE.c.number, sa.Text) + " " + _PAGE.c.entry, "\n"),
)


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.append = Appender(database).append

    async def add(
        self,
        header: Header,
        round: Round,
        summary: Summary,
        guests: Collection[str],
        log: Sequence[Entry],
    ) -> bool:
        this, now = {"table_id": header.id}, time.time()
        grouped = this | {"group_id": round.group}
        new_rows: dict[sa.Table, dict[str, Any]] = {
            ways: grouped | {"code": header.code},
            tables: asdict(header) | {"made_at": now},
            cards: grouped | {"round": round.number} | summary_row(summary, now),
        }
        unfinished = sa.select(sa.func.count()).where(
            cards.c.host == header.host, cards.c.ended_at.is_(None)
        )

        def work(connection: sa.Connection) -> None:
            for table, row in new_rows.items():
                connection.execute(table.insert(), row)
            rows = [entry_row(header.id, number, entry) for number, entry in enumerate(log, 1)]
            connection.execute(entries.insert(), rows)
            devices = [this | {"device": device} for device in {header.host, *guests}]
            connection.execute(members.insert(), devices)
            if summary.winners is None and (connection.scalar(unfinished) or 0) > MOST_UNFINISHED:
                raise too_many_games()

        def unless_taken(connection: sa.Connection) -> bool:
            try:
                with connection.begin_nested():
                    work(connection)
            except sa.exc.IntegrityError:
                return False
            return True

        return await self.database.transact(unless_taken)

    async def header(self, table_id: str, device: str | None) -> Header:
        query = sa.select(*tables.c["id", "code", "host", "game", "seats", "opening"])
        query = query.where(_is(tables.c.id, table_id), _sees(device, tables.c.id))
        if rows := await self._rows(query):
            return Header(*rows[0])
        raise no_table()

    async def delete(self, table_id: str) -> None:
        await self._delete(table_id)

    async def delete_unplayed_since(self, moment: float) -> None:
        is_old = newest(entries.c.written_at, tables.c.id) < moment
        # One at a time, so that moves are saved in between and no transaction misses its deadline.
        for (table_id,) in await self._rows(sa.select(tables.c.id).where(is_old)):
            await self._delete(table_id, is_old)

    async def find(self, code: str) -> str | None:
        rows = await self._rows(sa.select(ways.c.table_id).where(ways.c.code == code))
        return rows[0].table_id if rows else None

    async def latest(self, table_id: str) -> Card | None:
        group = sa.select(ways.c.group_id).where(_is(ways.c.table_id, table_id))
        query = _CARDS.where(cards.c.group_id == group.scalar_subquery())
        return await self._first(query.order_by(cards.c.round.desc()))

    async def card(self, table_id: str) -> Card:
        if card := await self._first(_CARDS.where(_is(cards.c.table_id, table_id))):
            return card
        raise no_table()

    async def cards(self, device: str | None, start: int, most: int) -> tuple[list[Card], int]:
        seen = _sees(device, cards.c.table_id)
        order = cards.c.ended_at.is_not(None), _PLAYED_AT.desc(), cards.c.table_id
        # Only the small rows of `cards` are sorted. Those of `tables` each hold a board.
        wanted = sa.select(cards.c.table_id).where(seen).order_by(*order).offset(start).limit(most)
        *rows, (count,) = await self._rows(
            _CARDS.where(cards.c.table_id.in_(wanted.correlate(None))).order_by(*order),
            sa.select(sa.func.count()).select_from(cards).where(seen),
        )
        return [_card(row) for row in rows], count

    async def has_seated(self, bot: str) -> bool:
        """Whether a saved game began with a user's bot of this name."""
        rows = await self._rows(sa.select(tables.c.seats).distinct())
        return any(seat.get("bot") == bot for (seats,) in rows for seat in json.loads(seats))

    async def with_fingerprint(self, device: str | None, fingerprint: str) -> Card | None:
        seen = _sees(device, cards.c.table_id)
        return await self._first(_CARDS.where(cards.c.fingerprint == fingerprint, seen))

    async def members(self, table_id: str) -> set[str]:
        rows = await self._rows(sa.select(members.c.device).filter_by(table_id=table_id))
        return {row.device for row in rows}

    async def add_member(self, table_id: str, device: str) -> None:
        row = {"table_id": table_id, "device": device}
        await self._change(self.database.insert_if_new(members).values(row))

    async def remove_member(self, table_id: str, device: str) -> None:
        await self._change(members.delete().filter_by(table_id=table_id, device=device))

    async def entries(self, table_id: str, after: int) -> Sequence[Entry]:
        """A page at a time and each as one text, so that other tables' commits get their turn."""
        pages, last = [], after
        while True:
            asked = {"table": table_id, "after": last, "most": ENTRIES_TO_A_PAGE}
            exists, count, highest, text = await self.database.transact(partial(_log_page, asked))
            if not exists:
                raise no_table()
            if count:
                pages.append(text)
                last += count
                if highest != last:
                    raise Refusal("damaged", "This game cannot be opened: its log has a gap.")
            if count < ENTRIES_TO_A_PAGE:
                log = StoredLog(pages, range(after + 1, last + 1))
                return log if len(log) > _FEW_ENTRIES else list(log)

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        """The number of each table's newest entry. A deleted table is left out."""
        query = sa.select(tables.c.id, newest(entries.c.number, tables.c.id))
        rows = await self._rows(query.where(tables.c.id.in_(table_ids)))
        return {table_id: number or 0 for table_id, number in rows}

    async def board_names(self, game: str, device: str | None, most: int) -> dict[str, str]:
        query = sa.select(*boards.c["id", "name"]).where(boards.c.game == game, _keeps(device))
        rows = await self._rows(query.order_by(boards.c.kept_at.desc()).limit(most))
        return {str(key): str(name) for key, name in rows}

    async def board(self, board_id: str, device: str | None) -> KeptBoard | None:
        query = sa.select(*boards.c["id", "game", "name", "text"])
        rows = await self._rows(query.where(_is(boards.c.id, board_id), _keeps(device)))
        return KeptBoard(*map(str, rows[0])) if rows else None

    async def keep_board(self, board: KeptBoard, device: str, most: int) -> bool:
        row = asdict(board) | {"kept_at": time.time()}

        def work(connection: sa.Connection) -> bool:
            if connection.execute(boards.update().filter_by(id=board.id).values(row)).rowcount:
                return True
            if (connection.scalar(sa.select(sa.func.count()).where(_keeps(device))) or 0) >= most:
                return False
            connection.execute(boards.insert(), row | {"device": device})
            return True

        return await self.database.transact(work)

    async def delete_board(self, board_id: str) -> None:
        await self._change(boards.delete().filter_by(id=board_id))

    async def _delete(self, table_id: str, *only_if: sa.ColumnElement[bool]) -> None:
        """Delete a table, and its group's ways if they lead nowhere any more."""
        group = sa.select(ways.c.group_id).filter_by(table_id=table_id).correlate(None)
        leads_on = sa.exists().where(cards.c.group_id == ways.c.group_id)
        await self._change(
            tables.delete().where(tables.c.id == table_id, *only_if),
            ways.delete().where(ways.c.group_id.in_(group), ~leads_on),
        )

    async def _first(self, query: sa.Select[Any]) -> Card | None:
        rows = await self._rows(query.limit(1))
        return _card(rows[0]) if rows else None

    async def _rows(self, *queries: sa.Executable) -> Sequence[Any]:
        return await self.database.transact(
            lambda connection: [row for query in queries for row in connection.execute(query)]
        )

    async def _change(self, *statements: sa.Executable) -> None:
        def work(connection: sa.Connection) -> None:
            for statement in statements:
                connection.execute(statement)

        await self.database.transact(work)


def _log_page(asked: dict[str, Any], connection: sa.Connection) -> Any:
    return connection.execute(_LOG_PAGE, asked).one()


def _is(column: sa.Column[str], table_id: str) -> sa.ColumnElement[bool]:
    # PostgreSQL fails on some characters, rather than finding nothing.
    return column == table_id if table_id.isascii() and table_id.isalnum() else sa.false()


def _sees(device: str | None, table_id: sa.Column[str]) -> sa.ColumnElement[bool]:
    if device is None:
        return sa.true()
    return table_id.in_(sa.select(members.c.table_id).where(members.c.device == device))


def _keeps(device: str | None) -> sa.ColumnElement[bool]:
    return sa.true() if device is None else boards.c.device == device


def _card(row: Any) -> Card:
    try:
        summary = {"host": row.host, "fingerprint": row.fingerprint}
        return _CARD.validate_python(
            {
                **row._asdict(),
                "id": row.table_id,
                "round": {"group": row.group_id, "number": row.round},
                "summary": summary | {"winners": json.loads(row.winners)},
            }
        )
    except (ValueError, TypeError):
        table_id = str(row.table_id)
        return Card(table_id, "", "", Round(table_id, 1), Summary(str(row.host), "", ()), 0)
