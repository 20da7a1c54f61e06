"""All the tables of one server. A table is in memory, and its bots play, only while it is open."""

import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from random import Random

from tidebox.engine.errors import OptionError, RecordError, TideboxError
from tidebox.engine.record import Record, parse_record
from tidebox.games import open_game
from tidebox.table.live import LiveTable, Watcher
from tidebox.table.log import Player, Seat, Speed, SpeedSet
from tidebox.table.messages import NewTable, Refusal, TableCard, ToPage
from tidebox.table.sitting import Sitting
from tidebox.table.store import Store, no_table


class Hall:
    def __init__(self, store: Store, dice: Random | None = None) -> None:
        self.store = store
        self.open_tables: dict[str, LiveTable] = {}
        self._dice = dice or secrets.SystemRandom()

    async def create(self, wish: NewTable) -> TableCard:
        seating = {"colours": [seat.colour for seat in wish.seats], "first": wish.first}
        try:
            game = open_game(wish.game, None, wish.rules | seating)
        except OptionError as cause:
            raise Refusal("malformed", str(cause)) from None
        return await self.continue_from(Record(game), [s.player for s in wish.seats], wish.speed)

    async def continue_from(
        self, record: Record, players: Sequence[Player], speed: Speed
    ) -> TableCard:
        game = record.game
        paints = {colour.name: colour.paint for colour in game.offer.colours}
        seats = [
            Seat(colour=colour, paint=paints[colour], player=player)
            for colour, player in zip(game.chosen.colours, players, strict=True)
        ]
        card = TableCard(
            id=secrets.token_hex(8), game=game.name, seats=seats, played_at=time.time()
        )
        await self.store.create(card, record.as_text(), SpeedSet(speed=speed))
        return card

    async def rematch(self, table_id: str) -> TableCard:
        """The same players, board and rules again. The next seat starts."""
        sitting = await self.read(table_id)
        last = sitting.record.game
        first = (last.chosen.first + 1) % last.players
        game = open_game(last.name, last.board_source, last.options | {"first": first})
        players = [seat.player for seat in sitting.seats]
        return await self.continue_from(Record(game), players, sitting.speed)

    async def delete(self, table_id: str) -> None:
        await self.store.delete(table_id)
        if table := self.open_tables.pop(table_id, None):
            table.close()
            table.announce(no_table())

    async def read(self, table_id: str) -> Sitting:
        """A table as the store has it."""
        try:
            opening, seats = await self.store.opening(table_id)
            sitting = Sitting(parse_record(opening, open_game), seats)
            if tuple(seat.colour for seat in seats) != sitting.record.game.chosen.colours:
                raise RecordError("Its seats are not those of its record.")
            for entry in await self.store.entries(table_id, after=0):
                sitting.take(entry)
        except (ValueError, LookupError) as cause:
            why = cause if isinstance(cause, TideboxError) else "Its log is unreadable."
            raise Refusal("damaged", f"This game cannot be opened. {why}") from None
        return sitting

    @asynccontextmanager
    async def visit(
        self, table_id: str, send: Callable[[ToPage], None]
    ) -> AsyncIterator[tuple[LiveTable, Watcher]]:
        if table_id not in self.open_tables:
            sitting = await self.read(table_id)
            # Another page may have opened it while this one was reading.
            if table_id not in self.open_tables:
                self.open_tables[table_id] = LiveTable(table_id, sitting, self.store, self._dice)
        table = self.open_tables[table_id]
        watcher = table.admit(send)
        try:
            yield table, watcher
        finally:
            table.watchers.remove(watcher)
            if not table.watchers:
                table.close()
                self.open_tables.pop(table_id, None)
