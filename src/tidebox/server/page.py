"""Serves the built page."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, PlainTextResponse

FOLDER = Path(__file__).with_name("static")
# Our own table, because Python's `mimetypes` reads the Windows registry, which is often wrong.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


def page_routes() -> APIRouter:
    router = APIRouter()
    files = {f.relative_to(FOLDER).as_posix(): f for f in FOLDER.rglob("*") if f.suffix in _TYPES}

    @router.api_route("/{name:path}", methods=["GET", "HEAD"])
    def file(name: str) -> Response:
        path = files.get(name or "index.html")
        if path is None:
            return PlainTextResponse("There is no such page.", 404)
        # An asset's name holds a hash of its content, so it can never be out of date.
        keep = "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
        headers = {
            "cache-control": keep,
            "content-security-policy": _POLICY,
            "x-content-type-options": "nosniff",
        }
        return FileResponse(path, media_type=_TYPES[path.suffix], headers=headers)

    return router
