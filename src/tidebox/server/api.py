"""The routes under /api. They ship with the page, and are no part of the public interface."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection

from tidebox.server.address import Site, qr_code
from tidebox.server.connection import Connection
from tidebox.server.guard import (
    BOARDS_PATH,
    KEPT_BOARDS_PATH,
    MOST_NEW_TABLE_BYTES,
    RECORDS_PATH,
    SCENERY_PATH,
    TABLES_PATH,
    TRIALS_PATH,
)
from tidebox.server.keys import device_of
from tidebox.server.rates import NEW_TABLES, PICTURES, REQUESTS, TRIALS, WRONG_CODES, Buckets
from tidebox.table.lobby import MOST_LISTED, Lobby
from tidebox.table.messages.boards import BoardCard, BoardToKeep, OpenBoard
from tidebox.table.messages.from_page import read_message
from tidebox.table.messages.lobby import (
    Evening,
    GameOnOffer,
    Invitation,
    Join,
    NewTable,
    OpenedRecord,
    Replay,
    Shelf,
    TableCard,
    Way,
)
from tidebox.table.messages.trials import Trial, TrialWish
from tidebox.table.refusal import Refusal

_NEW_TABLE = TypeAdapter(NewTable)
_BOARD_TO_KEEP = TypeAdapter(BoardToKeep)
_TRIAL_WISH = TypeAdapter(TrialWish)
_JOIN = TypeAdapter(Join)
# A file from outside counts as one more new game for each of these, since reading it is work.
_BYTES_TO_A_TABLE = 16 * 1024


def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def api_routes(lobby: Lobby, site: Site) -> APIRouter:
    router = APIRouter()
    requests, new_tables, wrong_codes = Buckets(REQUESTS), Buckets(NEW_TABLES), Buckets(WRONG_CODES)
    pictures, trials = Buckets(PICTURES), Buckets(TRIALS)
    guessing = asyncio.Lock()

    async def caller(request: Request) -> str:
        requests.of(_address(request)).spend()
        return device_of(request)

    Device = Annotated[str, Depends(caller)]  # noqa: N806

    async def paid_body(request: Request) -> bytes:
        data = await request.body()
        new_tables.of(_address(request)).spend(1 + len(data) // _BYTES_TO_A_TABLE)
        return data

    @router.get("/api/games")
    async def games() -> list[GameOnOffer]:
        return lobby.games()

    @router.post(BOARDS_PATH)
    async def check_board(request: Request) -> GameOnOffer:
        return await lobby.check_board(await paid_body(request))

    @router.post(KEPT_BOARDS_PATH)
    async def keep_board(request: Request, device: Device) -> BoardCard:
        wish = read_message(_BOARD_TO_KEEP, await paid_body(request), MOST_NEW_TABLE_BYTES)
        return await lobby.boards.keep(wish, device)

    @router.get("/api/kept-boards/{game}")
    async def board_cards(game: str, device: Device) -> list[BoardCard]:
        return await lobby.boards.cards(game, device)

    @router.get("/api/kept-boards/{game}/{board_id}")
    async def open_board(game: str, board_id: str, request: Request, device: Device) -> OpenBoard:
        pictures.of(_address(request)).spend()
        return await lobby.boards.open(game, board_id, device)

    @router.get("/api/kept-boards/{game}/{board_id}/file")
    async def board_file(game: str, board_id: str, device: Device) -> Response:
        text = (await lobby.boards.find(game, board_id, device)).text
        return Response(text, media_type="application/toml")

    @router.delete("/api/kept-boards/{game}/{board_id}", status_code=204)
    async def delete_board(game: str, board_id: str, device: Device) -> None:
        await lobby.boards.delete(game, board_id, device)

    @router.post(TRIALS_PATH)
    async def try_board(request: Request) -> Trial:
        trials.of(_address(request)).spend()
        wish = read_message(_TRIAL_WISH, await request.body(), MOST_NEW_TABLE_BYTES)
        return await lobby.boards.try_out(wish)

    @router.post(SCENERY_PATH)
    async def scenery(request: Request) -> Any:
        requests.of(_address(request)).spend()
        wish = read_message(_NEW_TABLE, await request.body(), MOST_NEW_TABLE_BYTES)
        if wish.board is not None:
            await paid_body(request)
        return await lobby.scenery(wish)

    @router.get(TABLES_PATH)
    async def listing(device: Device) -> list[TableCard]:
        return (await lobby.shelf(device, 0, MOST_LISTED)).cards

    @router.get("/api/shelf/{start:int}/{most:int}")
    async def shelf(start: int, most: int, device: Device) -> Shelf:
        return await lobby.shelf(device, start, most)

    @router.post(TABLES_PATH, status_code=201)
    async def create(request: Request, device: Device) -> Way:
        wish = read_message(_NEW_TABLE, await paid_body(request), MOST_NEW_TABLE_BYTES)
        return Way(id=await lobby.create(wish, device))

    @router.post(RECORDS_PATH, status_code=201)
    async def open_record(request: Request, device: Device) -> OpenedRecord:
        return await lobby.open_record(await paid_body(request), device)

    @router.post("/api/join")
    async def join(request: Request, device: Device) -> Way:
        code = read_message(_JOIN, await request.body()).code
        guesses = wrong_codes.of(_address(request))
        # One at a time, or many guesses sent at once would all be tried before any was counted.
        async with guessing:
            guesses.spend()
            try:
                table_id = await lobby.find(code)
            except Refusal:
                guesses.refund()
                raise
            if table_id is None:
                raise Refusal("no-code", "No game has that code.")
            guesses.refund()
        await lobby.join(table_id, device)
        return Way(id=table_id)

    @router.get("/api/tables/{table_id}/invitation")
    async def invitation(table_id: str, request: Request, device: Device) -> Invitation:
        code = (await lobby.header(table_id, device)).code
        link = site.link(code, request.headers["host"])
        qr = ["".join(map(str, row)) for row in qr_code(link).matrix]
        return Invitation(code=code, link=link, qr=qr, reaches_others=site.reaches_others)

    @router.post("/api/tables/{table_id}/rematch", status_code=201)
    async def rematch(table_id: str, request: Request, device: Device) -> Way:
        new_tables.of(_address(request)).spend()
        return Way(id=await lobby.rematch(table_id, device))

    @router.get("/api/tables/{table_id}/evening")
    async def evening(table_id: str, device: Device) -> Evening | None:
        return await lobby.evening(table_id, device)

    @router.post("/api/tables/{table_id}/evening", status_code=201)
    async def even_rematch(table_id: str, request: Request, device: Device) -> Way:
        new_tables.of(_address(request)).spend()
        return Way(id=await lobby.rematch(table_id, device, evened=True))

    @router.get("/api/tables/{table_id}/present")
    async def present(table_id: str, device: Device) -> Way | None:
        return await lobby.present(table_id, device)

    @router.post("/api/tables/{table_id}/follow")
    async def follow(table_id: str, device: Device) -> Way | None:
        return await lobby.follow(table_id, device)

    @router.delete("/api/tables/{table_id}", status_code=204)
    async def remove(table_id: str, device: Device) -> None:
        await lobby.remove(table_id, device)

    @router.get("/api/tables/{table_id}/record")
    async def record(table_id: str, device: Device) -> Response:
        game, text = await lobby.record_file(table_id, device)
        headers = {"content-disposition": f'attachment; filename="{game}.json"'}
        return Response(text, media_type="application/json", headers=headers)

    @router.get("/api/tables/{table_id}/replay/{start:int}")
    async def replay(table_id: str, start: int, device: Device) -> Replay:
        return await lobby.replay(table_id, device, start)

    @router.websocket("/api/tables/{table_id}/socket")
    async def socket(socket: WebSocket, table_id: str) -> None:
        await Connection(socket).serve(lobby, table_id, requests.of(_address(socket)))

    return router
