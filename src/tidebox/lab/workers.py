"""Where batches are played: in this process, in several, or on a Dask cluster."""

import logging
import os
import signal
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any

import tidebox
from tidebox.engine.commands import install_command
from tidebox.engine.errors import OptionError, TideboxError, quoted
from tidebox.lab.batches import Batch, Job, play_batch, play_sent_batch
from tidebox.lab.interrupts import FROM_A_TERMINAL, handled_by

# Long enough to hide the cost of sending a batch, and short enough for Ctrl-C to lose little.
BATCH_SECONDS = 0.25
MOST_BATCH_GAMES = 4000
# So many batches a worker are under way or waiting to be counted, which bounds the memory.
BATCHES_A_WORKER = 3
MOST_TRIES = 4
CONNECT_SECONDS = 10


class ClusterGoneError(TideboxError):
    """No fault of the games, so those that were counted still stand."""


class Crew:
    """Plays one job after another, on workers that it hires for the first."""

    def __init__(self, workers: int | None, cluster: str | None) -> None:
        self._workers = workers
        self._cluster = cluster
        self._hired: Workers | None = None

    def play(self, job: Job, numbers: range) -> Iterator[Batch]:
        """The batches of a job, in the order of their games however they were played."""
        count = min(self._workers or _cores(), len(numbers))
        if self._cluster is None and count == 1:
            return _play_here(job, numbers)
        packed = _packed(job)
        if self._hired is None:
            self._hired = Processes(count) if self._cluster is None else Cluster(self._cluster)
        return _play_on(self._hired, packed, numbers)

    def close(self) -> None:
        if self._hired is not None:
            self._hired.close()


def _packed(job: Job) -> bytes:
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(job))
    except Exception as cause:
        raise OptionError(
            f"A measure or a bot cannot be sent to workers: {cause}. Play with one worker."
        ) from cause


def _cores() -> int:
    import loky

    return int(loky.cpu_count())  # It heeds a container's limits.


def _next_size(last: Batch) -> int:
    played = len(last.numbers)
    # A large grid's boards outnumber the caches, so each batch must pay for opening them all.
    seconds = BATCH_SECONDS * max(1, len(last.counted) / 4)
    fitting = int(played * seconds / max(last.seconds, 1e-6))
    return max(1, min(fitting, 16 * played, MOST_BATCH_GAMES))


def _play_here(job: Job, numbers: range) -> Iterator[Batch]:
    size = 1
    while numbers:
        yield (batch := play_batch(job, numbers[:size]))
        numbers, size = numbers[size:], _next_size(batch)


def _play_on(workers: "Workers", job: bytes, numbers: range) -> Iterator[Batch]:
    under_way: deque[tuple[range, Future[Batch]]] = deque()
    size, tries = 1, 1
    while numbers or under_way:
        count = workers.count()
        while numbers and len(under_way) < BATCHES_A_WORKER * count:
            # Batches shrink near the end, so that the workers finish together.
            take = min(size, len(numbers) // (2 * count) + 1)
            under_way.append((numbers[:take], workers.submit(job, numbers[:take])))
            numbers = numbers[take:]
        oldest, future = under_way[0]
        # On Windows only a wait that times out lets Ctrl-C through.
        if not future.done() and not wait([future], timeout=0.5).done:
            continue
        try:
            batch = future.result()
        except workers.losses:
            if tries == MOST_TRIES:
                raise TideboxError(
                    f"Workers were lost {tries} times over game {oldest.start}. {workers.advice}"
                ) from None
            # Nothing from here on has been counted, so it is simply played again.
            numbers, tries = range(oldest.start, under_way[-1][0].stop + len(numbers)), tries + 1
            under_way.clear()
            workers.recover()
            continue
        under_way.popleft()
        size, tries = _next_size(batch), 1
        yield batch


class Workers(ABC):
    losses: tuple[type[BaseException], ...] = (BrokenExecutor,)
    advice = "Does a bot crash, or run out of memory?"

    def submit(self, job: bytes, numbers: range) -> Future[Batch]:
        try:
            return self._submit(play_sent_batch, tidebox.__version__, job, numbers)
        except self.losses as loss:
            failed: Future[Batch] = Future()
            failed.set_exception(loss)
            return failed

    @abstractmethod
    def count(self) -> int:
        """How many batches can be played at once."""

    @abstractmethod
    def recover(self) -> None:
        """Get ready to play on after a loss."""

    @abstractmethod
    def close(self) -> None:
        """Give up whatever is still under way."""

    @abstractmethod
    def _submit(self, function: Callable[..., Batch], *arguments: object) -> Future[Batch]: ...


class Processes(Workers):
    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: Any = None
        self._lifeline, self._held_end = Pipe(duplex=False)

    def count(self) -> int:
        return self._count

    def recover(self) -> None:
        self.close()

    def close(self) -> None:
        if self._pool is not None:
            with handled_by(signal.SIG_IGN):
                self._pool.shutdown(kill_workers=True)
            self._pool = None

    def _submit(self, function: Callable[..., Batch], *arguments: object) -> Future[Batch]:
        import loky

        if self._pool is None:
            # A terminal signals the workers too. They inherit this deafness from birth.
            with handled_by(signal.SIG_IGN, FROM_A_TERMINAL):
                self._pool = loky.ProcessPoolExecutor(
                    self._count, initializer=_start_worker, initargs=(self._lifeline,)
                )
                self._pool.submit(int)
        future: Future[Batch] = self._pool.submit(function, *arguments)
        return future


def _start_worker(lifeline: Any) -> None:
    """The pipe closes when the process that started this one ends, even by SIGKILL."""

    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


class Cluster(Workers):
    """Dask itself hands a dead worker's batches to another."""

    advice = "Is the scheduler still running? Does a bot crash?"

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise OptionError(f"A cluster needs Dask: {install_command('cluster')}") from None
        self.losses = (distributed.KilledWorker, CancelledError, OSError)
        self._address = address
        try:
            # A client that fails on the address itself takes 20 seconds to give up.
            distributed.comm.addressing.get_address_host(address)
            self._client: Any = distributed.Client(
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, RuntimeError) as cause:
            raise OptionError(f"No Dask scheduler answers at {quoted(address)}: {cause}") from None
        self._executor = self._client.get_executor(pure=False)
        self._threads = 0
        self._counted_at = float("-inf")

    def count(self) -> int:
        if time.monotonic() > self._counted_at + 2:
            self.recover()
            before = self._threads
            with suppress(OSError):  # If the scheduler has gone, the next batch will tell.
                self._threads = sum(self._client.nthreads().values())
            if not self._threads and (before or self._counted_at < 0):
                logging.getLogger(__name__).warning("The cluster has no workers. Waiting for one.")
            self._counted_at = time.monotonic()
        return max(1, self._threads)

    def recover(self) -> None:
        if self._client.status != "running":
            raise ClusterGoneError(f"The Dask scheduler at {self._address} has gone.")

    def close(self) -> None:
        log = logging.getLogger("distributed.client")
        was_disabled = log.disabled
        with handled_by(signal.SIG_IGN):
            if self._client.status == "running":
                self._executor.shutdown(wait=False)
            else:
                log.disabled = True  # It would print the traceback of its last try to reconnect.
            self._client.close()
            log.disabled = was_disabled

    def _submit(self, function: Callable[..., Batch], *arguments: object) -> Future[Batch]:
        future: Future[Batch] = self._executor.submit(function, *arguments)
        return future
