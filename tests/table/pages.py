"""Stands in for the page: it speaks the same protocol over a real socket."""

import itertools
import json
from collections.abc import Callable
from typing import Self

import httpx
from websockets.sync.client import connect

from tests.serving import PATIENCE_SECONDS, Server, cookie

_IDS = itertools.count()
_HTTP = httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False, headers={"connection": "close"})


def api(server: Server, method: str, path: str, device="host", headers=None, **request):
    headers = cookie(device) | (headers or {})
    return _HTTP.request(method, server.address + path, headers=headers, **request)


def code_of(server: Server, table_id: str) -> str:
    return api(server, "GET", f"api/tables/{table_id}/invitation").json()["code"]


def join(server: Server, code: str, device: str) -> httpx.Response:
    return api(server, "POST", "api/join", device, json={"code": code})


def guest(server: Server, table_id: str, device: str, seat: int | None = None) -> "Page":
    """Another device, which joins by the table's code and takes a seat or watches."""
    join(server, code_of(server, table_id), device).raise_for_status()
    page = Page(server, table_id, device)
    if seat is not None:
        assert page.seat(seat, "take") == "done"
    return page


def new_table(server: Server, game: str, *players: str, level: str | None = None) -> str:
    """Start a game as the set-up screen does, and give the table's id."""
    offer = next(offer for offer in api(server, "GET", "api/games").json() if offer["name"] == game)
    seats = [
        {"colour": colour["name"], "player": player, "level": level}
        for colour, player in zip(offer["colours"], players, strict=False)
    ]
    wish = {"game": game, "seats": seats, "speed": "instant"}
    return api(server, "POST", "api/tables", json=wish).raise_for_status().json()["id"]


class Page:
    """One open page. `update` is the latest that it has heard of its table."""

    def __init__(self, server: Server, table_id: str, device: str = "host", headers=None) -> None:
        address = server.socket_address(table_id)
        self.socket = connect(
            address, additional_headers=headers or cookie(device), proxy=None, max_queue=None
        ).__enter__()
        self.room: dict = {}
        self.update: dict = {}
        self.greeting = self.hear()
        while self.greeting["type"] == "pong":
            self.greeting = self.hear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.close()

    @property
    def choices(self) -> set[str]:
        prompts = self.update["prompts"]
        return {choice["action"] for prompt in prompts for choice in prompt["choices"]}

    def hear(self) -> dict:
        while (message := json.loads(self.socket.recv(PATIENCE_SECONDS)))["type"] == "probe":
            self.send({"type": "echo"})
        if message["type"] in ("welcome", "room"):
            self.room = message.get("room", message)
        if message["type"] in ("welcome", "update"):
            self.update = message.get("update", message)
        return message

    def until(self, ready: Callable[[dict], object]) -> dict:
        while not ready(self.update):
            self.hear()
        return self.update

    def send(self, message: dict) -> None:
        self.socket.send(json.dumps(message))

    def reply(self) -> dict:
        """The next message that is not news."""
        while (message := self.hear())["type"] in ("update", "room"):
            pass
        return message

    def ask(self, message: dict) -> str:
        """Send a request. The answer is `done`, or the reason why it was refused."""
        self.send({"id": f"ask-{next(_IDS)}"} | message)
        reply = self.reply()
        return reply.get("reason", reply["type"])

    def answer(self, action: str | None = None, seat: int | None = None) -> dict:
        """The message that answers a prompt: with no action, it rolls."""
        prompt = next(p for p in self.update["prompts"] if seat in (None, p["seat"]))
        return {
            "type": "act",
            "id": f"answer-{next(_IDS)}",
            "seat": prompt["seat"],
            "prompt": prompt["id"],
            "action": action,
        }

    def act(self, action: str | None = None, seat: int | None = None) -> str:
        return self.ask(self.answer(action, seat))

    def undo(self) -> str:
        return self.ask({"type": "undo", "choice": self.update["undo"]})

    def pause(self, paused: bool) -> str:
        return self.ask({"type": "pause", "paused": paused})

    def seat(self, seat: int, change: str) -> str:
        return self.ask({"type": "seat", "seat": seat, "change": change})

    def lock(self, locked: bool) -> str:
        return self.ask({"type": "lock", "locked": locked})

    @property
    def holders(self) -> list[str | None]:
        return [seat["holder"] for seat in self.room["seats"]]

    def catch_up(self) -> dict:
        """Hear all that the server has sent so far."""
        self.send({"type": "ping"})
        assert self.reply() == {"type": "pong"}
        return self.update
