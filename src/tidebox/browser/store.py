"""A `Store` in the browser's IndexedDB, which web/src/site/worker/database.ts reads and writes."""

import json
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from tidebox.table.log import ENTRY, Entry
from tidebox.table.refusal import Code, Refusal, no_table
from tidebox.table.store import (
    MOST_UNFINISHED,
    Card,
    Header,
    KeptBoard,
    Round,
    Summary,
    too_many_games,
)

# The only device, which is the host and the one member of every table. It is stored.
DEVICE = "this-device"
# Takes an operation's name and its arguments, and gives its result or its failure, all as JSON.
Database = Callable[[str], Awaitable[str]]
_CARD, _HEADER = TypeAdapter(Card), TypeAdapter(Header)


@dataclass(frozen=True)
class SavedGame:
    """All that is stored of a table. Each entry of `log` is JSON."""

    card: Card
    header: Header
    log: list[str]


class BrowserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self,
        header: Header,
        round: Round,
        summary: Summary,
        guests: Collection[str],
        log: Sequence[Entry],
    ) -> bool:
        unfinished = sum(not card.is_over for card in await self.all_cards())
        if summary.winners is None and unfinished >= MOST_UNFINISHED:
            raise too_many_games()
        card = Card(header.id, header.game, header.seats, round, summary, time.time())
        return await self.add_saved(SavedGame(card, header, [_written(entry) for entry in log]))

    async def add_saved(self, game: SavedGame) -> bool:
        """Unless its id or its round is taken."""
        return bool(await self._ask("add", game))

    async def saved(self, card: Card) -> SavedGame:
        return SavedGame(card, await self.header(card.id, None), await self._ask("log", card.id, 0))

    async def header(self, table_id: str, device: str | None) -> Header:
        return _HEADER.validate_python(await self._ask("header", table_id))

    async def delete(self, table_id: str) -> None:
        await self._ask("remove", table_id)

    async def find(self, code: str) -> str | None:
        """No other device can come, so a code leads nowhere."""
        return None

    async def latest(self, table_id: str) -> Card | None:
        cards = await self.all_cards()
        group = next((card.round.group for card in cards if card.id == table_id), table_id)
        rounds = [card for card in cards if card.round.group == group]
        return max(rounds, key=lambda card: card.round.number, default=None)

    async def card(self, table_id: str) -> Card:
        return _CARD.validate_python(await self._ask("card", table_id))

    async def all_cards(self) -> list[Card]:
        return [_CARD.validate_python(card) for card in await self._ask("cards")]

    async def cards(self, device: str | None, start: int, most: int) -> tuple[list[Card], int]:
        cards = sorted(await self.all_cards(), key=lambda card: (card.is_over, -card.played_at))
        return cards[start : start + most], len(cards)

    async def with_fingerprint(self, device: str | None, fingerprint: str) -> Card | None:
        cards = await self.all_cards()
        return next((card for card in cards if card.summary.fingerprint == fingerprint), None)

    async def members(self, table_id: str) -> set[str]:
        return {DEVICE}

    async def add_member(self, table_id: str, device: str) -> None:
        """The one device is a member already."""

    async def remove_member(self, table_id: str, device: str) -> None:
        """The one device is the host, which deletes a table and cannot leave it."""

    async def append(
        self, table_id: str, number: int, entry: Entry, summary: Summary | None = None
    ) -> bool:
        return await self.extend(table_id, number, [_written(entry)], summary, time.time())

    async def extend(
        self, table_id: str, number: int, log: list[str], summary: Summary | None, played_at: float
    ) -> bool:
        """Add entries from this number on, all or none."""
        return bool(await self._ask("extend", table_id, number, log, summary, played_at))

    async def entries(self, table_id: str, after: int) -> Sequence[Entry]:
        try:
            return [ENTRY.validate_json(text) for text in await self._ask("log", table_id, after)]
        except ValidationError:
            raise Refusal("damaged", "This game cannot be opened: its log is unreadable.") from None

    async def all_boards(self) -> list[KeptBoard]:
        return [KeptBoard(**board) for board in await self._ask("boards")]

    async def board_names(self, game: str, device: str | None, most: int) -> dict[str, str]:
        """All of them: only a file of games can have brought more than the one device may keep."""
        return {board.id: board.name for board in await self.all_boards() if board.game == game}

    async def board(self, board_id: str, device: str | None) -> KeptBoard | None:
        board = await self._ask("board", board_id)
        return KeptBoard(**board) if board else None

    async def keep_board(self, board: KeptBoard, device: str, most: int | None) -> bool:
        return bool(await self._ask("keepBoard", board, most))

    async def delete_board(self, board_id: str) -> None:
        await self._ask("removeBoard", board_id)

    async def _ask(self, operation: str, *arguments: object) -> Any:
        answer = json.loads(await self._database(to_json([operation, *arguments]).decode()))
        if failure := answer.get("failure"):
            code: Code | None = "store-full" if failure == "QuotaExceededError" else None
            raise Refusal("not-saved", f"The browser's store failed: {failure}.", code)
        if "result" not in answer:
            raise no_table()
        return answer["result"]


def _written(entry: Entry) -> str:
    return ENTRY.dump_json(entry, exclude_none=True).decode()
