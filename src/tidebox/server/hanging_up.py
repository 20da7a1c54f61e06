"""Ends connections that would never end by themselves."""

import asyncio

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class HangingUp(WebSocketsSansIOProtocol):
    """uvicorn closes a socket only when all is sent, which with full buffers is never. Until then
    its table would count the page as present, and the server could not stop."""

    def send_keepalive_ping(self) -> None:
        if self.close_sent or self.transport.is_closing():
            self._drop_if_stuck()
        super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._drop_if_stuck()

    def shutdown(self) -> None:
        super().shutdown()
        self._drop_if_stuck()

    def _drop_if_stuck(self) -> None:
        if self.transport.get_write_buffer_size():
            self.transport.abort()


class GivingUp:
    """A server that is stopping cancels the requests that are overdue. That is no fault, so it
    deserves no traceback."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_answering = False

        async def answer(message: Message) -> None:
            nonlocal is_answering
            is_answering = True
            await send(message)

        try:
            await self._app(scope, receive, answer if scope["type"] == "http" else send)
        except asyncio.CancelledError:
            if scope["type"] == "http" and not is_answering:
                await PlainTextResponse("Tidebox is stopping.", 503)(scope, receive, send)
