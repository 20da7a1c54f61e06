"""The routes."""

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter

from tidebox.games import PACKAGES, open_game
from tidebox.server.connection import Connection
from tidebox.server.guard import Guard
from tidebox.server.page import page_routes
from tidebox.server.reading import read_message
from tidebox.table.hall import Hall
from tidebox.table.messages import (
    ColourOnOffer,
    GameOnOffer,
    NewTable,
    Refusal,
    Refused,
    RuleOnOffer,
    TableCard,
)

_NEW_TABLE = TypeAdapter(NewTable)
_STATUS = {"no-table": 404, "not-saved": 503, "damaged": 500}


def make_app(hall: Hall) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(GZipMiddleware)
    app.add_middleware(Guard)

    @app.exception_handler(Refusal)
    async def refuse(_: Request, refusal: Refusal) -> Response:
        return JSONResponse(Refused.because(refusal).model_dump(), _STATUS.get(refusal.reason, 400))

    @app.get("/api/games")
    async def games() -> list[GameOnOffer]:
        return [_on_offer(name) for name in PACKAGES]

    @app.get("/api/tables")
    async def unfinished() -> list[TableCard]:
        return await hall.store.unfinished()

    @app.post("/api/tables", status_code=201)
    async def create(request: Request) -> TableCard:
        return await hall.create(read_message(_NEW_TABLE, await request.body()))

    @app.post("/api/tables/{table_id}/rematch", status_code=201)
    async def rematch(table_id: str) -> TableCard:
        return await hall.rematch(table_id)

    @app.delete("/api/tables/{table_id}", status_code=204)
    async def delete(table_id: str) -> None:
        await hall.delete(table_id)

    @app.get("/api/tables/{table_id}/record")
    async def record(table_id: str) -> Response:
        record = (await hall.read(table_id)).record
        if not record.state.is_over:
            raise Refusal("illegal", "A record may hold secrets, so it waits for the game's end.")
        headers = {"content-disposition": f'attachment; filename="{record.game.name}.json"'}
        return Response(record.as_text(), media_type="application/json", headers=headers)

    @app.websocket("/api/tables/{table_id}/socket")
    async def socket(socket: WebSocket, table_id: str) -> None:
        await Connection(socket).serve(hall, table_id)

    app.include_router(page_routes())
    return app


def _on_offer(name: str) -> GameOnOffer:
    game = open_game(name, None, {})
    return GameOnOffer(
        name=name,
        colours=[ColourOnOffer(name=c.name, paint=c.paint) for c in game.offer.colours],
        default_colours=list(game.chosen.colours),
        fewest_players=game.offer.fewest_players,
        house_rules=[
            RuleOnOffer(name=rule.name, values=list(rule.values), default=rule.default)
            for rule in game.offer.house_rules
        ],
        seat_rules=list(game.offer.seat_rules),
    )
