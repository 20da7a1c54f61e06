"""All the tables of one server. A table is in memory, and its bots play, only while it is open."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random

from tidebox.engine.box import Level
from tidebox.engine.errors import BoardError, OptionError, RecordError, TideboxError
from tidebox.engine.game import Game
from tidebox.engine.record import Record, parse_record
from tidebox.games import find_box, open_game
from tidebox.table.audience import Watcher
from tidebox.table.database import Database
from tidebox.table.live import LiveTable
from tidebox.table.log import (
    SEATS,
    Entry,
    HeldSeat,
    HintsSet,
    Locked,
    Rematched,
    Seated,
    Speed,
    SpeedSet,
)
from tidebox.table.messages import NewTable, Refusal, Refused
from tidebox.table.referee import check_takes_part
from tidebox.table.register import MOST_MEMBERS, Opening, Register
from tidebox.table.seating import Seating
from tidebox.table.sitting import Sitting
from tidebox.table.store import Store, no_table


class Hall:
    def __init__(self, database: Database, dice: Random | None = None) -> None:
        self.store = Store(database)
        self.register = Register(database)
        self.open_tables: dict[str, LiveTable] = {}
        # A code that leads to the game opened last. Only whoever started the server is shown it.
        self.front_door = secrets.token_hex(8).upper()
        self._dice = dice or secrets.SystemRandom()

    async def create(self, wish: NewTable, host: str) -> str:
        options = wish.rules | {"colours": [s.colour for s in wish.seats], "first": wish.first}
        try:
            game = await asyncio.to_thread(open_game, wish.game, wish.board, options)
        except OptionError as cause:
            raise Refusal("malformed", str(cause)) from None
        except BoardError as cause:
            raise Refusal("bad-board", str(cause)) from None
        seating = _seating(game, [(seat.player, seat.level) for seat in wish.seats], host)
        seating.hints = wish.hints
        return await self._add(Record(game), seating, wish.speed, ())

    async def continue_from(
        self, record: Record, players: Sequence[str], speed: Speed, host: str
    ) -> str:
        """A new table that goes on from a record. Each player is a person, a bot or a guest."""
        seating = _seating(record.game, [(player, None) for player in players], host)
        return await self._add(record, seating, speed, ())

    async def find(self, code: str) -> str | None:
        """The table with a code, however that was spaced or capitalised."""
        spelt = "".join(sign for sign in code.upper() if sign.isascii() and sign.isalnum())
        if not secrets.compare_digest(spelt, self.front_door):
            return await self.register.find(spelt)
        for table_id, table in reversed(self.open_tables.items()):
            if not table.sitting.state.is_over:
                return table_id
        raise Refusal("too-early", "No game has been started yet.")

    async def join(self, table_id: str, device: str) -> None:
        """Let a device in, as a spectator until it takes a seat."""
        known = await self.register.members(table_id)
        if device not in known:
            if (await self.read(table_id, None)).seating.locked:
                raise Refusal("locked", "The host has locked the table.")
            if len(known) >= MOST_MEMBERS:
                raise Refusal("too-many", f"At most {MOST_MEMBERS} devices can join one table.")
            await self.register.enrol(table_id, device)

    async def rematch(self, table_id: str, device: str) -> str:
        """The same seats, board and rules again, with the next seat starting. All get one table."""
        while True:
            sitting = await self.read(table_id, device)
            if agreed := sitting.seating.rematch:
                with suppress(Refusal):
                    if not (await self.read(agreed, device)).state.is_over:
                        return agreed
            check_takes_part(sitting.seating, device)
            if not sitting.state.is_over:
                raise Refusal("illegal", "A rematch waits for the game's end.")
            last = sitting.record.game
            first = (last.chosen.first + 1) % last.players
            game = open_game(last.name, last.board_source, last.options | {"first": first})
            guests = await self.register.members(table_id)
            again = await self._add(Record(game), sitting.seating, sitting.speed, guests)
            if await self._amend(table_id, sitting, Rematched(table=again)):
                return again
            await self.register.delete(again)

    async def remove(self, table_id: str, device: str) -> None:
        """The host deletes the table. Any other device gives up its seats and leaves."""
        if (await self.register.opening(table_id, device)).host == device:
            await self.register.delete(table_id)
            self.shut(table_id)
            return
        with suppress(Refusal):
            await self._free_seats(table_id, device)
        await self.register.strike_off(table_id, device)

    async def read(self, table_id: str, device: str | None) -> Sitting:
        """A table as the store has it. With a device, only if that is a member."""
        opening = await self.register.opening(table_id, device)
        entries = await self.store.entries(table_id, after=0)
        return await asyncio.to_thread(_replayed, opening, entries)

    @asynccontextmanager
    async def visit(self, table_id: str, watcher: Watcher) -> AsyncIterator[LiveTable]:
        if already := self.open_tables.get(table_id):
            await self.register.opening(table_id, watcher.device)
            await already.catch_up()
        if table_id not in self.open_tables:
            sitting = await self.read(table_id, watcher.device)
            # Another page may have opened it while this one was reading.
            if table_id not in self.open_tables:
                self.open_tables[table_id] = LiveTable(table_id, sitting, self.store, self._dice)
        table = self.open_tables[table_id]
        try:
            table.audience.admit(watcher)
            yield table
        finally:
            if watcher in table.audience.watchers:
                table.audience.dismiss(watcher)
            if not table.audience.watchers:
                table.close()
                self.open_tables.pop(table_id, None)

    def shut(self, table_id: str) -> None:
        """Tell the pages of a table that has been deleted."""
        if table := self.open_tables.pop(table_id, None):
            table.close()
            table.audience.tell(Refused.because(no_table()))

    async def _add(
        self, record: Record, seating: Seating, speed: Speed, guests: Collection[str]
    ) -> str:
        first: list[Entry] = [SpeedSet(speed=speed)]
        if seating.locked:
            first.append(Locked(locked=True))
        if not seating.hints:
            first.append(HintsSet(allowed=False))
        name, text, is_over = record.game.name, record.as_text(), record.state.is_over
        return await self.register.add(
            name, text, seating.seats, seating.host, guests, first, is_over
        )

    async def _free_seats(self, table_id: str, device: str) -> None:
        while True:
            sitting = await self.read(table_id, device)
            held = [n for n, seat in enumerate(sitting.seating.seats) if seat.holder == device]
            if not held:
                return
            player = sitting.seating.seats[held[0]].player
            await self._amend(table_id, sitting, Seated(seat=held[0], player=player))

    async def _amend(self, table_id: str, sitting: Sitting, entry: Entry) -> bool:
        """Add to a log from outside its table, unless it has grown since `sitting` was read."""
        added = await self.store.append(table_id, sitting.version + 1, entry, sitting.state.is_over)
        if added and (table := self.open_tables.get(table_id)):
            await table.catch_up()
        return added


def _seating(game: Game, players: Sequence[tuple[str, Level | None]], host: str) -> Seating:
    offered = game.offer.colours
    looks = {colour.name: look for look, colour in enumerate(offered)}
    seats = [
        HeldSeat(
            colour=colour,
            look=looks[colour],
            paint=offered[looks[colour]].paint,
            player="bot" if player == "bot" else "person",
            level=level or find_box(game.name).table_level,
            holder=host if player == "person" else None,
        )
        for colour, (player, level) in zip(game.chosen.colours, players, strict=True)
    ]
    return Seating(host, seats)


def _replayed(opening: Opening, entries: Sequence[Entry]) -> Sitting:
    try:
        seats = SEATS.validate_json(opening.seats)
        sitting = Sitting(parse_record(opening.record, open_game), Seating(opening.host, seats))
        if tuple(seat.colour for seat in seats) != sitting.record.game.chosen.colours:
            raise RecordError("Its seats are not those of its record.")
        for entry in entries:
            sitting.take(entry)
    except (ValueError, LookupError) as cause:
        why = cause if isinstance(cause, TideboxError) else "Its log is unreadable."
        raise Refusal("damaged", f"This game cannot be opened. {why}") from None
    return sitting
