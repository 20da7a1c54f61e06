"""Whoever can read the data folder sees every game and is its host. Nobody else gains a thing."""

import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from queue import Queue

import pytest

from tests.serving import PATIENCE_SECONDS, Server, cookie
from tests.table.pages import Page, api
from tidebox.cli import serve
from tidebox.server import owner_key
from tidebox.server.owner_key import FILE_NAME, OwnerKey

RELEASED = Path(__file__).with_name("samples") / "database-2.sql"


def show(server, key, device, **headers):
    return api(server, "POST", "api/owner", device, headers, content=key)


def with_proof(device, answer):
    return {"cookie": f"{cookie(device)['cookie']}; {answer.headers['set-cookie'].split(';')[0]}"}


def test_the_key_opens_the_last_releases_games_under_any_name_and_nothing_else_does(tmp_path):
    def listed(headers):
        return api(server, "GET", "api/tables", "new", headers).json()

    with closing(sqlite3.connect(tmp_path / "tidebox.sqlite3")) as file:
        file.executescript(RELEASED.read_text(encoding="utf-8"))
    with Server(tmp_path, flags=["--url", "https://games.test"]) as server:
        key = (tmp_path / FILE_NAME).read_text().strip()
        for name in ("localhost", "127.0.0.1", "games.test"):
            assert listed({"host": name, "x-forwarded-for": "127.0.0.1"}) == []
        for wrong in ("", key[1:], key[::-1], "ü" * 32, FILE_NAME):
            refused = show(server, wrong, "new")
            assert (refused.status_code, refused.headers.get("set-cookie")) == (403, None)
        assert show(server, key, "new", origin="https://other.test").status_code == 403
        assert api(server, "GET", FILE_NAME).status_code == 404

        answer = show(server, key, "new", host="games.test", origin="https://games.test")
        assert {"HttpOnly", "Secure"} <= set(answer.headers["set-cookie"].split("; "))
        owner = with_proof("new", answer)
        (card,) = listed(owner | {"host": "games.test"})
        assert card["is_host"]
        assert show(server, "a used ticket", "new", **owner).status_code == 204
        table = f"api/tables/{card['id']}"
        for thief in (with_proof("thief", answer), {"cookie": owner["cookie"][:-1]}):
            assert (listed(thief), show(server, "", "thief", **thief).status_code) == ([], 403)
            assert api(server, "DELETE", table, headers=thief).status_code == 404

        with Page(server, card["id"], "new", owner) as page:
            assert (page.seat(1, "take"), page.pause(False)) == ("done", "done")
            assert page.room["is_host"]
            assert page.choices
            sent = (
                str(page.greeting) + api(server, "GET", f"{table}/invitation", headers=owner).text
            )
        # Without the cookie it is one more player, who keeps the seat and is no host.
        with Page(server, card["id"], "new") as page:
            assert (page.holders[1], page.lock(True)) == ("here", "not-yours")
        with closing(sqlite3.connect(tmp_path / "tidebox.sqlite3")) as file:
            stored = "".join(file.iterdump())
        assert api(server, "DELETE", table, headers=owner).status_code == 204
        assert listed(owner) == []
    assert str(tmp_path / FILE_NAME) in server.output
    assert key not in server.output + sent + stored + str(answer.headers)


def test_a_proof_outlasts_a_restart_but_not_its_file_and_fits_no_other_folder(tmp_path):
    first = OwnerKey(tmp_path / "a")
    proof = first.proof_for("device")
    assert sys.platform == "win32" or first.file.stat().st_mode & 0o777 == 0o600
    assert OwnerKey(tmp_path / "a").is_proved("device", proof)
    other = OwnerKey(tmp_path / "b")
    assert (other.is_proved("device", proof), other.cookie == first.cookie) == (False, False)
    first.file.unlink()
    assert not OwnerKey(tmp_path / "a").is_proved("device", proof)


def test_a_key_is_read_as_people_save_and_paste_it_and_a_spoilt_one_opens_nothing(tmp_path):
    key = OwnerKey(tmp_path)
    key.file.write_text(f"{key.secret.upper()}\r\n", encoding="utf-16")
    assert OwnerKey(tmp_path).secret == key.secret
    for pasted in (f" {key.secret.upper()}\n", f"http://127.0.0.1:8437/#/owner/{key.secret}"):
        assert key.accepts(pasted.encode())
    for spoilt in (b"", b"\xff", key.secret[:9].encode()):
        key.file.write_bytes(spoilt)
        mended = OwnerKey(tmp_path)
        assert (mended.accepts(spoilt), OwnerKey(tmp_path).secret) == (False, mended.secret)


def test_a_ticket_works_once_and_not_for_long(tmp_path, monkeypatch):
    key = OwnerKey(tmp_path)
    ticket = key.ticket().encode()
    assert [key.accepts(ticket), key.accepts(ticket)] == [True, False]
    monkeypatch.setattr(owner_key, "TICKET_SECONDS", 0)
    assert not key.accepts(key.ticket().encode())


@pytest.mark.parametrize(
    ("is_terminal", "url", "is_shown"),
    [(True, None, True), (False, None, False), (True, "https://games.test", False)],
)
def test_only_a_terminal_at_home_is_shown_the_key_and_a_browser_gets_a_ticket(
    tmp_path, monkeypatch, capsys, is_terminal, url, is_shown
):
    opened = Queue()
    monkeypatch.setattr(serve, "serve", lambda app, listener, announce, *_: announce())
    monkeypatch.setattr(serve.webbrowser, "open", opened.put)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    database = f"sqlite:///{tmp_path / 'elsewhere.sqlite3'}"
    serve.start_server(database, tmp_path / "data", 0, False, url, None, [], browser=True)
    key, said = (tmp_path / "data" / FILE_NAME).read_text().strip(), capsys.readouterr().out
    ticket = re.fullmatch(
        r"http://127\.0\.0\.1:\d+/#/owner/(\w+)", opened.get(timeout=PATIENCE_SECONDS)
    )[1]
    assert (key in said, ticket in said, ticket == key) == (is_shown, False, False)


def test_a_server_with_a_database_needs_no_folder_that_it_can_write(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(serve, "serve", lambda app, listener, announce, *_: announce())
    (tmp_path / "file").touch()
    database = f"sqlite:///{tmp_path / 'elsewhere.sqlite3'}"
    serve.start_server(
        database, tmp_path / "file" / "data", 0, False, None, None, [], browser=False
    )
    assert "The owner's key cannot be kept" in capsys.readouterr().out
