"""A thread that works in the order it was asked. Unlike a pool's, it cannot delay the exit."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class Worker:
    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """A job that is cancelled before its turn never begins."""
        result: Future[T] = Future()
        self._jobs.put((job, result))
        return asyncio.wrap_future(result)

    def finish(self, seconds: float) -> None:
        self._jobs.put(None)
        self._thread.join(seconds)

    def _work(self) -> None:
        for job, result in iter(self._jobs.get, None):
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(job())
                except Exception as failure:
                    result.set_exception(failure)
