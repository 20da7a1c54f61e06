"""Puts the server together."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse

from tidebox.server.address import Site
from tidebox.server.api import api_routes
from tidebox.server.bot_workers import warm_up
from tidebox.server.draft_routes import draft_routes
from tidebox.server.guard import HEALTH_PATH, Guard
from tidebox.server.keys import Keys
from tidebox.server.owner_key import OwnerKey, Owners, owner_routes
from tidebox.server.page import page_routes
from tidebox.storage.health import Health
from tidebox.storage.peers import Peers
from tidebox.storage.sql_store import SqlStore
from tidebox.table.lobby import Lobby
from tidebox.table.messages.to_page import Refused
from tidebox.table.refusal import Reason, Refusal

_SWEEP_SECONDS = 3600
_STATUS: dict[Reason, int] = {
    "no-table": 404,
    "no-code": 404,
    "locked": 403,
    "not-yours": 403,
    "too-fast": 429,
    "too-many": 429,
    "damaged": 500,
    "not-saved": 503,
}


def make_app(
    lobby: Lobby, store: SqlStore, site: Site, key: OwnerKey, keep_days: int | None
) -> FastAPI:
    @asynccontextmanager
    async def chores(_: FastAPI) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(Peers(lobby, store).follow())]
        tasks.append(asyncio.create_task(warm_up(lobby.own_bots)))
        if keep_days is not None:
            tasks.append(asyncio.create_task(_sweep(store, keep_days)))
        yield
        for task in tasks:
            task.cancel()

    app = FastAPI(openapi_url=None, lifespan=chores)
    app.add_middleware(GZipMiddleware)
    app.add_middleware(Owners, key=key)
    app.add_middleware(Keys, site=site)
    app.add_middleware(Guard, site=site)

    @app.exception_handler(Refusal)
    async def refuse(_: Request, refusal: Refusal) -> Response:
        return JSONResponse(asdict(Refused.because(refusal)), _STATUS.get(refusal.reason, 400))

    health = Health(store.database)

    @app.api_route(HEALTH_PATH, methods=["GET", "HEAD"])
    async def report_health(response: Response) -> dict[str, object]:
        await health.check()
        response.headers["cache-control"] = "no-store"
        return {"status": "ok", "open_tables": len(lobby.runners)}

    app.include_router(api_routes(lobby, site))
    app.include_router(draft_routes(lobby.drafts))
    app.include_router(owner_routes(key))
    app.include_router(page_routes())
    return app


async def _sweep(store: SqlStore, keep_days: int) -> None:
    while True:
        with suppress(Refusal):
            await store.delete_unplayed_since(time.time() - keep_days * 24 * 3600)
        await asyncio.sleep(_SWEEP_SECONDS)
