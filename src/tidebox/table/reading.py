"""Reads a table from the store, by replaying its log."""

import asyncio
import copy
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from tidebox.engine.errors import RecordError, TideboxError
from tidebox.engine.record import Record, Step, parse_record
from tidebox.games import open_game
from tidebox.table.log import SEATS, Entry
from tidebox.table.refusal import Refusal
from tidebox.table.seating import Seating
from tidebox.table.slow_work import Effort, RunSlow
from tidebox.table.state import TableState
from tidebox.table.store import Header, Store

MOST_KEPT = 16
# Reading a table that takes less than this is not worth a place among those kept.
_WORTH_KEEPING_SECONDS = 0.01
_SHORT_OPENING = 32 * 1024


class Reader:
    """It keeps the last few long tables, so that each is replayed once however many ask."""

    def __init__(self, store: Store, run_slow: RunSlow) -> None:
        self._store = store
        self._run_slow = run_slow
        self._kept: dict[str, tuple[Header, TableState]] = {}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(self, header: Header) -> TableState:
        """The table as the store has it now. It is the caller's own, to change."""
        async with self._turns.setdefault(header.id, asyncio.Lock()):
            began, table = self._kept.pop(header.id, (None, None))
            if table and began == header:
                entries = await self._store.entries(header.id, after=table.version)
                effort = Effort.to_play(table.record.game.board_source, len(entries))
                if entries:
                    table = await self._run_slow(effort, _played_on, table, entries)
            else:
                entries = await self._store.entries(header.id, after=0)
                effort = _effort(header.opening, len(entries))
                table = await self._run_slow(effort, _replayed, header, entries)
                if effort.seconds < _WORTH_KEEPING_SECONDS:
                    return table
            self._kept[header.id] = header, table
            if len(self._kept) > MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            return _copied(table)


def packed(record: Record) -> Record:
    """Equal steps become one object, which makes a long record thirty times quicker to pickle."""
    first: dict[Step, Step] = {}
    record.steps = [first.setdefault(step, step) for step in record.steps]
    return record


def _effort(opening: str, entries: int) -> Effort:
    if len(opening) < _SHORT_OPENING:
        # What is wrong with a damaged one is found out by replaying it.
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            record = json.loads(opening)
            return Effort.to_play("\n".join(record["board"]), len(record["actions"]) + entries)
    return Effort(Effort.to_read(opening).seconds + Effort.to_play(None, entries).seconds)


def _replayed(header: Header, entries: Sequence[Entry]) -> TableState:
    with _as_damage():
        seats = SEATS.validate_json(header.seats)
        table = TableState(parse_record(header.opening, open_game), Seating(header.host, seats))
        if tuple(seat.colour for seat in seats) != table.record.game.chosen.colours:
            raise RecordError("Its seats are not those of its record.")
    return _played_on(table, entries)


def _played_on(before: TableState, entries: Sequence[Entry]) -> TableState:
    table = _copied(before)
    with _as_damage():
        for entry in entries:
            table.take(entry)
    packed(table.record)
    return table


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError) as cause:
        why = cause if isinstance(cause, TideboxError) else "Its log is unreadable."
        raise Refusal("damaged", f"This game cannot be opened. {why}") from None


def _copied(table: TableState) -> TableState:
    """What grows with the log holds only values that never change, so it needs no deep copy."""
    steps, done = table.record.steps, table.done
    return copy.deepcopy(table, {id(steps): steps.copy(), id(done): done.copy()})
