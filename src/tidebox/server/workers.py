"""The server's `RunSlow`: worker processes at low priority, each started when first needed.

They are plain subprocesses, since a process pool can neither keep a bot in one worker nor stop
one job, and its workers outlive a server that is killed.
"""

import asyncio
import gc
import logging
import os
import pickle
import subprocess
import sys
import time
from asyncio.subprocess import Process
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from tidebox.server.worker import LENGTH, NICENESS, framed
from tidebox.table.refusal import Refusal
from tidebox.table.slow_work import Arguments, Effort, T

# Below this, work is done on the spot: sending it away would cost the server as much.
TRIFLE_SECONDS = 0.01
# From this on, work has workers of its own, so that none waits for it but its like.
LONG_SECONDS = 0.5
# For each worker. A long job holds megabytes while it waits, and a search is one table's.
MOST_WAITING, MOST_WAITING_LONG = 1000, 16
MOST_JOB_SECONDS = 120
# Quicker work goes first, but a job is overtaken for at most so many times its own length.
_PATIENCE = 100
# A game on a new board is unpickled by working its tables out again, which holds up all others.
# So that they can catch up, a worker then rests so many times as long.
_REST = 8
_THINKERS_TIMED = 4096
WORKER_MODULE = "tidebox.server.worker"

_log = logging.getLogger(__name__)


@dataclass
class Pace:
    """How long a job is expected to take. A thinker's is what its last one took."""

    seconds: float = 0.0


@dataclass(order=True)
class Job:
    due: float
    call: object = field(compare=False)
    pace: Pace = field(compare=False)
    most_seconds: float = field(compare=False)
    answer: asyncio.Future[Any] = field(compare=False)


class Workers:
    def __init__(self) -> None:
        # One core is left to the tables.
        spare = max(1, (os.cpu_count() or 1) - 1)
        self._thinking = [Worker(MOST_WAITING) for _ in range(min(spare, 4))]
        self._thinking_long = [Worker(MOST_WAITING) for _ in range(min(spare, 2))]
        self._short = [Worker(MOST_WAITING) for _ in range(min(spare, 2))]
        self._long = [Worker(MOST_WAITING_LONG)]
        self._giving_way = Worker(MOST_WAITING_LONG, 2 * NICENESS)
        self._pace_of: Callable[[int], Pace] = lru_cache(_THINKERS_TIMED)(lambda _: Pace())

    async def __call__(
        self, effort: Effort, work: Callable[[*Arguments], T], /, *given: *Arguments
    ) -> T:
        is_long = effort.seconds >= LONG_SECONDS
        if effort.gives_way:
            worker, pace = self._giving_way, Pace(effort.seconds)
        elif effort.thinker is not None:
            lane = self._thinking_long if is_long else self._thinking
            worker = lane[hash(effort.thinker) % len(lane)]
            pace = self._pace_of(hash(effort.thinker))
            pace.seconds = pace.seconds or effort.seconds
        elif effort.seconds < TRIFLE_SECONDS:
            return work(*given)
        else:
            lane = self._long if is_long else self._short
            worker, pace = min(lane, key=lambda one: one.unfinished), Pace(effort.seconds)
        result: T = await worker.ask((work, given), pace, MOST_JOB_SECONDS)
        return result


class Worker:
    """One process and its queue. The process ends with the event loop."""

    def __init__(self, most_waiting: int, niceness: int = NICENESS) -> None:
        self.unfinished = 0
        self._most_waiting = most_waiting
        self._niceness = niceness
        self._jobs: asyncio.PriorityQueue[Job] = asyncio.PriorityQueue()
        self._process: Process | None = None
        self._serving: asyncio.Task[None] | None = None

    def ask(self, call: object, pace: Pace, most_seconds: float) -> asyncio.Future[Any]:
        if self._jobs.qsize() >= self._most_waiting:
            raise _busy()
        due = time.monotonic() + _PATIENCE * pace.seconds
        job = Job(due, call, pace, most_seconds, asyncio.get_running_loop().create_future())
        self._jobs.put_nowait(job)
        self.unfinished += 1
        self._serving = self._serving or asyncio.create_task(self._serve())
        return job.answer

    async def _serve(self) -> None:
        try:
            while True:
                await self._do(await self._jobs.get())
                self.unfinished -= 1
        finally:
            await self._stop()

    async def _do(self, job: Job) -> None:
        if job.answer.cancelled():
            return
        unpacking = 0.0
        try:
            answer = await self._try_twice(framed(job.call), job)
            started = time.thread_time()
            result, failure = _unpickled(answer)
            unpacking = time.thread_time() - started
        except Exception as cause:
            result, failure = None, cause
        if job.answer.cancelled():
            pass
        elif failure:
            job.answer.set_exception(failure)
        else:
            job.answer.set_result(result)
        await asyncio.sleep(_REST * unpacking)

    async def _try_twice(self, call: bytes, job: Job) -> bytes:
        """A worker that died may have been killed from outside, and through no fault of the job."""
        for _ in range(2):
            try:
                self._process = self._process or await _start(self._niceness)
                started = time.monotonic()
                async with asyncio.timeout(job.most_seconds):
                    answer = await _exchange(self._process, call)
                job.pace.seconds = time.monotonic() - started
                return answer
            except TimeoutError:
                _log.warning("A worker was stopped after %s seconds on one job.", job.most_seconds)
                await self._stop()
                break
            except (EOFError, OSError) as cause:
                why = "it has ended" if self._process else cause
                _log.warning("A worker is being replaced: %s.", why)
                await self._stop()
        raise _busy()

    async def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _start(niceness: int) -> Process:
    # In a group of its own, so that Ctrl-C in the terminal reaches only the server.
    apart: dict[str, Any] = {"process_group": 0}
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        apart = {"creationflags": flags}
    # It imports from where the server does, and never from the folder that it is started in.
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", WORKER_MODULE),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        **apart,
    )
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + niceness - NICENESS // 2)
    return process


async def _exchange(process: Process, call: bytes) -> bytes:
    assert process.stdin
    assert process.stdout
    process.stdin.write(call)
    (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
    return await process.stdout.readexactly(length)


def _unpickled(answer: bytes) -> Any:
    """Working a board out makes so many short-lived objects that collections would follow."""
    gc.disable()
    try:
        return pickle.loads(answer)
    finally:
        gc.enable()


def _busy() -> Refusal:
    return Refusal("too-fast", "The server is too busy for this. Please try again in a moment.")
