"""Plays at a server's tables from asyncio, as the page does."""

import json
import secrets
from random import Random
from typing import Any, Self

import httpx
from websockets.asyncio.client import ClientConnection, connect

from tests.serving import cookie

Json = dict[str, Any]


async def open_table(http: httpx.AsyncClient, game: str, devices: list[str]) -> str:
    """A table with a seat for each device. The first is its host, and the others have joined."""
    offer = next(o for o in (await http.get("api/games")).json() if o["name"] == game)
    seats = [{"colour": colour["name"], "player": "guest"} for colour in offer["colours"]]
    wish = {"game": game, "seats": seats[: len(devices)], "speed": "instant"}
    made = await http.post("api/tables", json=wish, headers=cookie(devices[0]))
    table: str = made.raise_for_status().json()["id"]
    invitation = await http.get(f"api/tables/{table}/invitation", headers=cookie(devices[0]))
    for device in devices[1:]:
        code = {"code": invitation.json()["code"]}
        (await http.post("api/join", json=code, headers=cookie(device))).raise_for_status()
    return table


class Client:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.update: Json = {}

    @classmethod
    async def arrive(cls, address: str, table: str, device: str, seat: int | None = None) -> Self:
        """Open a table at a server's http address, and take a seat if one is given."""
        url = f"ws{address.removeprefix('http')}api/tables/{table}/socket"
        options: Json = {"proxy": None, "ping_interval": None, "open_timeout": 60}
        client = cls(await connect(url, additional_headers=cookie(device), **options))
        while (greeting := await client.hear())["type"] == "pong":
            pass
        if greeting["type"] != "welcome":
            raise ConnectionRefusedError(greeting["message"])
        if seat is not None:
            await client.ask({"type": "seat", "seat": seat, "change": "take"})
        return client

    async def hear(self) -> Json:
        message: Json = json.loads(await self.socket.recv())
        if message["type"] == "probe":
            await self.socket.send('{"type": "echo"}')
        elif message["type"] in ("welcome", "update"):
            self.update = message.get("update", message)
        return message

    async def send(self, request: Json) -> None:
        await self.socket.send(json.dumps({"id": secrets.token_hex(8)} | request))

    async def ask(self, request: Json) -> Json:
        await self.send(request)
        return await self.reply()

    async def reply(self) -> Json:
        while (message := await self.hear())["type"] not in ("done", "refused"):
            pass
        return message

    def any_answer(self, whim: Random) -> Json:
        prompt = self.update["prompts"][0]
        action = None if prompt["roll"] else whim.choice(prompt["choices"])["action"]
        return {"type": "act", "seat": prompt["seat"], "prompt": prompt["id"], "action": action}
