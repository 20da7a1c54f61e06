"""A tab's `RunSlow`. Bots think in a second worker, so that the first is free for every tap."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from random import Random
from typing import Protocol

from tidebox.bots.levels import make_bot
from tidebox.engine.game import Game
from tidebox.table.slow_work import Arguments, Effort, T, outcome_of

# What the player has asked for is drawn first, since preparing takes a core for seconds.
_PREPARING_SECONDS = 1.0


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Thinker:
    """`send` takes a job to `answer` in the other worker, which the first job starts."""

    def __init__(self, send: Callable[[bytes], Awaitable[Buffer]]) -> None:
        self._send = send

    async def __call__(
        self, effort: Effort, work: Callable[[*Arguments], T], /, *given: *Arguments
    ) -> T:
        if not effort.is_beside_play:
            return work(*given)
        result: T
        result, failure = pickle.loads((await self._send(pickle.dumps((work, given)))).to_bytes())
        if failure:
            raise failure
        return result

    async def prepare(self, game: Game | None = None) -> None:
        """Start the other worker and have it make a game's tables, so that no hint waits."""
        await asyncio.sleep(_PREPARING_SECONDS)
        await self(Effort(0, is_beside_play=True), _make_tables, game)


def answer(job: Buffer) -> bytes:
    return pickle.dumps(outcome_of(job.to_bytes()))


def _make_tables(game: Game | None) -> None:
    if game:
        make_bot(game, 0, Random(0), "strong")
