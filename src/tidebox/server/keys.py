"""Each browser has a long random key, in a cookie that scripts and other sites cannot read.

Only the key's hash, which names the device, goes any further than this module.
"""

import hashlib
import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tidebox.server.address import Site

COOKIE = "tidebox-key"
# The longest that browsers keep a cookie. Each visit starts it again.
KEPT_SECONDS = 400 * 24 * 3600
_TERMS = f"Max-Age={KEPT_SECONDS}; Path=/; HttpOnly; SameSite=Lax"


def device_with(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]


def device_of(connection: HTTPConnection) -> str:
    device: str = connection.scope["device"]
    return device


class Keys:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        shown = HTTPConnection(scope).cookies.get(COOKIE, "")
        key = shown if re.fullmatch(r"[\w-]{43}", shown, re.ASCII) else secrets.token_urlsafe(32)
        scope["device"] = device_with(key)
        is_api = scope["path"].startswith("/api/")
        hands_out = scope["path"] == "/" or (is_api and key != shown)

        async def send_with_key(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if hands_out:
                    headers.append("set-cookie", f"{COOKIE}={key}; {self._terms(scope)}")
                if hands_out or is_api:
                    headers["cache-control"] = "private, no-cache"
            await send(message)

        return await self._app(scope, receive, send_with_key if scope["type"] == "http" else send)

    def _terms(self, scope: Scope) -> str:
        """Safari drops a `Secure` cookie that comes by http, even from loopback."""
        host = HTTPConnection(scope).headers.get("host", "")
        is_secure = scope["scheme"] == "https" or self._site.is_secure(host)
        return f"{_TERMS}; Secure" if is_secure else _TERMS
