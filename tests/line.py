"""A loopback relay in front of a test's server, which can lag, or swallow all and stay open."""

import asyncio
import threading
from contextlib import suppress
from typing import Self

from tests.serving import Server


class Line:
    """It stands in for the server: `address`, `socket_address` and `data` work alike."""

    def __init__(self, server: Server, delay: float = 0.0) -> None:
        self.data = server.data
        self.swallowing = False
        self._server = server
        self._delay = delay
        # The loop holds its tasks only weakly, and nothing else holds one on a broken stream.
        self._relays: list[asyncio.Task | None] = []
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def socket_address(self, table_id: str) -> str:
        return f"ws{self.address.removeprefix('http')}api/tables/{table_id}/socket"

    async def _run(self) -> None:
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.address = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/"
        self._ready.set()
        await self._stop.wait()
        listener.close()

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._relays.append(asyncio.current_task())
        answers, onward = await asyncio.open_connection("127.0.0.1", self._server.port)
        # A stream that has lost bytes never carries any more, like one that a router forgot.
        broken = False

        async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
            nonlocal broken
            with suppress(OSError):
                while data := await source.read(65536):
                    broken |= self.swallowing
                    if not broken:
                        self._loop.call_later(self._delay, sink.write, data)
            if not broken and not self.swallowing:
                self._loop.call_later(self._delay, sink.close)

        with suppress(asyncio.CancelledError):
            await asyncio.gather(carry(reader, onward), carry(answers, writer))
            await self._stop.wait()
        writer.close()
        onward.close()
