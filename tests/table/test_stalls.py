"""No table waits for another's slow work, and nothing that is stuck holds the server up."""

import os
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest
from websockets.sync.client import connect

import tidebox
from tests.games.penguin_plunge.positions import DEALING
from tests.playing import play, play_out, seating
from tests.serving import PATIENCE_SECONDS, Server, cookie, seed_table
from tests.table.pages import Page, api, code_of, guest, join, new_table
from tests.table.test_hints import hint
from tidebox.games import find_game

pytestmark = pytest.mark.skipif(os.name != "posix", reason="It stops processes with signals.")

GAME = "penguin-plunge"
# A server with one worker of each kind, small buffers and little patience.
IMPATIENT = """
import os, socket
from tidebox.cli.main import main
from tidebox.server import serve

def create_server(address, create=socket.create_server):
    listener = create(address)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return listener

socket.create_server, os.cpu_count = create_server, lambda: 2
serve._PING_SECONDS = 2
main()
"""


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-c", IMPATIENT]) as server:
        yield server


def workers_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def until(ready):
    ends = time.monotonic() + PATIENCE_SECONDS
    while not ready():
        assert time.monotonic() < ends
        time.sleep(0.02)


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def long_game():
    record = play_out(tidebox.load(GAME, players=4), 1, 10_000, seating(["easy"] * 4))
    assert record.state.is_over
    assert len(record.steps) > 200
    return record


def after_a_roll(first=0):
    record = tidebox.Record(tidebox.load(GAME, first=first))
    play(record, *DEALING, "roll 5")
    return record


def slow_requests(server, pages):
    """One of each kind. Each gives whether it had the right answer."""
    board = find_game(GAME).other_boards()["small"].read_text("utf-8")
    finished = long_game()
    watched, long = (seed_table(server.data, finished, ["bot"] * 4) for _ in "12")
    unsure = pages.enter_context(
        Page(server, seed_table(server.data, after_a_roll(), ["person"] * 2))
    )
    bots = new_table(server, GAME, "bot", "bot", level="strong")

    def post(path, **request):
        return lambda: api(server, "POST", path, **request).is_success

    def search():
        with Page(server, bots) as page:
            return page.until(lambda update: update["version"] > 25)

    def open_long_table():
        with Page(server, long) as page:
            return page.update["ending"]

    return [
        search,
        open_long_table,
        lambda: hint(unsure)["action"] == "move pond-a",
        lambda: api(server, "GET", f"api/tables/{watched}/replay/100").json()["frames"],
        post("api/boards", content=board),
        post("api/scenery", json={"game": GAME, "seats": [], "board": board}),
        post("api/records", content=finished.as_text()),
        post("api/records", content=finished.as_text().ljust(600_000)),
    ]


def test_all_slow_work_is_a_workers_and_no_worker_outlives_the_server(server):
    def play_a_new_game():
        with Page(server, new_table(server, GAME, "person", "bot", level="normal")) as page:
            assert page.until(lambda update: update["prompts"])
            assert page.act() == "done"

    play_a_new_game()
    assert workers_of(server) == []
    with ExitStack() as stack:
        hands = stack.enter_context(ThreadPoolExecutor(10))
        for answer in [hands.submit(one) for one in slow_requests(server, stack)]:
            assert answer.result()
        frozen = workers_of(server)
        assert len(frozen) == 3
        requests = slow_requests(server, stack)
        for worker in frozen:
            worker.suspend()
        try:
            answers = [hands.submit(one) for one in requests]
            play_a_new_game()
            time.sleep(0.5)
            assert [answer.done() for answer in answers] == [False] * len(answers)
        finally:
            for worker in frozen:
                worker.kill()
        assert all(answer.result() for answer in answers)
    with Page(server, new_table(server, "piratjakten", "bot", level="strong")) as page:
        page.until(lambda update: update["version"] > 2)
        workers = workers_of(server)
        server.kill()
    until(lambda: all(map(is_gone, workers)))
    assert "Traceback" not in server.output


@contextmanager
def stuck_page(server, table, host):
    """A page that takes a seat and then reads nothing, while the host fills its buffers."""
    join(server, code_of(server, table), "sleeper").raise_for_status()
    with Page(server, table, "sleeper") as awake, socket.socket() as line:
        awake.seat(1, "take")
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        line.connect(("127.0.0.1", server.port))
        line.sendall(
            f"GET /api/tables/{table}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Sec-WebSocket-Version: 13\r\nCookie: {cookie('sleeper')['cookie']}\r\n\r\n".encode()
        )
        line.settimeout(PATIENCE_SECONDS)
        heard = b""
        while b"welcome" not in heard:
            heard += line.recv(100)
        awake.socket.close()
        for number in range(100):
            assert host.ask({"type": "speed", "speed": ("slow", "fast")[number % 2]}) == "done"
        yield


def until_away(host):
    host.catch_up()
    while host.holders[1] != "away":
        host.hear()


def test_a_page_that_stops_reading_is_dropped_and_nothing_stuck_spoils_a_stop(server):
    record = play_out(tidebox.load("lagoonies", players=2, search="turns"), 1, most_steps=20)
    table = seed_table(server.data, record, ["person", "guest"])
    long = server.socket_address(seed_table(server.data, long_game(), ["bot"] * 4))
    rolled = seed_table(server.data, after_a_roll(first=1), ["person", "guest"])
    with ExitStack() as stack:
        opening = stack.enter_context(
            connect(long, additional_headers=cookie("host"), proxy=None, max_queue=None)
        )
        until(lambda: workers_of(server))
        (worker,) = workers_of(server)
        worker.suspend()
        stack.callback(lambda: is_gone(worker) or worker.kill())
        opening.send('{"type": "ping"}')

        with Page(server, rolled) as host:
            with guest(server, rolled, "child", seat=1) as child:
                prompt = child.catch_up()["prompts"][0]["id"]
                child.send({"type": "hint", "id": "1", "seat": 1, "prompt": prompt})
                child.catch_up()
            until_away(host)

        host = stack.enter_context(Page(server, table))
        with stuck_page(server, table, host):
            until_away(host)
        # The page that waits for its table has waited for longer than that, and is still heard.
        assert opening.ping().wait(PATIENCE_SECONDS)

        stack.enter_context(stuck_page(server, table, host))
        upload = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        upload.sendall(b"POST /api/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        host.catch_up()
        server.process.send_signal(signal.SIGTERM)
        assert server.wait() == 0
        assert upload.recv(12) == b"HTTP/1.1 503"
        assert is_gone(worker)
    assert "Traceback" not in server.output
