"""Starting, stopping, serving files, and refusing what is malformed or comes from another site."""

import asyncio
import json
import mimetypes
import signal
import socket
import sys

import httpx
import pytest
from fastapi import FastAPI
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.serving import Server
from tests.table.pages import Page, api
from tidebox.server import page as built_page
from tidebox.server.serve import listen
from tidebox.table.messages.from_page import MOST_MESSAGE_BYTES

ROLL = {"type": "act", "id": "1", "seat": 0, "prompt": 0}
SEATS = [{"colour": "red", "player": "person"}, {"colour": "green", "player": "bot"}]
WISH = {"game": "penguin-plunge", "seats": SEATS}


def test_a_malformed_message_is_told_its_fault_and_the_game_goes_on(server, penguins):
    faults = {
        "": "Invalid JSON",
        "roll please": "Invalid JSON",
        b"\xff\x00": "Invalid JSON",
        "[" * 5000: "Invalid JSON",
        '{"type": "act", "id": "\\ud800"}': "Invalid JSON",
        "null": "object",
        '{"type": "dance"}': "dance",
        '{"type": "act"}': "act.id: Field required",
        json.dumps(ROLL | {"seat": "0"}): "act.seat",
        json.dumps(ROLL | {"seat": False}): "act.seat",
        json.dumps(ROLL | {"action": 3}): "act.action",
        json.dumps(ROLL | {"dice": 6}): "act.dice",
        json.dumps({"type": "speed", "id": "1", "speed": "warp"}): "speed.speed",
        " " * (MOST_MESSAGE_BYTES + 1): f"at most {MOST_MESSAGE_BYTES} bytes",
    }
    with Page(server, penguins(server)) as page:
        before = page.update
        for message, fault in faults.items():
            page.socket.send(message)
            reply = page.hear()
            assert reply["reason"] == "malformed"
            assert fault in reply["message"]
        assert page.ask(ROLL | {"seat": -1}) == page.ask(ROLL | {"seat": 10**400}) == "not-yours"
        assert page.catch_up() == before
        assert page.ask(ROLL) == "done"


def test_an_enormous_message_closes_its_socket_and_loses_nothing(server, penguins):
    table = penguins(server, "roll 3")
    with Page(server, table) as page, pytest.raises(ConnectionClosed):
        page.ask({"padding": " " * 1_000_000})
    with Page(server, table) as again:
        assert again.update == page.update


@pytest.mark.parametrize(
    ("wish", "fault"),
    [
        ([], "object"),
        (WISH | {"game": "chess"}, "There is no game 'chess'"),
        (WISH | {"seats": []}, "from 2 to 4, not 0"),
        (WISH | {"seats": SEATS * 2}, "Two players cannot both be red"),
        (WISH | {"seats": [SEATS[0], {"colour": "green", "player": "cat"}]}, "seats.1.player"),
        (WISH | {"first": 2}, "first must be"),
        (WISH | {"rules": {"five_more": 6}}, "five_more cannot be 6"),
        (WISH | {"rules": {"board": "mine.toml"}}, "There is no option 'board'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_set_up_is_told_its_fault_and_makes_no_table(server, wish, fault):
    before = api(server, "GET", "api/tables").json()
    answer = api(server, "POST", "api/tables", json=wish)
    assert answer.status_code == 400
    assert fault in answer.json()["message"]
    assert len(api(server, "GET", "api/tables").json()) == len(before)


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://other.invalid"},
        {"origin": "http://127.0.0.1"},
        {"origin": "null"},
        {"host": "other.invalid", "origin": "http://other.invalid"},
        {"host": "localhost.other.invalid"},
        {"host": "[oops"},
    ],
    ids=str,
)
def test_another_site_can_neither_see_nor_delete_a_game(server, penguins, headers):
    table = penguins(server)
    assert api(server, "GET", "api/tables", headers=headers).status_code == 403
    assert api(server, "DELETE", f"api/tables/{table}", headers=headers).status_code == 403
    assert table in api(server, "GET", "api/tables").text


def test_another_site_cannot_open_a_socket(server, penguins):
    address = server.socket_address(penguins(server))
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(address, origin="http://other.invalid", proxy=None),
    ):
        pass


@pytest.mark.parametrize("name", ["localhost", "127.0.0.1"])
def test_its_own_page_is_answered_under_either_name(server, name):
    own = {"host": f"{name}:{server.port}", "origin": f"http://{name}:{server.port}"}
    assert api(server, "GET", "api/games", headers=own).status_code == 200


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    """Asks the page's routes, which serve a folder of the test's own."""
    (tmp_path / "static" / "assets").mkdir(parents=True)
    for name in ("static/index.html", "static/assets/a.js", "static/assets/a.css", "private.txt"):
        (tmp_path / name).write_text(name)
    monkeypatch.setattr(built_page, "FOLDER", tmp_path / "static")
    app = FastAPI()
    app.include_router(built_page.page_routes())
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
    return lambda path: asyncio.run(client.get(path))


def test_scripts_are_served_as_scripts_whatever_windows_believes(fetch, monkeypatch):
    mimetypes.init()
    types = {".js": "text/javascript", ".css": "text/css"}
    for suffix, right in types.items():
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
        assert mimetypes.guess_type(f"a{suffix}")[0] == "text/plain"
        assert fetch(f"/assets/a{suffix}").headers["content-type"].startswith(right)


def test_the_page_is_never_stale_and_may_reach_no_other_host(fetch):
    headers = fetch("/").headers
    assert headers["cache-control"] == "no-cache"
    assert "default-src 'self'" in headers["content-security-policy"]


@pytest.mark.parametrize("path", ["/%2e%2e/private.txt", "/..%5cprivate.txt", "/assets", "/%00"])
def test_nothing_but_the_pages_own_files_is_served(fetch, path):
    assert fetch(path).status_code == 404


def test_small_answers_are_sent_at_once_and_only_on_loopback():
    with listen(0) as listener, socket.create_connection(listener.getsockname()):
        assert listener.getsockname()[0] == "127.0.0.1"
        with listener.accept()[0] as line:
            assert line.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_busy_port_is_no_obstacle(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        busy = squatter.getsockname()[1]
        with Server(tmp_path, port=busy) as server:
            assert api(server, "GET", "api/games").status_code == 200
            assert f"Port {busy} is not free, so Tidebox took {server.port}." in server.output


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C would reach the tests too.")
def test_ctrl_c_stops_it_quietly_while_bots_play(own_server, shells):
    with Page(own_server, shells(own_server, players=["bot", "bot"])) as page:
        page.until(lambda update: update["version"] > 5)
        own_server.process.send_signal(signal.SIGINT)
        assert own_server.wait() == 0
    assert own_server.output.endswith("Press Ctrl+C to stop.\n")
