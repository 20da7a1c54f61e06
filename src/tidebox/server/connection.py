"""One page's WebSocket to one table."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from tidebox.server.reading import read_message
from tidebox.table.hall import Hall
from tidebox.table.live import LiveTable, Watcher
from tidebox.table.messages import FromPage, Ping, Pong, Refusal, Refused, ToPage

# A page this far behind is cut off. It reconnects, and starts again from the present.
MOST_UNSENT = 1000
_FROM_PAGE: TypeAdapter[FromPage] = TypeAdapter(FromPage)


class Connection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        # `None` closes the socket.
        self._outbox: asyncio.Queue[ToPage | None] = asyncio.Queue()

    async def serve(self, hall: Hall, table_id: str) -> None:
        await self._socket.accept()
        writer = asyncio.create_task(self._write())
        try:
            async with hall.visit(table_id, self._send) as (table, watcher):
                await self._read(table, watcher)
        except Refusal as refusal:
            self._send(Refused.because(refusal))
            self._outbox.put_nowait(None)
            await writer
        finally:
            writer.cancel()

    def _send(self, message: ToPage) -> None:
        unsent = self._outbox.qsize()
        if unsent <= MOST_UNSENT:
            self._outbox.put_nowait(message if unsent < MOST_UNSENT else None)

    async def _read(self, table: LiveTable, watcher: Watcher) -> None:
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            try:
                message = read_message(_FROM_PAGE, frame.get("text") or frame.get("bytes") or "")
            except Refusal as refusal:
                self._send(Refused.because(refusal))
                continue
            if isinstance(message, Ping):
                self._send(Pong())
            else:
                await table.answer(watcher, message)

    async def _write(self) -> None:
        # Sending fails once the page has gone, and then the reader ends the visit.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (message := await self._outbox.get()) is not None:
                await self._socket.send_text(message.model_dump_json())
            await self._socket.close()
