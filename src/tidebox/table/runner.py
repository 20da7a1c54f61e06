"""Runs a table that somebody has open. Every change is committed first, and shown after."""

import asyncio
import logging
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

from tidebox.engine.bot import Bot
from tidebox.engine.dice import draw
from tidebox.engine.errors import TideboxError
from tidebox.engine.game import Deadline, Json, State
from tidebox.engine.record import Step
from tidebox.table.broadcast import Broadcast, Viewer
from tidebox.table.hints import Hints
from tidebox.table.log import MOST_ENTRIES, Counted, Entry, Left, Played, SeatingEntry, Started
from tidebox.table.messages.from_page import Act, AskHint, Change, Request
from tidebox.table.messages.to_page import Done, Refused
from tidebox.table.own_bots import OwnBot, OwnBotsAtTable
from tidebox.table.referee import entry_for, step_for
from tidebox.table.refusal import Refusal, no_table, too_many_steps
from tidebox.table.scheduler import Duty, Scheduler, Turn
from tidebox.table.slow_work import RunSlow
from tidebox.table.state import TableState
from tidebox.table.store import Store
from tidebox.table.summary import summary_after
from tidebox.table.thinking import effort_of, seat_bot

RETRY_SECONDS = 1.0
_DICE = secrets.SystemRandom()


class Runner:
    def __init__(
        self,
        table_id: str,
        table: TableState,
        store: Store,
        run_slow: RunSlow,
        own_bots: Mapping[str, OwnBot],
    ) -> None:
        self.table = table
        self._id = table_id
        self._store = store
        self._run_slow = run_slow
        self._bots: dict[int, Bot] = {}
        self._seat_bots()
        self._scheduler = Scheduler(table, self._bots, time.monotonic)
        self._changed = asyncio.Event()
        self.broadcast = Broadcast(table, self._scheduler, self._changed.set)
        self._was_waiting = self.broadcast.is_waiting
        self._own_bots = OwnBotsAtTable(own_bots, table, self.broadcast)
        self._hints = Hints(table, run_slow)
        self._writing = asyncio.Lock()
        self._driver = asyncio.create_task(self._drive())

    def admit(self, viewer: Viewer) -> None:
        self.broadcast.admit(viewer)
        self._follow_looks(told=viewer)

    def look(self, viewer: Viewer, is_looking: bool) -> None:
        viewer.is_looking = is_looking
        self._follow_looks()

    async def dismiss(self, viewer: Viewer) -> None:
        """The table may close after this, so the time of a race that stops is noted first."""
        self.broadcast.dismiss(viewer)
        self._follow_looks()
        duty, seconds = self._scheduler.next() or (None, None)
        if isinstance(duty, Counted) and not seconds:
            with suppress(Refusal):
                await self._perform(duty)

    async def answer(self, viewer: Viewer, request: Request) -> None:
        """Carry out a request and acknowledge it, or say why not. A repeat acts only once."""
        if isinstance(request, Act):
            wait = self.broadcast.race_allowance() - viewer.lag.seconds
            if wait > 0:
                await asyncio.sleep(wait)
        try:
            if isinstance(request, AskHint):
                viewer.send(await self._hints.hint(request, viewer.device))
            else:
                async with self._writing:
                    while request.id not in self.table.done:
                        await self._check_is_member(viewer)
                        await self._attempt(request, viewer.device)
        except Exception as cause:
            viewer.send(_refused(cause, request.id))
        else:
            viewer.send(Done(id=request.id))

    async def catch_up(self, version: int = MOST_ENTRIES) -> None:
        """Take in what other writers have added to the log, unless it already has `version`."""
        try:
            async with self._writing:
                if self.table.version < version:
                    await self._take_missed()
        except Refusal as refusal:
            self.broadcast.tell(Refused.because(refusal))

    def close(self) -> None:
        self._driver.cancel()
        self._own_bots.close()
        self.broadcast.presence.close()

    async def _check_is_member(self, viewer: Viewer) -> None:
        """The log tells of a player who has left, and only the store of a spectator."""
        device = viewer.device
        if not (
            self.table.seating.takes_part(device) or device in await self._store.members(self._id)
        ):
            self.broadcast.expel(device)
        if viewer not in self.broadcast.viewers:
            raise no_table()

    async def _attempt(self, request: Act | Change, device: str) -> None:
        """If another server process is ahead of this one, it only catches up."""
        try:
            if isinstance(request, Act):
                commit = self._play(step_for(request, self.table, device, _DICE), request.id)
            else:
                presence = self.broadcast.presence
                commit = self._commit(entry_for(request, self.table, device, presence))
        except Refusal:
            if not await self._take_missed():
                raise
        else:
            await commit

    async def _play(self, step: Step, request_id: str | None = None) -> None:
        await self._commit(Played(step=step.written(self.table.record.game), id=request_id), step)

    async def _commit(self, entry: Entry, step: Step | None = None) -> None:
        number = self.table.version + 1
        if self.table.opening_steps + number > MOST_ENTRIES:
            raise too_many_steps()
        after = _rehearsed(self.table.state, step) if step else self.table.state
        summary = summary_after(self.table, entry, step, after)
        if await self._store.append(self._id, number, entry, summary):
            self._take(entry, step)
        elif not await self._take_missed():
            raise Refusal("damaged", "The game's log cannot be added to.")

    async def _take_missed(self) -> bool:
        missed = await self._store.entries(self._id, after=self.table.version)
        for entry in missed:
            self._take(entry, is_own=False)
        return bool(missed)

    def _take(self, entry: Entry, step: Step | None = None, is_own: bool = True) -> None:
        events = self.table.take(entry, step)
        if isinstance(entry, Left):
            self.broadcast.expel(entry.device)
        if isinstance(entry, SeatingEntry):
            self._seat_bots()
            self.broadcast.show_room()
        elif isinstance(entry, Counted):
            self._scheduler.noted(is_own)
        self._schedule(events)
        if isinstance(entry, Counted) and not self._was_waiting:
            return  # Each page runs the clock for itself, unless it was told to wait.
        # Before the update, which keeps a page busy.
        self.broadcast.probe()
        self.broadcast.show(events)

    def _follow_looks(self, told: Viewer | None = None) -> None:
        if self.broadcast.is_waiting != self._was_waiting:
            self._schedule(())
            self.broadcast.show((), but=told)

    def _schedule(self, events: Sequence[Json]) -> None:
        self._was_waiting = self.broadcast.is_waiting
        self._scheduler.handicap = self.broadcast.race_allowance()
        self._scheduler.follow(events, self._was_waiting)
        if self._scheduler.next():
            self._changed.set()

    def _seat_bots(self) -> None:
        game = self.table.record.game
        for number, seat in enumerate(self.table.seating.seats):
            if seat.player == "person":
                self._bots.pop(number, None)
            elif number not in self._bots:
                self._bots[number] = seat_bot(game, number, seat.level, secrets.randbits(64))

    async def _drive(self) -> None:
        while True:
            self._changed.clear()
            duty, seconds = self._scheduler.next() or (None, None)
            if duty is None or seconds:
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await self._changed.wait()
                continue
            try:
                await self._perform(duty)
            except Exception as cause:
                self.broadcast.tell(_refused(cause))
                await asyncio.sleep(RETRY_SECONDS)

    async def _perform(self, duty: Duty) -> None:
        version = self.table.version
        answer = duty if isinstance(duty, Counted | Started) else await self._step_for(duty)
        async with self._writing:
            # If anything happened meanwhile the answer is stale; a duty still owed comes up again.
            if self.table.version == version:
                await (self._play(answer) if isinstance(answer, Step) else self._commit(answer))

    async def _step_for(self, duty: Turn | Deadline) -> Step:
        table, seat = self.table, duty.seat
        if isinstance(duty, Deadline):
            return Step(duty.action, seat)
        if seat is None or table.state.is_chance:
            return Step(draw(table.state, _DICE), None)
        action = table.only_choice(seat)
        if action is None:
            bot, view, legal = self._bots[seat], table.state.view(seat), table.state.choices(seat)
            action = await self._own_bots.choose(seat, view, legal)
            if action is None:
                action = await self._run_slow(effort_of(bot), bot.choose, view, legal)
        return Step(action, seat)


def _refused(cause: Exception, request_id: str | None = None) -> Refused:
    if not isinstance(cause, Refusal):
        logging.getLogger(__name__).exception("A table could not go on.")
        cause = Refusal("damaged", "The table could not go on.")
    return Refused.because(cause, request_id)


def _rehearsed(state: State, step: Step) -> State:
    """A step is tried on a copy, so that one which the rules reject can never reach the log."""
    copy = state.clone()
    try:
        copy.apply(*step)
    except TideboxError as cause:
        raise Refusal("illegal", str(cause)) from None
    return copy
