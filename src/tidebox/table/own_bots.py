"""Seats the bots that were named with `--bot`. A request or a log holds only a name for one.

Their code runs in workers of their own, and never where the tables are.
"""

import logging
import secrets
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Literal, Protocol

from tidebox.bots.own import can_play, read_own
from tidebox.engine.bot import Bot
from tidebox.engine.errors import quoted
from tidebox.engine.game import Actions, Game, Json
from tidebox.table.broadcast import Broadcast
from tidebox.table.messages.lobby import GameOnOffer
from tidebox.table.messages.to_page import Refused
from tidebox.table.refusal import Refusal
from tidebox.table.slow_work import Arguments, T
from tidebox.table.state import TableState

LOADING_SECONDS, MOVE_SECONDS = 60, 10
# Beyond so many in one worker, those idle longest start afresh.
_MOST_SEATED = 32

_log = logging.getLogger(__name__)


class RunWithin(Protocol):
    """As a `RunSlow`, but it raises a `Refusal` if no answer comes within `seconds`."""

    def __call__(
        self, seconds: float, work: Callable[[*Arguments], T], /, *given: *Arguments
    ) -> Awaitable[T]: ...


@dataclass(frozen=True)
class OwnBot:
    """`spec` is `FILE.py:Class`. It is offered for `games`, and a table borrows a `worker`."""

    spec: str
    games: Collection[str]
    worker: Callable[[], AbstractContextManager[RunWithin]]

    async def suits(self, game: Game) -> bool:
        """One that cannot even tell is seated, and so gives way with a notice."""
        with self.worker() as run, suppress(Exception):
            return await run(LOADING_SECONDS, can_play, self.spec, game)
        return True


def offering(own_bots: Mapping[str, OwnBot], offer: GameOnOffer) -> GameOnOffer:
    names = [name for name, own in own_bots.items() if offer.name in own.games]
    return offer.model_copy(update={"own_bots": names})


async def check_suits(own_bots: Mapping[str, OwnBot], name: str, game: Game) -> None:
    if name not in own_bots:
        why = f"Tidebox was not started with a bot called {quoted(name)}."
        raise Refusal("malformed", why, "no-bot", name=name)
    if not await own_bots[name].suits(game):
        why = f"The bot {quoted(name)} cannot play {game}."
        raise Refusal("illegal", why, "bot-cannot-play", name=name)


class OwnBotsAtTable:
    """A bot that has given way is asked no more, until the table is next opened."""

    def __init__(
        self, own_bots: Mapping[str, OwnBot], table: TableState, broadcast: Broadcast
    ) -> None:
        self._own_bots = own_bots
        self._table = table
        self._broadcast = broadcast
        self._seed = secrets.randbits(64)
        self._borrowed = ExitStack()
        self._workers: dict[str, RunWithin] = {}

    async def choose(self, seat: int, view: Json, legal: Actions) -> int | None:
        """A legal action, or `None` if the seat's level must choose."""
        name, game = self._table.seating.seats[seat].bot, self._table.record.game
        if name is None or name in self._broadcast.gave_way:
            return None
        own = self._own_bots.get(name)
        if own is None:
            self._give_way(name, "bot-missing", "Tidebox was started without it.")
            return None
        if name not in self._workers:
            self._workers[name] = self._borrowed.enter_context(own.worker())
        run, seated = self._workers[name], _Seated(own.spec, game, seat, self._seed + seat)
        try:
            await run(LOADING_SECONDS, seated.load)
            return await run(MOVE_SECONDS, seated.choose, view, legal)
        except Exception as cause:
            why = "It gave no answer." if isinstance(cause, Refusal) else str(cause)
            self._give_way(name, "bot-failed", why)
            return None

    def close(self) -> None:
        self._borrowed.close()

    def _give_way(self, name: str, code: Literal["bot-missing", "bot-failed"], why: str) -> None:
        """The cause may name the host's files, so only the terminal is told it."""
        message = f"The bot {quoted(name)} gives way to normal."
        _log.warning("%s %s", message, why)
        notice = Refusal("damaged", message, code, name=name)
        self._broadcast.gave_way[name] = Refused.because(notice)
        self._broadcast.show_room()


@dataclass(frozen=True)
class _Seated:
    """Is sent to a worker, where the bot itself is made and stays, with all that it remembers."""

    spec: str
    game: Game = field(compare=False)
    seat: int
    seed: int

    def load(self) -> None:
        _bot_of(self)

    def choose(self, view: Json, legal: Actions) -> int:
        return _bot_of(self).choose(view, legal)


@lru_cache(_MOST_SEATED)
def _bot_of(seated: _Seated) -> Bot:
    return read_own(seated.spec)[1](seated.game, seated.seat, Random(seated.seed))
