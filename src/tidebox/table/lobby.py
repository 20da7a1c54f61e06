"""All the tables of one store. A table is in memory, and its bots play, only while it is open."""

import secrets
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager, suppress

from tidebox.engine.errors import BoardError, OptionError, RecordError
from tidebox.engine.files import decode_text
from tidebox.engine.game import Game, Json
from tidebox.engine.record import MOST_RECORD_BYTES, Record, parse_record
from tidebox.games import GAMES, find_game, open_game
from tidebox.table.broadcast import Viewer
from tidebox.table.log import SEATS, Entry, HintsSet, Locked, Rematched, Seated, Speed, SpeedSet
from tidebox.table.messages.lobby import GameOnOffer, NewTable, Replay, Way
from tidebox.table.messages.to_page import Refused
from tidebox.table.new_game import offer_in, on_offer, seat_players
from tidebox.table.reading import Reader, packed
from tidebox.table.referee import check_takes_part
from tidebox.table.refusal import Refusal, no_table
from tidebox.table.replay import replay_of
from tidebox.table.runner import Runner
from tidebox.table.seating import Seating
from tidebox.table.slow_work import Effort, RunSlow
from tidebox.table.state import TableState
from tidebox.table.store import Header, Store

# No two of these look or sound alike, and they spell no word.
CODE_SIGNS = "AFHJKLMQRTWXY2346789"
CODE_LENGTH = 6
MOST_MEMBERS = 200


def _seats_of(wish: NewTable) -> dict[str, object]:
    return {"colours": [seat.colour for seat in wish.seats], "first": wish.first}


class Lobby:
    def __init__(self, store: Store, run_slow: RunSlow) -> None:
        self.store = store
        self.runners: dict[str, Runner] = {}
        # A code that leads to the game opened last. Only whoever started the server is shown it.
        self.front_door = secrets.token_hex(8).upper()
        self._run_slow = run_slow
        self._reader = Reader(store, run_slow)

    def games(self) -> list[GameOnOffer]:
        return [on_offer(name, None) for name in GAMES]

    async def check_board(self, file: bytes) -> GameOnOffer:
        try:
            return await self._run_slow(Effort.to_read(file), offer_in, file)
        except BoardError as cause:
            raise Refusal("bad-board", str(cause)) from None

    async def scenery(self, wish: NewTable) -> Json:
        """What the table would show, so that set-up can explain its rules. Seats are optional."""
        game = await self._open(wish, wish.rules | _seats_of(wish) if wish.seats else wish.rules)
        return find_game(game.name).presenter(game).scenery()

    async def _open(self, wish: NewTable, options: Mapping[str, object]) -> Game:
        try:
            effort = Effort.to_play(wish.board)
            return await self._run_slow(effort, open_game, wish.game, wish.board, options)
        except OptionError as cause:
            raise Refusal("malformed", str(cause)) from None
        except BoardError as cause:
            raise Refusal("bad-board", str(cause)) from None

    async def create(self, wish: NewTable, host: str) -> str:
        game = await self._open(wish, wish.rules | _seats_of(wish))
        seating = seat_players(game, [(seat.player, seat.level) for seat in wish.seats], host)
        seating.hints = wish.hints
        return await self.add(Record(game), seating, wish.speed)

    async def open_record(self, file: bytes, host: str) -> Way:
        """A new table that goes on from a record, with the host in every seat."""
        try:
            record = await self._run_slow(Effort.to_read(file), _record_in, file)
        except RecordError as cause:
            raise Refusal("bad-record", str(cause)) from None
        seating = seat_players(record.game, [("person", None)] * record.game.players, host)
        return Way(id=await self.add(record, seating, "normal"), is_over=record.state.is_over)

    async def add(
        self, record: Record, seating: Seating, speed: Speed, guests: Collection[str] = ()
    ) -> str:
        log: list[Entry] = [SpeedSet(speed=speed)]
        if seating.locked:
            log.append(Locked(locked=True))
        if not seating.hints:
            log.append(HintsSet(allowed=False))
        table_id = secrets.token_hex(8)
        seats = SEATS.dump_json(seating.seats, exclude_none=True).decode()
        opening = await self.text_of(record)
        while True:
            code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
            header = Header(table_id, code, seating.host, record.game.name, seats, opening)
            if await self.store.add(header, guests, log, record.state.is_over):
                return table_id

    async def find(self, code: str) -> str | None:
        """The table with a code, however that was spaced or capitalised."""
        spelt = "".join(sign for sign in code.upper() if sign.isascii() and sign.isalnum())
        if not secrets.compare_digest(spelt, self.front_door):
            return await self.store.find(spelt)
        for table_id, runner in reversed(self.runners.items()):
            if not runner.table.state.is_over:
                return table_id
        raise Refusal("too-early", "No game has been started yet.")

    async def join(self, table_id: str, device: str) -> None:
        """Let a device in, as a spectator until it takes a seat."""
        known = await self.store.members(table_id)
        if device not in known:
            if (await self.read(table_id, None)).seating.locked:
                raise Refusal("locked", "The host has locked the table.")
            if len(known) >= MOST_MEMBERS:
                raise Refusal("too-many", f"At most {MOST_MEMBERS} devices can join one table.")
            await self.store.add_member(table_id, device)

    async def rematch(self, table_id: str, device: str) -> str:
        """The same seats, board and rules again, with the next seat starting. All get one table."""
        while True:
            table = await self.read(table_id, device)
            if agreed := table.seating.rematch:
                with suppress(Refusal):
                    if not (await self.read(agreed, device)).state.is_over:
                        return agreed
            check_takes_part(table.seating, device)
            if not table.state.is_over:
                raise Refusal("illegal", "A rematch waits for the game's end.")
            last = table.record.game
            first = (last.chosen.first + 1) % last.players
            options = last.options | {"first": first}
            game = open_game(last.name, last.board_source, options)
            guests = await self.store.members(table_id)
            again = await self.add(Record(game), table.seating, table.speed, guests)
            if await self._amend(table_id, table, Rematched(table=again)):
                return again
            await self.store.delete(again)

    async def remove(self, table_id: str, device: str) -> None:
        """The host deletes the table. Any other device gives up its seats and leaves."""
        if (await self.store.header(table_id, device)).host == device:
            await self.store.delete(table_id)
            self.shut(table_id)
            return
        with suppress(Refusal):
            await self._free_seats(table_id, device)
        await self.store.remove_member(table_id, device)

    async def read(self, table_id: str, device: str | None) -> TableState:
        """A table as the store has it. With a device, only if that is a member."""
        return await self._reader.read(await self.store.header(table_id, device))

    async def finished(self, table_id: str, device: str) -> TableState:
        table = await self.read(table_id, device)
        if not table.state.is_over:
            raise Refusal("illegal", "A record may hold secrets, so it waits for the game's end.")
        return table

    async def replay(self, table_id: str, device: str, start: int) -> Replay:
        return await replay_of(await self.finished(table_id, device), start, self._run_slow)

    async def text_of(self, record: Record) -> str:
        return await self._run_slow(Effort.to_write(record), Record.as_text, record)

    @asynccontextmanager
    async def visit(self, table_id: str, viewer: Viewer) -> AsyncIterator[Runner]:
        if runner := self.runners.get(table_id):
            await self.store.header(table_id, viewer.device)
            await runner.catch_up()
        if table_id not in self.runners:
            table = await self.read(table_id, viewer.device)
            # Another page may have opened it while this one was reading.
            if table_id not in self.runners:
                self.runners[table_id] = Runner(table_id, table, self.store, self._run_slow)
        runner = self.runners[table_id]
        try:
            runner.admit(viewer)
            yield runner
        finally:
            if viewer in runner.broadcast.viewers:
                await runner.dismiss(viewer)
            if not runner.broadcast.viewers and self.runners.get(table_id) is runner:
                self.runners.pop(table_id).close()

    def shut(self, table_id: str) -> None:
        """Tell the pages of a table that has been deleted."""
        if runner := self.runners.pop(table_id, None):
            runner.close()
            runner.broadcast.tell(Refused.because(no_table()))

    async def _free_seats(self, table_id: str, device: str) -> None:
        while True:
            table = await self.read(table_id, device)
            held = [n for n, seat in enumerate(table.seating.seats) if seat.holder == device]
            if not held:
                return
            player = table.seating.seats[held[0]].player
            await self._amend(table_id, table, Seated(seat=held[0], player=player))

    async def _amend(self, table_id: str, table: TableState, entry: Entry) -> bool:
        """Add to a log from outside its table, unless it has grown since `table` was read."""
        added = await self.store.append(table_id, table.version + 1, entry, table.state.is_over)
        if added and (runner := self.runners.get(table_id)):
            await runner.catch_up()
        return added


def _record_in(file: bytes) -> Record:
    return packed(parse_record(decode_text(file, MOST_RECORD_BYTES, RecordError), open_game))
