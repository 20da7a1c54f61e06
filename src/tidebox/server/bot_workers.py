"""Reads `--bot`, and gives each such bot worker processes in which nothing else runs."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from tidebox.bots.own import games_for, is_own
from tidebox.engine.bot import LEVELS
from tidebox.engine.errors import OptionError, quoted
from tidebox.engine.text import fold
from tidebox.server.workers import MOST_WAITING, Pace, Worker
from tidebox.table.own_bots import LOADING_SECONDS, OwnBot, RunWithin
from tidebox.table.refusal import Refusal
from tidebox.table.slow_work import Arguments, T

LONGEST_NAME = 20
MOST_WORKERS_OF_A_BOT = 4

_log = logging.getLogger(__name__)


def read_own_bots(
    flags: Sequence[str], has_played: Callable[[str], Awaitable[bool]]
) -> dict[str, OwnBot]:
    """Each flag is `NAME=FILE.py:Class`. Its code is loaded once, to find mistakes at once.

    A bot that has played here and no longer loads is left out, so that its games can go on.
    """
    return asyncio.run(_loaded(_specs_by_name(flags), has_played))


def _specs_by_name(flags: Sequence[str]) -> dict[str, str]:
    specs: dict[str, str] = {}
    for flag in flags:
        name, equals, spec = (part.strip() for part in flag.partition("="))
        if not (equals and is_own(spec)):
            raise OptionError(f"--bot takes NAME=FILE.py:Class, not {quoted(flag)}.")
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            raise OptionError(
                f"A bot's name has 1 to {LONGEST_NAME} letters, unlike {quoted(name)}."
            )
        if fold(name) in map(fold, [*LEVELS, *specs]):
            raise OptionError(f"There is already a bot called {quoted(name)}.")
        specs[name] = spec
    return specs


async def _loaded(
    specs: Mapping[str, str], has_played: Callable[[str], Awaitable[bool]]
) -> dict[str, OwnBot]:
    own_bots = {}
    for name, spec in specs.items():
        try:
            own_bots[name] = OwnBot(spec, await _games_for(spec), _Pool().borrow)
        except OptionError as cause:
            if not await has_played(name):
                raise
            _log.warning("The bot %s gives way to normal. %s", quoted(name), cause)
    return own_bots


async def warm_up(own_bots: Mapping[str, OwnBot]) -> None:
    """So that the first game need not wait while a large library is imported."""
    for own in own_bots.values():
        with own.worker() as run, suppress(Exception):
            await run(LOADING_SECONDS, games_for, own.spec)


async def _games_for(spec: str) -> list[str]:
    try:
        with _Pool().borrow() as run:
            return await run(LOADING_SECONDS, games_for, spec)
    except Refusal:
        why = f"it crashed, or took over {LOADING_SECONDS} seconds"
        advice = 'Keep any training under `if __name__ == "__main__":`.'
        raise OptionError(f"{spec} cannot be loaded: {why}. {advice}") from None


class _Pool:
    """A table has a worker to itself while there are enough, so that a hang stalls no other."""

    def __init__(self) -> None:
        self._tables = Counter({Worker(MOST_WAITING): 0 for _ in range(MOST_WORKERS_OF_A_BOT)})

    @contextmanager
    def borrow(self) -> Iterator[RunWithin]:
        worker = min(self._tables, key=lambda one: (self._tables[one], one.unfinished))

        async def run(seconds: float, work: Callable[[*Arguments], T], /, *given: *Arguments) -> T:
            result: T = await worker.ask((work, given), Pace(), seconds)
            return result

        self._tables[worker] += 1
        try:
            yield run
        finally:
            self._tables[worker] -= 1
