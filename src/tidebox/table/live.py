"""A table that somebody has open. Every change is committed first, and told to the pages after."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from tidebox.engine.box import Deadline, Event
from tidebox.engine.dice import draw
from tidebox.engine.errors import TideboxError
from tidebox.engine.record import Step
from tidebox.games import find_box
from tidebox.table.agenda import TEMPO, Agenda, Duty
from tidebox.table.log import Entry, Played
from tidebox.table.messages import Done, Ending, Refusal, Refused, Request, ToPage, Update, Welcome
from tidebox.table.referee import entry_for
from tidebox.table.sitting import Sitting
from tidebox.table.store import Overtaken, Store

RETRY_SECONDS = 1.0
logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Watcher:
    """One open page, and the seats that are played from it."""

    seats: frozenset[int]
    send: Callable[[ToPage], None]


class LiveTable:
    def __init__(self, table_id: str, sitting: Sitting, store: Store, dice: Random) -> None:
        self.sitting = sitting
        self.watchers: set[Watcher] = set()
        self._id = table_id
        self._store = store
        self._dice = dice
        game = sitting.record.game
        self._bots = {
            number: find_box(game.name).bot(game, number, Random(secrets.randbits(64)))
            for number, seat in enumerate(sitting.seats)
            if seat.player == "bot"
        }
        self._agenda = Agenda(self._bots, time.monotonic)
        self._agenda.follow(sitting, ())
        self._writing = asyncio.Lock()
        self._changed = asyncio.Event()
        self._driver = asyncio.create_task(self._drive())

    def admit(self, send: Callable[[ToPage], None]) -> Watcher:
        """Show the table to a page, which plays every seat that is not a bot's."""
        sitting = self.sitting
        watcher = Watcher(frozenset(range(len(sitting.seats))).difference(self._bots), send)
        self.watchers.add(watcher)
        send(
            Welcome(
                game=sitting.record.game.name,
                seats=list(sitting.seats),
                scenery=sitting.presenter.scenery(),
                update=self._update(watcher, ()),
            )
        )
        return watcher

    async def answer(self, watcher: Watcher, request: Request) -> None:
        """Carry out a request and acknowledge it, or say why not. A repeat acts only once."""
        try:
            async with self._writing:
                if request.id not in self.sitting.done:
                    await self._commit(entry_for(request, self.sitting, watcher.seats, self._dice))
        except Refusal as refusal:
            watcher.send(Refused.because(refusal, request.id))
        else:
            watcher.send(Done(id=request.id))

    def announce(self, refusal: Refusal) -> None:
        for watcher in self.watchers:
            watcher.send(Refused.because(refusal))

    def close(self) -> None:
        self._driver.cancel()

    async def _commit(self, entry: Entry) -> None:
        sitting = self.sitting
        try:
            await self._store.append(self._id, sitting.version + 1, entry, self._ends_game(entry))
        except Overtaken:
            for missed in await self._store.entries(self._id, after=sitting.version):
                self._publish(sitting.take(missed))
            raise Refusal("stale", "The game had moved on.") from None
        self._publish(sitting.take(entry))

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

    def _publish(self, events: Sequence[Event]) -> None:
        self._agenda.follow(self.sitting, events)
        self._changed.set()
        for watcher in self.watchers:
            watcher.send(self._update(watcher, events))

    def _update(self, watcher: Watcher, events: Sequence[Event]) -> Update:
        sitting = self.sitting
        outcome, undoable, deadline = sitting.state.outcome, sitting.undoable, sitting.deadline
        # A screen that several seats share may show only what all may see.
        viewer = min(watcher.seats) if len(watcher.seats) == 1 else None
        return Update(
            version=sitting.version,
            view=sitting.state.view(viewer),
            events=list(events),
            prompts=[prompt for seat in sorted(watcher.seats) if (prompt := sitting.prompt(seat))],
            undo=undoable.choice if undoable and undoable.seat in watcher.seats else None,
            paused=sitting.paused,
            speed=sitting.speed,
            tempo=TEMPO[sitting.speed],
            seconds_left=self._agenda.seconds_until(deadline) if deadline else None,
            ending=Ending(winners=list(outcome.winners), reason=outcome.reason)
            if outcome
            else None,
        )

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
            except Refusal as refusal:
                if refusal.reason != "stale":
                    self.announce(refusal)
                    await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("Table %s could not take its turn.", self._id)
                self.announce(Refusal("damaged", "The table could not take its turn."))
                await asyncio.sleep(RETRY_SECONDS)

    async def _perform(self, duty: Duty) -> None:
        version = self.sitting.version
        step = await self._step_for(duty)
        async with self._writing:
            # If anything happened meanwhile the answer is stale; a duty still owed comes up again.
            if self.sitting.version == version:
                await self._commit(Played(step=step.written(self.sitting.record.game)))

    async def _step_for(self, duty: Duty) -> Step:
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
