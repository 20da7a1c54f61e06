"""A `Store` in memory, which shows that a table needs no more than the protocol says."""

import time
from dataclasses import dataclass, field, replace

from tidebox.table.log import ENTRY
from tidebox.table.refusal import no_table
from tidebox.table.store import MOST_UNFINISHED, Card, Header, too_many_games


@dataclass
class Saved:
    header: Header
    card: Card
    members: set[str]
    log: list[bytes] = field(default_factory=list)


class MemoryStore:
    def __init__(self):
        self._tables = {}
        # Each table's code and group, for as long as the group has any table.
        self._ways = {}
        self._boards = {}

    async def add(self, header, round, summary, guests, log):
        cards = self._cards(None)
        if await self.find(header.code) or any(card.round == round for card in cards):
            return False
        unfinished = [c for c in cards if c.summary.host == header.host and not c.is_over]
        if summary.winners is None and len(unfinished) >= MOST_UNFINISHED:
            raise too_many_games()
        card = Card(header.id, header.game, header.seats, round, summary, time.time())
        written = [ENTRY.dump_json(entry) for entry in log]
        self._tables[header.id] = Saved(header, card, {header.host, *guests}, written)
        self._ways[header.id] = header.code, round.group
        return True

    async def header(self, table_id, device):
        if device is not None and device not in await self.members(table_id):
            raise no_table()
        return self._saved(table_id).header

    async def delete(self, table_id):
        self._tables.pop(table_id, None)
        groups = {card.round.group for card in self._cards(None)}
        self._ways = {name: way for name, way in self._ways.items() if way[1] in groups}

    async def find(self, code):
        return next((name for name, way in self._ways.items() if way[0] == code), None)

    async def latest(self, table_id):
        _, group = self._ways.get(table_id, (None, None))
        rounds = [card for card in self._cards(None) if card.round.group == group]
        return max(rounds, key=lambda card: card.round.number, default=None)

    async def card(self, table_id):
        return self._saved(table_id).card

    async def cards(self, device, start, most):
        cards = sorted(self._cards(device), key=lambda card: (card.is_over, -card.played_at))
        return cards[start : start + most], len(cards)

    async def with_fingerprint(self, device, fingerprint):
        return next((c for c in self._cards(device) if c.summary.fingerprint == fingerprint), None)

    async def members(self, table_id):
        return set(self._tables[table_id].members) if table_id in self._tables else set()

    async def add_member(self, table_id, device):
        self._saved(table_id).members.add(device)

    async def remove_member(self, table_id, device):
        self._saved(table_id).members.discard(device)

    async def append(self, table_id, number, entry, summary=None):
        saved = self._saved(table_id)
        if number <= len(saved.log):
            return False
        saved.log.append(ENTRY.dump_json(entry))
        played_at = saved.card.played_at if saved.card.is_over else time.time()
        saved.card = replace(saved.card, summary=summary or saved.card.summary, played_at=played_at)
        return True

    async def entries(self, table_id, after):
        return [ENTRY.validate_json(entry) for entry in self._saved(table_id).log[after:]]

    async def board_names(self, game, device, most):
        boards = [await self.board(board_id, device) for board_id in reversed(self._boards)]
        return dict([(one.id, one.name) for one in boards if one and one.game == game][:most])

    async def board(self, board_id, device):
        board, keeper = self._boards.get(board_id, (None, None))
        return board if device in (None, keeper) else None

    async def keep_board(self, board, device, most):
        if board.id in self._boards:
            _, device = self._boards.pop(board.id)
        elif sum(keeper == device for _, keeper in self._boards.values()) >= most:
            return False
        self._boards[board.id] = board, device
        return True

    async def delete_board(self, board_id):
        self._boards.pop(board_id, None)

    def _cards(self, device):
        return [one.card for one in self._tables.values() if device in {None, *one.members}]

    def _saved(self, table_id):
        if table_id not in self._tables:
            raise no_table()
        return self._tables[table_id]
