"""A table that somebody has open. Every change is committed first, and told to the pages after."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from random import Random

from tidebox.bots.levels import make_bot
from tidebox.engine.box import Bot, Deadline
from tidebox.engine.dice import draw
from tidebox.engine.errors import TideboxError
from tidebox.engine.record import Step
from tidebox.table.agenda import Agenda, Duty, Tick, Turn
from tidebox.table.audience import Audience, Watcher
from tidebox.table.hints import Adviser
from tidebox.table.log import Counted, Entry, Played, SeatingEntry
from tidebox.table.messages import Act, AskHint, Done, Refusal, Refused, Request
from tidebox.table.referee import entry_for
from tidebox.table.sitting import Sitting
from tidebox.table.store import Store

# Many times the longest game, and few enough for its record to stay readable.
MOST_ENTRIES = 100_000
RETRY_SECONDS = 1.0
logger = logging.getLogger(__name__)


class LiveTable:
    def __init__(self, table_id: str, sitting: Sitting, store: Store, dice: Random) -> None:
        self.sitting = sitting
        self._id = table_id
        self._store = store
        self._dice = dice
        self._bots: dict[int, Bot] = {}
        self._agenda = Agenda(self._bots, time.monotonic)
        self.audience = Audience(sitting, self._agenda)
        self._adviser = Adviser(sitting)
        self._seat_bots()
        self._agenda.follow(sitting, ())
        self._writing = asyncio.Lock()
        self._changed = asyncio.Event()
        self._driver = asyncio.create_task(self._drive())

    async def answer(self, watcher: Watcher, request: Request | AskHint) -> None:
        """Carry out a request and acknowledge it, or say why not. A repeat acts only once."""
        if isinstance(request, Act):
            wait = self.audience.race_allowance() - watcher.lag.seconds
            if wait > 0:
                await asyncio.sleep(wait)
        try:
            if isinstance(request, AskHint):
                watcher.send(await self._adviser.hint(request, watcher.device))
            else:
                async with self._writing:
                    while request.id not in self.sitting.done:
                        await self._attempt(request, watcher.device)
        except Refusal as refusal:
            watcher.send(Refused.because(refusal, request.id))
        else:
            watcher.send(Done(id=request.id))

    async def catch_up(self, version: int = MOST_ENTRIES) -> None:
        """Take in what other writers have added to the log, unless it already has `version`."""
        try:
            async with self._writing:
                if self.sitting.version < version:
                    await self._take_missed()
        except Refusal as refusal:
            self.audience.tell(Refused.because(refusal))

    def close(self) -> None:
        self._driver.cancel()

    async def _attempt(self, request: Request, device: str) -> None:
        """If another server process is ahead of this one, it only catches up."""
        try:
            entry = entry_for(request, self.sitting, device, self._dice)
        except Refusal:
            if not await self._take_missed():
                raise
        else:
            await self._commit(entry)

    async def _commit(self, entry: Entry) -> None:
        number = self.sitting.version + 1
        if number > MOST_ENTRIES:
            raise Refusal("too-many", f"A game may have at most {MOST_ENTRIES} steps.")
        if await self._store.append(self._id, number, entry, self._ends_game(entry)):
            self._take(entry)
        elif not await self._take_missed():
            raise Refusal("damaged", "The game's log cannot be added to.")

    async def _take_missed(self) -> bool:
        missed = await self._store.entries(self._id, after=self.sitting.version)
        for entry in missed:
            self._take(entry)
        return bool(missed)

    def _ends_game(self, entry: Entry) -> bool:
        """Rehearse a step, so that one which the rules reject can never reach the log."""
        if not isinstance(entry, Played):
            return self.sitting.state.is_over
        rehearsal = self.sitting.state.clone()
        try:
            rehearsal.apply(*Step.read(entry.step, rehearsal.game))
        except TideboxError as cause:
            raise Refusal("illegal", str(cause)) from None
        return rehearsal.is_over

    def _take(self, entry: Entry) -> None:
        events = self.sitting.take(entry)
        if isinstance(entry, SeatingEntry):
            self._seat_bots()
            self.audience.show_room()
        self._agenda.handicap = self.audience.race_allowance()
        self._agenda.follow(self.sitting, events)
        if self._agenda.next():
            self._changed.set()
        if isinstance(entry, Counted):
            return  # Each page runs the clock for itself.
        # Before the update, which keeps a page busy.
        self.audience.probe()
        self.audience.show(events)

    def _seat_bots(self) -> None:
        game = self.sitting.record.game
        for number, seat in enumerate(self.sitting.seating.seats):
            if seat.player == "person":
                self._bots.pop(number, None)
            elif number not in self._bots:
                whim = Random(secrets.randbits(64))
                self._bots[number] = make_bot(game, number, whim, seat.level)

    async def _drive(self) -> None:
        while True:
            self._changed.clear()
            duty, seconds = self._agenda.next() or (None, None)
            if duty is None or seconds:
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await self._changed.wait()
                continue
            try:
                await self._perform(duty)
            except Exception as cause:
                if not isinstance(cause, Refusal):
                    logger.exception("A table could not take its turn.")
                    cause = Refusal("damaged", "The table could not take its turn.")
                self.audience.tell(Refused.because(cause))
                await asyncio.sleep(RETRY_SECONDS)

    async def _perform(self, duty: Duty) -> None:
        version = self.sitting.version
        entry: Entry
        if isinstance(duty, Tick):
            entry = Counted(seconds_left=duty.seconds_left)
        else:
            entry = Played(step=(await self._step_for(duty)).written(self.sitting.record.game))
        async with self._writing:
            # If anything happened meanwhile the answer is stale; a duty still owed comes up again.
            if self.sitting.version == version:
                await self._commit(entry)

    async def _step_for(self, duty: Turn | Deadline) -> Step:
        sitting, seat = self.sitting, duty.seat
        if isinstance(duty, Deadline):
            return Step(duty.action, seat)
        if seat is None or sitting.state.is_chance:
            return Step(draw(sitting.state, self._dice), None)
        action = sitting.only_choice(seat)
        if action is None:
            choose = self._bots[seat].choose
            action = await asyncio.to_thread(
                choose, sitting.state.view(seat), sitting.choices(seat)
            )
        return Step(action, seat)
