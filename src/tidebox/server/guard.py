"""Keeps other web sites away from the games, and refuses an oversized request."""

from dataclasses import asdict

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tidebox.engine.board_file import MOST_BOARD_BYTES
from tidebox.engine.record import MOST_RECORD_BYTES
from tidebox.server.address import Site
from tidebox.table.messages.from_page import MOST_MESSAGE_BYTES
from tidebox.table.messages.to_page import Refused
from tidebox.table.refusal import Refusal

RECORDS_PATH = "/api/records"
BOARDS_PATH = "/api/boards"
KEPT_BOARDS_PATH = "/api/kept-boards"
SCENERY_PATH = "/api/scenery"
TRIALS_PATH = "/api/trials"
TABLES_PATH = "/api/tables"
DRAFTS_PATH = "/api/drafts"
HEALTH_PATH = "/health"
# A new table may bring its board, which JSON spells at greater length.
MOST_NEW_TABLE_BYTES = 4 * MOST_BOARD_BYTES
_MOST_BYTES = {
    RECORDS_PATH: MOST_RECORD_BYTES,
    BOARDS_PATH: MOST_BOARD_BYTES,
    KEPT_BOARDS_PATH: MOST_NEW_TABLE_BYTES,
    **{f"{DRAFTS_PATH}/{job}": MOST_BOARD_BYTES for job in ("read", "check", "write")},
    SCENERY_PATH: MOST_NEW_TABLE_BYTES,
    TRIALS_PATH: MOST_NEW_TABLE_BYTES,
    TABLES_PATH: MOST_NEW_TABLE_BYTES,
}


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A load balancer asks after our health under any name.
        if scope["type"] == "lifespan" or scope["path"] == HEALTH_PATH:
            return await self._app(scope, receive, send)
        stranger = self._stranger(Headers(scope=scope))
        if scope["type"] == "websocket":
            if stranger:
                return await send({"type": "websocket.close", "code": 1008})
            return await self._app(scope, receive, send)
        if stranger:
            return await _refused(403, Refusal("malformed", stranger))(scope, receive, send)
        most = _MOST_BYTES.get(scope["path"], MOST_MESSAGE_BYTES)
        try:
            body = await _body_within(most, Request(scope, receive))
        except ClientDisconnect:
            return None
        if body is None:
            return await _refused(413, _too_large(most))(scope, receive, send)
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)

    def _stranger(self, headers: Headers) -> str | None:
        host = headers.get("host", "")
        if not self._site.answers_to(host):
            return "Tidebox does not answer to this name. Start it with --share or --url."
        if "origin" in headers and not self._site.is_own_page(headers["origin"], host):
            return "Tidebox answers only its own page."
        return None


async def _body_within(most: int, request: Request) -> bytes | None:
    """A request in chunks states no length, so its bytes are counted as they come."""
    if int(request.headers.get("content-length", "0")) > most:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            return None
    return bytes(body)


def _too_large(most: int) -> Refusal:
    message = f"A request may be at most {most} bytes."
    return Refusal("malformed", message, "file-too-large", most=most // 1024)


def _refused(status: int, refusal: Refusal) -> JSONResponse:
    return JSONResponse(asdict(Refused.because(refusal)), status)
