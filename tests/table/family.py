"""Devices at one table, with no server between them and the lobby."""

import asyncio
import itertools
from contextlib import AsyncExitStack

from pydantic import TypeAdapter

from tests.table.memory_store import MemoryStore
from tests.table.slow_work import at_once
from tidebox.table.broadcast import Viewer
from tidebox.table.lobby import Lobby
from tidebox.table.messages.from_page import FromPage
from tidebox.table.messages.lobby import NewTable
from tidebox.table.messages.to_page import Room, Update, Welcome

_IDS = itertools.count()
_FROM_PAGE = TypeAdapter(FromPage)


class Tab:
    """One open page, with the latest `room` and `update` that it was sent."""

    def __init__(self, device):
        self.viewer = Viewer(device, self._hear, self._hang_up)
        self.visit = AsyncExitStack()
        self.is_cut_off = False

    def _hear(self, message):
        self.last = message
        if isinstance(message, Welcome):
            self.room, self.update = message.room, message.update
        elif isinstance(message, Room):
            self.room = message
        elif isinstance(message, Update):
            self.update = message

    def _hang_up(self):
        self.is_cut_off = True

    @property
    def holders(self):
        return ["bot" if seat.player == "bot" else seat.holder for seat in self.room.seats]

    async def ask(self, kind, **fields):
        """Gives `done`, or the reason for the refusal."""
        request = _FROM_PAGE.validate_python({"type": kind, "id": str(next(_IDS)), **fields})
        await self.runner.answer(self.viewer, request)
        return getattr(self.last, "reason", self.last.type)

    async def seat(self, seat, change):
        return await self.ask("seat", seat=seat, change=change)

    async def answer(self, asker, seat, welcome=True):
        return await self.ask("answer", seat=seat, ticket=asker.room.ticket, welcome=welcome)

    async def close(self):
        await self.visit.aclose()


class Family:
    def __init__(self):
        self.lobby = Lobby(MemoryStore(), at_once)
        # Another server process on the same store. No news reaches it.
        self.other = Lobby(self.lobby.store, at_once)
        self.tabs = []

    async def set_up(self, *players, game="penguin-plunge", speed="instant"):
        """Start a game as the set-up screen does, and give the host's page."""
        colours = next(offer for offer in self.lobby.games() if offer.name == game).colours
        seats = [{"colour": c.name, "player": p} for c, p in zip(colours, players, strict=False)]
        self.id = await self.lobby.create(NewTable(game=game, seats=seats, speed=speed), "host")
        return await self.open("host")

    async def open(self, device, seat=None, lobby=None):
        lobby, tab = lobby or self.lobby, Tab(device)
        await lobby.join(self.id, device)
        tab.runner = await tab.visit.enter_async_context(lobby.visit(self.id, tab.viewer))
        self.tabs.append(tab)
        if seat is not None:
            assert await tab.seat(seat, "take") == "done"
        return tab

    async def playing(self, *guests, bots=0):
        """The pages of a host and its guests, once their game has begun."""
        pages = [await self.set_up("person", *["guest"] * len(guests), *["bot"] * bots)]
        pages += [await self.open(guest, seat) for seat, guest in enumerate(guests, 1)]
        await until(lambda: pages[0].update.prompts)
        return pages


async def until(ready):
    async with asyncio.timeout(60):
        while not ready():
            await asyncio.sleep(0.002)


def with_family(scene):
    """Makes a test of a coroutine that takes a `Family`."""

    async def played():
        family = Family()
        await scene(family)
        for tab in family.tabs:
            await tab.close()

    return lambda: asyncio.run(played())
