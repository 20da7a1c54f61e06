"""Keeps other web sites, open in the same browser, away from the family's games."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tidebox.table.messages import Refused

MOST_MESSAGE_BYTES = 8 * 1024
_OWN_NAMES = {"localhost", "127.0.0.1", "::1"}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        problem = None if scope["type"] == "lifespan" else _problem(Headers(scope=scope))
        if problem is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            status, message = problem
            body = Refused(id=None, reason="malformed", message=message).model_dump()
            await JSONResponse(body, status)(scope, receive, send)


def _problem(headers: Headers) -> tuple[int, str] | None:
    host = headers.get("host", "")
    try:
        name = urlsplit(f"//{host}").hostname
    except ValueError:
        name = None
    if name not in _OWN_NAMES:
        return 403, "Tidebox answers only as localhost or 127.0.0.1."
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return 403, "Tidebox answers only its own page."
    if "transfer-encoding" in headers:
        return 411, "A request must state its length."
    if int(headers.get("content-length", "0")) > MOST_MESSAGE_BYTES:
        return 413, f"A request may be at most {MOST_MESSAGE_BYTES} bytes."
    return None
