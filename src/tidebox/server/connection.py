"""One page's WebSocket to one table."""

import asyncio
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from tidebox.server.keys import device_of
from tidebox.server.rates import MESSAGES, Bucket
from tidebox.table.broadcast import Viewer
from tidebox.table.lobby import Lobby
from tidebox.table.messages.from_page import AskHint, Echo, FromPage, Ping, read_message
from tidebox.table.messages.to_page import Pong, Refused, ToPage
from tidebox.table.refusal import Refusal
from tidebox.table.runner import Runner

# A page this far behind is cut off. It reconnects, and starts again from the present.
MOST_UNSENT = 1000
MOST_UNANSWERED = 64
_REASSURE_SECONDS = 1.0
# A page says every second that it is looking, so after this long its line is dead.
LOOK_SECONDS = 2.5
_FROM_PAGE: TypeAdapter[FromPage] = TypeAdapter(FromPage)


class Connection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        # `None` closes the socket.
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._viewer = Viewer(device_of(socket), self._send, lambda: self._outbox.put_nowait(None))
        self._allowance = Bucket(MESSAGES)
        self._answering: dict[asyncio.Task[None], FromPage] = {}
        self._look_ends: asyncio.TimerHandle | None = None

    async def serve(self, lobby: Lobby, table_id: str, arrivals: Bucket) -> None:
        await self._socket.accept()
        writer = asyncio.create_task(self._write())
        reassuring = asyncio.create_task(self._reassure())
        opened: asyncio.Future[Runner] = asyncio.Future()
        reader = asyncio.create_task(self._read(opened))
        try:
            arrivals.spend()
            async with lobby.visit(table_id, self._viewer) as runner:
                reassuring.cancel()
                opened.set_result(runner)
                await reader
                await self._finish_answering()
        except Refusal as refusal:
            self._send(Refused.because(refusal))
            self._outbox.put_nowait(None)
            await writer
        finally:
            reassuring.cancel()
            reader.cancel()
            writer.cancel()

    async def _finish_answering(self) -> None:
        """What a page asked for before it went is still done, but nobody needs its hint."""
        for task, request in self._answering.items():
            if isinstance(request, AskHint):
                task.cancel()
        await asyncio.gather(*self._answering, return_exceptions=True)

    async def _reassure(self) -> None:
        """A long game takes a while to open, and the page takes silence for a dead line."""
        while True:
            await asyncio.sleep(_REASSURE_SECONDS)
            self._send(Pong())

    def _send(self, message: ToPage) -> None:
        unsent = self._outbox.qsize()
        if unsent <= MOST_UNSENT:
            self._outbox.put_nowait(message.text if unsent < MOST_UNSENT else None)

    async def _read(self, opened: asyncio.Future[Runner]) -> None:
        """It reads while the table opens, too: an unread socket would be dropped as dead."""
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            request_id = None
            try:
                message = read_message(_FROM_PAGE, frame.get("text") or frame.get("bytes") or "")
                request_id = None if isinstance(message, Ping | Echo) else message.id
                self._allowance.spend()
                if opened.done() or not isinstance(message, Ping):
                    self._take(await opened, message)
            except Refusal as refusal:
                self._send(Refused.because(refusal, request_id))

    def _take(self, runner: Runner, message: FromPage) -> None:
        if isinstance(message, Ping):
            self._send(Pong())
            if message.looking is not None:
                self._look(runner, message.looking)
        elif isinstance(message, Echo):
            self._viewer.lag.echo(time.monotonic())
        elif len(self._answering) >= MOST_UNANSWERED:
            raise Refusal("too-fast", f"At most {MOST_UNANSWERED} requests may wait at once.")
        else:
            # In a task of its own, so that the heartbeat is answered while the disk is slow.
            task = asyncio.create_task(runner.answer(self._viewer, message))
            self._answering[task] = message
            task.add_done_callback(self._answering.pop)

    def _look(self, runner: Runner, is_looking: bool) -> None:
        runner.look(self._viewer, is_looking)
        if self._look_ends:
            self._look_ends.cancel()
        loop = asyncio.get_running_loop()
        self._look_ends = loop.call_later(LOOK_SECONDS, runner.look, self._viewer, False)

    async def _write(self) -> None:
        # Sending fails once the page has gone, and then the reader ends the visit.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()
