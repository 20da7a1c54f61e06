"""All the tables of one store. A table is in memory, and its bots play, only while it is open."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from copy import copy

from tidebox.engine.game import Game, Json
from tidebox.engine.record import Record
from tidebox.games import GAMES, find_game, open_game
from tidebox.table.boards import Boards
from tidebox.table.broadcast import Viewer
from tidebox.table.drafts import Drafts
from tidebox.table.evening_out import evening_after, options_with, seats_with
from tidebox.table.log import (
    SEATS,
    Entry,
    Gathering,
    HintsSet,
    Left,
    Locked,
    Rematched,
    Speed,
    SpeedSet,
)
from tidebox.table.messages.lobby import (
    Evening,
    GameOnOffer,
    NewTable,
    OpenedRecord,
    Replay,
    Shelf,
    Way,
)
from tidebox.table.messages.to_page import Refused
from tidebox.table.new_game import offer_in, on_offer, refusing_faults, seat_players
from tidebox.table.own_bots import OwnBot, check_suits, offering
from tidebox.table.owner import Owner, as_member
from tidebox.table.reading import Reader
from tidebox.table.record_file import read_record_file, write_record_file
from tidebox.table.referee import check_takes_part
from tidebox.table.refusal import Refusal, no_table
from tidebox.table.replay import replay_of
from tidebox.table.runner import Runner
from tidebox.table.seating import Seating
from tidebox.table.slow_work import Effort, RunSlow
from tidebox.table.state import TableState
from tidebox.table.store import Card, Header, Round, Store
from tidebox.table.summary import may_delete, shown, summary_after, summary_of

# No two of these look or sound alike, and they spell no word.
CODE_SIGNS = "AFHJKLMQRTWXY2346789"
CODE_LENGTH = 6
MOST_MEMBERS = 200
MOST_LISTED = 200


def _seats_of(wish: NewTable) -> dict[str, object]:
    return {"colours": [seat.colour for seat in wish.seats], "first": wish.first}


class Lobby:
    def __init__(
        self, store: Store, run_slow: RunSlow, own_bots: Mapping[str, OwnBot] | None = None
    ) -> None:
        self.store = store
        self.own_bots = own_bots or {}
        self.boards = Boards(store, run_slow, self.own_bots)
        self.runners: dict[str, Runner] = {}
        # A code that leads to the game opened last. Only whoever started the server is shown it.
        self.front_door = secrets.token_hex(8).upper()
        self._run_slow = run_slow
        self._reader = Reader(store, run_slow)
        self.drafts = Drafts(run_slow)
        self._filing = asyncio.Lock()

    def games(self) -> list[GameOnOffer]:
        return [offering(self.own_bots, on_offer(name, None)) for name in GAMES]

    async def check_board(self, file: bytes) -> GameOnOffer:
        with refusing_faults():
            offer = await self._run_slow(Effort.to_read(file), offer_in, file)
        return offering(self.own_bots, offer)

    async def scenery(self, wish: NewTable) -> Json:
        """What the table would show, so that set-up can explain its rules. Seats are optional."""
        game = await self._open(wish, wish.rules | _seats_of(wish) if wish.seats else wish.rules)
        return find_game(game.name).presenter(game).scenery()

    async def _open(self, wish: NewTable, options: Mapping[str, object]) -> Game:
        with refusing_faults():
            effort = Effort.to_play(wish.board)
            return await self._run_slow(effort, open_game, wish.game, wish.board, options)

    async def create(self, wish: NewTable, host: str) -> str:
        game = await self._open(wish, wish.rules | _seats_of(wish))
        seating = seat_players(game, [(seat.player, seat.level) for seat in wish.seats], host)
        for seat, wished in zip(seating.seats, wish.seats, strict=True):
            if wished.bot is not None:
                await check_suits(self.own_bots, wished.bot, game)
                seat.bot, seat.level = wished.bot, "normal"
        seating.hints = wish.hints
        seating.gathering = any(seat.is_free for seat in seating.seats)
        return await self.add(Record(game), seating, wish.speed)

    async def open_record(self, file: bytes, host: str) -> OpenedRecord:
        """The table that has this record, or else a new one with the host in each person's seat."""
        record, players, twice = await self._run_slow(Effort.to_read(file), read_record_file, file)
        summary = await self._run_slow(Effort.to_write(record), summary_of, record, host)
        async with self._filing:
            if card := await self.store.with_fingerprint(as_member(host), summary.fingerprint):
                return OpenedRecord(id=card.id, is_over=card.is_over, twice=twice)
            table_id = await self.add(record, seat_players(record.game, players, host), "normal")
        return OpenedRecord(id=table_id, is_over=record.state.is_over, twice=twice)

    async def shelf(self, device: str, start: int, most: int) -> Shelf:
        # No database counts as far as a request can.
        start, most = min(start, 2**31), min(most, MOST_LISTED)
        cards, length = await self.store.cards(as_member(device), start, most)
        listed = [shown(card, device) for card in cards]
        return Shelf(cards=listed, length=length, is_owner=isinstance(device, Owner))

    async def add(
        self,
        record: Record,
        seating: Seating,
        speed: Speed,
        guests: Collection[str] = (),
        round: Round | None = None,
    ) -> str:
        """Without a `round`, the table is the first of a new group."""
        log: list[Entry] = [SpeedSet(speed=speed)]
        if seating.gathering:
            log.append(Gathering())
        if seating.locked:
            log.append(Locked(locked=True))
        if not seating.hints:
            log.append(HintsSet(allowed=False))
        table_id = secrets.token_hex(8)
        seats = SEATS.dump_json(seating.seats, exclude_none=True).decode()
        writing = Effort.to_write(record)
        opening = await self._run_slow(writing, Record.as_text, record)
        summary = await self._run_slow(writing, summary_of, record, seating.host)
        round = round or Round(table_id, 1)
        while True:
            code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
            header = Header(table_id, code, seating.host, record.game.name, seats, opening)
            if await self.store.add(header, round, summary, guests, log):
                return table_id
            if await self.store.find(code) is None:
                raise Refusal("taken", "Another player has started the rematch.")

    async def find(self, code: str) -> str | None:
        """The present game of the group with a code, however that was spaced or capitalised."""
        spelt = "".join(sign for sign in code.upper() if sign.isascii() and sign.isalnum())
        if not secrets.compare_digest(spelt, self.front_door):
            table_id = await self.store.find(spelt)
            latest = await self.store.latest(table_id) if table_id else None
            return latest.id if latest else None
        for table_id, runner in reversed(self.runners.items()):
            if not runner.table.state.is_over:
                return table_id
        raise Refusal("too-early", "No game has been started yet.")

    async def join(self, table_id: str, device: str) -> None:
        """Let a device in, as a spectator until it takes a seat."""
        known = await self.store.members(table_id)
        if device not in known:
            seating = (await self.read(table_id, None)).seating
            if seating.locked and not seating.is_host(device):
                raise Refusal("locked", "The host has locked the table.")
            if len(known) >= MOST_MEMBERS:
                message = f"At most {MOST_MEMBERS} devices can join one table."
                raise Refusal("too-many", message, "too-many-devices", most=MOST_MEMBERS)
            await self.store.add_member(table_id, device)

    async def present(self, table_id: str, device: str) -> Way | None:
        """The present game of a table's group, for a member of either. The table may be deleted."""
        latest = await self._latest(table_id, device)
        return Way(id=latest.id, is_over=latest.is_over) if latest else None

    async def follow(self, table_id: str, device: str) -> Way | None:
        """Go on to the group's present game, as its code would let anybody."""
        if way := await self.present(table_id, device):
            await self.join(way.id, device)
        return way

    async def evening(self, table_id: str, device: str) -> Evening | None:
        """What to offer after a game, given the one of its kind that the device finished before."""
        last, card = await self.finished(table_id, device), await self.store.card(table_id)
        cards, _ = await self.store.cards(as_member(device), 0, MOST_LISTED)
        for other in cards:
            if other.is_over and other.game == card.game and other.played_at < card.played_at:
                # A damaged game is no reason to spoil the ending of this one.
                with suppress(Refusal):
                    return evening_after(await self.read(other.id, None), last)
        return None

    async def rematch(self, table_id: str, device: str, evened: bool = False) -> str:
        """The group's next game, which is one table for all, whichever of its games they ask at."""
        latest = await self._latest(table_id, device)
        if latest and (latest.is_over or latest.id == table_id):
            await self._play_again(latest, device, evened)
        if way := await self.follow(table_id, device):
            return way.id
        raise no_table()

    async def _latest(self, table_id: str, device: str) -> Card | None:
        latest = await self.store.latest(table_id)
        if latest is None or isinstance(device, Owner):
            return latest
        for known in (latest.id, table_id):
            if device in await self.store.members(known):
                return latest
        return None

    async def _play_again(self, card: Card, device: str, evened: bool) -> None:
        """The same seats, board and rules again, unless `evened`, with the next seat starting."""
        table = await self.read(card.id, None)
        check_takes_part(table.seating, device)
        if not card.is_over:
            raise Refusal("illegal", "A rematch waits for the game's end.", "not-over")
        last = table.record.game
        evening = await self.evening(card.id, device) if evened else None
        options = options_with(evening, last) | {"first": (last.chosen.first + 1) % last.players}
        seating = copy(table.seating)
        seating.seats = seats_with(evening, seating.seats)
        game = open_game(last.name, last.board_source, options)
        guests = await self.store.members(card.id)
        round = Round(card.round.group, card.round.number + 1)
        try:
            again = await self.add(Record(game), seating, table.speed, guests, round)
        except Refusal as refusal:
            if refusal.reason == "taken":
                return
            raise
        # This only tells the pages that are open, unless the table has been deleted meanwhile.
        with suppress(Refusal):
            while not await self._amend(card.id, table, Rematched(table=again)):
                table = await self.read(card.id, None)

    async def remove(self, table_id: str, device: str) -> None:
        """The host deletes the table. Any other device gives up its seats and leaves."""
        await self.header(table_id, device)
        if may_delete(await self.store.card(table_id), device):
            await self.store.delete(table_id)
            self.shut(table_id)
            return
        await self._log_leaving(table_id, device)
        await self.store.remove_member(table_id, device)
        if runner := self.runners.get(table_id):
            runner.broadcast.expel(device)

    async def header(self, table_id: str, device: str | None) -> Header:
        return await self.store.header(table_id, as_member(device))

    async def read(self, table_id: str, device: str | None) -> TableState:
        """A table as the store has it. With a device, only if that is a member."""
        return await self._reader.read(await self.header(table_id, device))

    async def finished(self, table_id: str, device: str) -> TableState:
        table = await self.read(table_id, device)
        if not table.state.is_over:
            raise Refusal(
                "illegal", "A record may hold secrets, so it waits for the game's end.", "not-over"
            )
        return table

    async def replay(self, table_id: str, device: str, start: int) -> Replay:
        return await replay_of(await self.finished(table_id, device), start, self._run_slow)

    async def record_file(self, table_id: str, device: str) -> tuple[str, str]:
        """The name of a finished table's game, and the text of its record."""
        table = await self.finished(table_id, device)
        record, seats = table.record, table.final_seats
        text = await self._run_slow(Effort.to_write(record), write_record_file, record, seats)
        return record.game.name, text

    @asynccontextmanager
    async def visit(self, table_id: str, viewer: Viewer) -> AsyncIterator[Runner]:
        if isinstance(viewer.device, Owner):
            # A seat that it takes must still be in reach when its proof has gone.
            await self.header(table_id, viewer.device)
            await self.store.add_member(table_id, viewer.device)
        if runner := self.runners.get(table_id):
            await self.header(table_id, viewer.device)
            await runner.catch_up()
        if table_id not in self.runners:
            table = await self.read(table_id, viewer.device)
            # Another page may have opened it while this one was reading.
            if table_id not in self.runners:
                self.runners[table_id] = Runner(
                    table_id, table, self.store, self._run_slow, self.own_bots
                )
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

    async def _log_leaving(self, table_id: str, device: str) -> None:
        """A mere spectator's is not logged, or coming and going could fill the log."""
        try:
            while (table := await self.read(table_id, device)).seating.involves(device):
                if await self._amend(table_id, table, Left(device=device)):
                    return
        except Refusal as refusal:
            if refusal.reason != "damaged":
                raise

    async def _amend(self, table_id: str, table: TableState, entry: Entry) -> bool:
        """Add to a log from outside its table, unless it has grown since `table` was read."""
        summary = summary_after(table, entry, None, table.state)
        added = await self.store.append(table_id, table.version + 1, entry, summary)
        if added and (runner := self.runners.get(table_id)):
            await runner.catch_up()
        return added
