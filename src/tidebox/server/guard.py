"""Keeps other web sites away from the games, and refuses an oversized request unread."""

from dataclasses import asdict

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tidebox.engine.board_file import MOST_BOARD_BYTES
from tidebox.engine.record import MOST_RECORD_BYTES
from tidebox.server.address import Site
from tidebox.table.messages.from_page import MOST_MESSAGE_BYTES
from tidebox.table.messages.to_page import Refused
from tidebox.table.refusal import Refusal

RECORDS_PATH = "/api/records"
BOARDS_PATH = "/api/boards"
SCENERY_PATH = "/api/scenery"
TABLES_PATH = "/api/tables"
HEALTH_PATH = "/health"
# A new table may bring its board, which JSON spells at greater length.
MOST_NEW_TABLE_BYTES = 4 * MOST_BOARD_BYTES
_MOST_BYTES = {
    RECORDS_PATH: MOST_RECORD_BYTES,
    BOARDS_PATH: MOST_BOARD_BYTES,
    SCENERY_PATH: MOST_NEW_TABLE_BYTES,
    TABLES_PATH: MOST_NEW_TABLE_BYTES,
}


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A load balancer asks after our health under any name.
        unguarded = scope["type"] == "lifespan" or scope["path"] == HEALTH_PATH
        problem = None if unguarded else self._problem(Headers(scope=scope), scope["path"])
        if problem is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            status, refusal = problem
            await JSONResponse(asdict(Refused.because(refusal)), status)(scope, receive, send)

    def _problem(self, headers: Headers, path: str) -> tuple[int, Refusal] | None:
        host = headers.get("host", "")
        if not self._site.answers_to(host):
            return 403, Refusal(
                "malformed", "Tidebox does not answer to this name. Start it with --share or --url."
            )
        own = (f"http://{host}", f"https://{host}", (self._site.url or "").rstrip("/") or None)
        if headers.get("origin", own[0]) not in own:
            return 403, Refusal("malformed", "Tidebox answers only its own page.")
        if "transfer-encoding" in headers:
            return 411, Refusal("malformed", "A request must state its length.")
        most = _MOST_BYTES.get(path, MOST_MESSAGE_BYTES)
        if int(headers.get("content-length", "0")) > most:
            return 413, Refusal(
                "malformed",
                f"A request may be at most {most} bytes.",
                "file-too-large",
                most=most // 1024,
            )
        return None
