"""A `Store` in memory, which shows that a table needs no more than the protocol says."""

import time
from dataclasses import dataclass, field

from tidebox.table.log import ENTRY, SEATS, Seat
from tidebox.table.messages.lobby import TableCard
from tidebox.table.refusal import Refusal, no_table
from tidebox.table.store import FINISHED_LISTED, MOST_UNFINISHED, Header


@dataclass
class Saved:
    header: Header
    members: set[str]
    log: list[bytes] = field(default_factory=list)
    is_over: bool = False
    played_at: float = 0.0

    def card(self, device):
        seats = SEATS.validate_json(self.header.seats)
        return TableCard(
            id=self.header.id,
            game=self.header.game,
            seats=[Seat(**seat.model_dump()) for seat in seats],
            played_at=self.played_at,
            is_over=self.is_over,
            is_host=device == self.header.host,
        )


class MemoryStore:
    def __init__(self):
        self._tables = {}

    async def add(self, header, guests, log, is_over):
        if await self.find(header.code):
            return False
        unfinished = [c for c in await self.cards(header.host) if c.is_host and not c.is_over]
        if not is_over and len(unfinished) >= MOST_UNFINISHED:
            raise Refusal("too-many", f"Finish or delete one of {MOST_UNFINISHED} games first.")
        self._tables[header.id] = Saved(header, {header.host, *guests})
        for number, entry in enumerate(log, 1):
            await self.append(header.id, number, entry, is_over)
        return True

    async def header(self, table_id, device):
        if device is not None and device not in await self.members(table_id):
            raise no_table()
        return self._saved(table_id).header

    async def find(self, code):
        return next((name for name, one in self._tables.items() if one.header.code == code), None)

    async def delete(self, table_id):
        self._tables.pop(table_id, None)

    async def cards(self, device):
        cards = [saved.card(device) for saved in self._tables.values() if device in saved.members]
        cards.sort(key=lambda card: -card.played_at)
        finished = [card for card in cards if card.is_over]
        return [card for card in cards if not card.is_over] + finished[:FINISHED_LISTED]

    async def members(self, table_id):
        return set(self._tables[table_id].members) if table_id in self._tables else set()

    async def add_member(self, table_id, device):
        self._saved(table_id).members.add(device)

    async def remove_member(self, table_id, device):
        self._saved(table_id).members.discard(device)

    async def append(self, table_id, number, entry, is_over):
        saved = self._saved(table_id)
        if number <= len(saved.log):
            return False
        saved.log.append(ENTRY.dump_json(entry))
        saved.is_over, saved.played_at = is_over, time.time()
        return True

    async def entries(self, table_id, after):
        return [ENTRY.validate_json(entry) for entry in self._saved(table_id).log[after:]]

    def _saved(self, table_id):
        if table_id not in self._tables:
            raise no_table()
        return self._tables[table_id]
