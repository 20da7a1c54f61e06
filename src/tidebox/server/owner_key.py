"""The secret that proves who started the server: they can read a file in its data folder.

A browser shows it once, in the body of a request, and gets a cookie that works only beside its own
key. So the secret is in no address that a proxy could log, no cookie and no database.
"""

import hmac
import os
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from tidebox.server.keys import KEPT_SECONDS, device_of
from tidebox.table.owner import Owner
from tidebox.table.refusal import Refusal

FILE_NAME = "owner-key.txt"
TICKET_SECONDS = 300
_SECRET = re.compile(r"[0-9a-f]{32}")


class OwnerKey:
    def __init__(self, folder: Path) -> None:
        """`file` is None if the folder cannot hold it. The key then lasts for this run."""
        self.file: Path | None = None
        self.secret = secrets.token_hex(16)
        with suppress(OSError):
            self.secret = _kept_in(folder / FILE_NAME, self.secret)
            self.file = folder / FILE_NAME
        # Cookies ignore ports, so the servers of two folders must not share one.
        self.cookie = f"tidebox-owner-{self.proof_for('')[:8]}"
        self._ticket: tuple[str, float] | None = None

    def ticket(self) -> str:
        """Stands in for the secret once, and soon. Anyone can read a command line."""
        self._ticket = secrets.token_hex(16), time.monotonic() + TICKET_SECONDS
        return self._ticket[0]

    def accepts(self, pasted: bytes) -> bool:
        """The secret or the ticket, alone or in its link."""
        shown = _secret_in(pasted) or ""
        if self._ticket and hmac.compare_digest(shown, self._ticket[0]):
            (_, deadline), self._ticket = self._ticket, None
            return time.monotonic() < deadline
        return hmac.compare_digest(shown, self.secret)

    def proof_for(self, device: str) -> str:
        return hmac.new(self.secret.encode(), device.encode(), "sha256").hexdigest()

    def is_proved(self, device: str, proof: str) -> bool:
        return hmac.compare_digest(proof.encode(), self.proof_for(device).encode())


def _secret_in(text: bytes) -> str | None:
    # An editor may have saved the file as UTF-16.
    found = _SECRET.search(text.replace(b"\0", b"").decode("latin-1").lower())
    return found[0] if found else None


def _kept_in(file: Path, fresh: str) -> str:
    with suppress(FileNotFoundError):
        if secret := _secret_in(file.read_bytes()):
            return secret
    file.parent.mkdir(parents=True, exist_ok=True)
    # Of two servers that start at once both append, and both take the first.
    with open(file, "a", opener=lambda name, flags: os.open(name, flags, 0o600)) as opened:
        file.chmod(0o600)
        opened.write(f"\n{fresh}\n" if opened.tell() else f"{fresh}\n")
    return _secret_in(file.read_bytes()) or fresh


class Owners:
    """Marks the device of each request that brings the owner's cookie."""

    def __init__(self, app: ASGIApp, key: OwnerKey) -> None:
        self._app = app
        self._key = key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            proof = HTTPConnection(scope).cookies.get(self._key.cookie)
            if proof and self._key.is_proved(scope["device"], proof):
                scope["device"] = Owner(scope["device"])
        await self._app(scope, receive, send)


def owner_routes(key: OwnerKey) -> APIRouter:
    router = APIRouter()

    @router.post("/api/owner", status_code=204)
    async def show_key(request: Request, response: Response) -> None:
        # An owner who reopens a used ticket's link needs no refusal.
        if not (key.accepts(await request.body()) or isinstance(device_of(request), Owner)):
            raise Refusal("not-yours", "That is not the owner's key.", "wrong-key")
        response.set_cookie(
            key.cookie,
            key.proof_for(device_of(request)),
            max_age=KEPT_SECONDS,
            secure=request.headers.get("origin", "").startswith("https:"),
            httponly=True,
            samesite="strict",
        )

    @router.delete("/api/owner", status_code=204)
    async def forget_key(response: Response) -> None:
        response.delete_cookie(key.cookie)

    return router
