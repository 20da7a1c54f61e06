"""One page's WebSocket to one table."""

import asyncio
import logging
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from tidebox.server.keys import device_of
from tidebox.server.rates import MESSAGES, Bucket
from tidebox.server.reading import read_message
from tidebox.table.audience import Watcher
from tidebox.table.hall import Hall
from tidebox.table.live import LiveTable
from tidebox.table.messages import (
    AskHint,
    Echo,
    FromPage,
    Ping,
    Pong,
    Refusal,
    Refused,
    Request,
    ToPage,
)

# A page this far behind is cut off. It reconnects, and starts again from the present.
MOST_UNSENT = 1000
MOST_UNANSWERED = 64
_REASSURE_SECONDS = 1.0
_FROM_PAGE: TypeAdapter[FromPage] = TypeAdapter(FromPage)
logger = logging.getLogger(__name__)


class Connection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        # `None` closes the socket.
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._watcher = Watcher(device_of(socket), self._send)
        self._allowance = Bucket(MESSAGES)
        self._answering: set[asyncio.Task[None]] = set()

    async def serve(self, hall: Hall, table_id: str, arrivals: Bucket) -> None:
        await self._socket.accept()
        writer = asyncio.create_task(self._write())
        reassuring = asyncio.create_task(self._reassure())
        try:
            arrivals.spend()
            async with hall.visit(table_id, self._watcher) as table:
                reassuring.cancel()
                await self._read(table)
                await asyncio.gather(*self._answering)
        except Refusal as refusal:
            self._send(Refused.because(refusal))
            self._outbox.put_nowait(None)
            await writer
        finally:
            reassuring.cancel()
            writer.cancel()

    async def _reassure(self) -> None:
        """A long game takes a while to open, and the page takes silence for a dead line."""
        while True:
            await asyncio.sleep(_REASSURE_SECONDS)
            self._send(Pong())

    def _send(self, message: ToPage) -> None:
        unsent = self._outbox.qsize()
        if unsent <= MOST_UNSENT:
            self._outbox.put_nowait(message.text if unsent < MOST_UNSENT else None)

    async def _read(self, table: LiveTable) -> None:
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            request_id = None
            try:
                message = read_message(_FROM_PAGE, frame.get("text") or frame.get("bytes") or "")
                request_id = None if isinstance(message, Ping | Echo) else message.id
                self._allowance.spend()
                self._take(table, message)
            except Refusal as refusal:
                self._send(Refused.because(refusal, request_id))

    def _take(self, table: LiveTable, message: FromPage) -> None:
        if isinstance(message, Ping):
            self._send(Pong())
        elif isinstance(message, Echo):
            self._watcher.lag.echo(time.monotonic())
        elif len(self._answering) >= MOST_UNANSWERED:
            raise Refusal("too-fast", f"At most {MOST_UNANSWERED} requests may wait at once.")
        else:
            # In a task of its own, so that the heartbeat is answered while the disk is slow.
            task = asyncio.create_task(self._answer(table, message))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)

    async def _answer(self, table: LiveTable, request: Request | AskHint) -> None:
        try:
            await table.answer(self._watcher, request)
        except Exception:
            logger.exception("A table could not answer a request.")
            failure = Refusal("damaged", "The table could not answer.")
            self._send(Refused.because(failure, request.id))

    async def _write(self) -> None:
        # Sending fails once the page has gone, and then the reader ends the visit.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()
