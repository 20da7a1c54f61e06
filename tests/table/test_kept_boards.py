"""The boards that a device keeps: whose they are, their limits, and the files that they give."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import tidebox
from tests.games.penguin_plunge.positions import SMALL_BOARD, small_board
from tests.serving import key_of, lobby_on
from tests.table.pages import api
from tidebox.engine.board_file import MOST_BOARD_BYTES
from tidebox.server.keys import device_with
from tidebox.storage.database import open_database
from tidebox.table.messages.boards import BoardToKeep
from tidebox.table.owner import Owner
from tidebox.table.refusal import Refusal

GAME = "penguin-plunge"
KEPT = f"api/kept-boards/{GAME}"
AWKWARD = """<b>"Å'\\%s;--"""


def keep(server, device, text=SMALL_BOARD, **wish):
    return api(server, "POST", "api/kept-boards", device, json={"text": text, **wish})


async def own(boards, device):
    return [card.name for card in await boards.cards(GAME, device) if card.is_own]


def test_every_store_keeps_boards_by_device_and_up_to_a_limit(lobby, monkeypatch):
    monkeypatch.setattr("tidebox.table.boards.MOST_BOARDS", 2)
    boards = lobby.boards

    async def kept(device, name, **wish):
        return (await boards.keep(BoardToKeep(text=SMALL_BOARD, name=name, **wish), device)).id

    async def scene():
        first, second = await kept("ann", "b"), await kept("ann", AWKWARD)
        assert await kept("ann", "b") == first, "The same file again is no second board."
        with pytest.raises(Refusal, match="Delete one of 2 boards"):
            await kept("ann", "c")
        assert await kept("ann", "C", id=first) == first
        assert await kept("bo", "Stolen", id=first) != first
        assert (await own(boards, "ann"), await own(boards, "bo")) == ([AWKWARD, "C"], ["Stolen"])

        assert await own(boards, Owner("cy")) == [AWKWARD, "C", "Stolen"]
        await kept(Owner("cy"), "D", id=first)
        await boards.delete(GAME, second, Owner("cy"))
        assert (await own(boards, "ann"), await own(boards, "cy")) == (["D"], [])
        await kept("ann", "Room again")

    asyncio.run(scene())


def test_to_another_device_a_board_is_like_one_that_never_was(server):
    board = keep(server, "keeper").json()["id"]
    for method, ending in [("GET", ""), ("GET", "/file"), ("DELETE", "")]:
        theirs = api(server, method, f"{KEPT}/{board}{ending}", "stranger")
        for path in (f"{KEPT}/{'0' * 16}", f"{KEPT}/%00", f"api/kept-boards/lagoonies/{board}"):
            missing = api(server, method, path + ending, "keeper")
            assert (theirs.status_code, theirs.json()) == (404, missing.json())
    assert board not in api(server, "GET", KEPT, "stranger").text
    foreign = {"origin": "https://other.test"}
    assert api(server, "DELETE", f"{KEPT}/{board}", "keeper", foreign).status_code == 403
    assert api(server, "GET", f"{KEPT}/{board}/file", "keeper").text == SMALL_BOARD
    assert api(server, "DELETE", f"{KEPT}/{board}", "keeper").status_code == 204
    assert api(server, "GET", f"{KEPT}/{board}", "keeper").status_code == 404


@pytest.mark.parametrize(
    ("game", "other"), [(GAME, "bays"), ("piratjakten", "junk"), ("lagoonies", "reef")]
)
def test_the_built_in_boards_are_offered_with_pictures_and_stay(server, game, other):
    path = f"api/kept-boards/{game}"
    assert api(server, "DELETE", f"{path}/{other}", "new").json()["reason"] == "illegal"
    assert [card["id"] for card in api(server, "GET", path, "new").json()] == ["default", other]
    opened = api(server, "GET", f"{path}/{other}", "new").json()
    assert opened["game"]["board"] == tidebox.load(game, board=other).board_source
    assert sum(patch["is_place"] for patch in opened["picture"]["patches"]) > 5


def test_a_renamed_copy_keeps_its_comments_and_the_command_line_reads_it(server, run, tmp_path):
    ours = api(server, "GET", f"{KEPT}/bays/file").text
    card = keep(server, "copier", ours, id="bays", name=AWKWARD).json()
    assert (card["name"], card["is_own"]) == (AWKWARD, True)
    file = api(server, "GET", f"{KEPT}/{card['id']}/file", "copier")
    assert file.headers["content-type"] == "application/toml"
    changed = set(file.text.splitlines()) ^ set(ours.splitlines())
    assert [line[:7] for line in changed] == ["name = "] * 2
    (tmp_path / "ours.toml").write_bytes(file.content)
    assert run("board", "check", "ours.toml").returncode == 0


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ({"text": small_board({'exit = "a"': 'exit = "aa"'})}, "bad-board"),
        ({"text": "name = ", "name": "A"}, "bad-board"),
        ({"text": SMALL_BOARD + "#" + "ü" * (MOST_BOARD_BYTES // 2)}, "bad-board"),
        ({"text": "#" * (MOST_BOARD_BYTES + 1)}, "malformed"),
        ({"name": " "}, "bad-board"),
        ({"name": "a\0b"}, "bad-board"),
        ({"name": "a" * 1000}, "malformed"),
    ],
    ids=range(7),
)
def test_what_is_refused_replaces_nothing(server, wish, reason):
    board = keep(server, "careful").json()["id"]
    assert keep(server, "careful", **wish, id=board).json()["reason"] == reason
    assert api(server, "GET", f"{KEPT}/{board}/file", "careful").text == SMALL_BOARD


def test_the_sample_of_version_4_keeps_its_board(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tidebox.sqlite3")) as file:
        file.executescript((Path(__file__).parent / "samples/database-4.sql").read_text("utf-8"))
    ann = device_with(key_of("ann"))

    async def scene(boards):
        assert (await own(boards, ann), await own(boards, "bo")) == (["Vår låda"], [])
        opened = await boards.open(GAME, "0123456789abcdef", ann)
        assert [colour.name for colour in opened.game.colours] == ["blue", "pink"]

    with closing(open_database(tmp_path)) as database:
        asyncio.run(scene(lobby_on(database).boards))
