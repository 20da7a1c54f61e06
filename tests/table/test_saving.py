"""Nothing that was acknowledged is ever lost, and old databases open for ever."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from threading import Timer

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from websockets import ConnectionClosed

from tests.serving import Server
from tests.table.pages import Page, api
from tidebox.table import database
from tidebox.table.database import SCHEMA_VERSION, DatabaseError, metadata, open_database

SAMPLES = Path(__file__).with_name("samples")
MIGRATIONS = ScriptDirectory(str(Path(database.__file__).with_name("migrations")))
THREE_RELEASED = [
    *(step for n in "123" for step in ("roll action", "action red", f"tower red {n}")),
    *("roll action", "action release"),
]


def connect(folder):
    return closing(sqlite3.connect(folder / "tidebox.sqlite3", isolation_level=None))


def test_an_action_is_neither_shown_nor_acknowledged_until_it_is_committed(own_server, penguins):
    table = penguins(own_server, "roll 3")
    with Page(own_server, table) as page, connect(own_server.data) as file:
        file.execute("BEGIN IMMEDIATE")
        page.send(page.answer("move a4"))
        with pytest.raises(TimeoutError):
            page.socket.recv(0.3)
        file.execute("ROLLBACK")
        assert page.reply()["type"] == "done"
        (last,) = file.execute("SELECT entry FROM entries ORDER BY number DESC").fetchone()
        assert "0: move a4" in last


def test_an_action_that_cannot_be_saved_is_refused_and_can_be_sent_again(own_server, penguins):
    table = penguins(own_server, "roll 3")
    with Page(own_server, table) as page, connect(own_server.data) as file:
        before, tap = page.update, page.answer("move a4")
        file.execute(
            "CREATE TRIGGER t AFTER UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        assert page.ask(tap) == "not-saved"
        assert page.catch_up() == before
        file.execute("DROP TRIGGER t")
        assert page.ask(tap) == "done"
        assert page.update["view"]["pals"][0]["space"] == "a4"


def test_a_kill_halfway_through_placing_penguins_resumes_at_the_same_choice(own_server, penguins):
    table = penguins(own_server, *THREE_RELEASED)
    with Page(own_server, table) as page:
        page.act("pull")
        placing = page.answer("place red 3 in pond-a")
        assert page.ask(placing) == "done"
        before = page.update | {"events": []}
        own_server.restart()
    with Page(own_server, table) as page:
        assert page.update == before
        assert len(page.update["view"]["lake"]) == 2
        assert page.ask(placing) == "done"
        assert page.catch_up() == before
        assert page.undo() == "done"
        assert len(page.update["view"]["lake"]) == 3


def test_a_kill_at_any_moment_loses_nothing_that_a_page_saw_and_the_bots_go_on(own_server, shells):
    table, whim = shells(own_server, players=["person", "bot", "bot"]), Random(1)
    seen, acknowledged = 0, set()
    for _ in range(3):
        with Page(own_server, table) as page, suppress(ConnectionClosed):
            assert page.update["version"] >= seen
            page.until(lambda update: update["prompts"])
            tap = page.answer("grab 3")
            assert page.ask(tap) == "done"
            acknowledged.add(tap["id"])
            Timer(whim.uniform(0.05, 0.3), own_server.process.kill).start()
            while page.until(lambda update: update["prompts"]):
                if page.ask(tap := page.answer("grab 3")) == "done":
                    acknowledged.add(tap["id"])
        seen = page.update["version"]
        own_server.restart()
    with connect(own_server.data) as file:
        saved = {json.loads(row[0]).get("id") for row in file.execute("SELECT entry FROM entries")}
    assert acknowledged <= saved


def test_two_servers_on_one_database_keep_one_history(server, penguins):
    table = penguins(server, "roll 3")
    with Server(server.data) as other, Page(server, table) as here, Page(other, table) as there:
        assert (there.act("move a4"), here.act("move a6")) == ("done", "stale")
        assert here.update == there.update
        assert here.act() == "done"


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET opening = substr(opening, 1, 99) WHERE id = ?",
        "UPDATE tables SET seats = 'oops' WHERE id = ?",
        "UPDATE tables SET seats = '[]' WHERE id = ?",
        "UPDATE entries SET entry = '{' WHERE table_id = ?",
        "UPDATE entries SET number = 7 WHERE table_id = ?",
        """UPDATE entries SET entry = '{"kind": "played", "step": "0: pull"}' WHERE table_id = ?""",
        """UPDATE entries SET entry = '{"kind": "undone", "id": "1"}' WHERE table_id = ?""",
    ],
)
def test_a_damaged_game_says_so_can_be_deleted_and_harms_no_other(server, penguins, damage):
    table, other = penguins(server), penguins(server)
    with connect(server.data) as file:
        file.execute(damage, [table])
    with Page(server, table) as page, Page(server, other) as sound:
        assert (page.greeting.get("reason"), sound.act()) == ("damaged", "done")
    assert table in [card["id"] for card in api(server, "GET", "api/tables").json()]
    assert api(server, "DELETE", f"api/tables/{table}").status_code == 204


@pytest.mark.parametrize("version", [script.revision for script in MIGRATIONS.walk_revisions()])
def test_a_database_of_every_version_still_opens_at_the_same_choice(tmp_path, version):
    with connect(tmp_path) as file:
        file.executescript((SAMPLES / f"database-{version}.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        (card,) = api(server, "GET", "api/tables").json()
        assert [seat["player"] for seat in card["seats"]] == ["bot", "person"]
        with Page(server, card["id"]) as page:
            assert (page.update["paused"], page.update["speed"]) == (True, "slow")
            assert page.choices == {f"place red {n} in pond-{p}" for n in "12" for p in "bd"}
            assert (page.pause(False), page.undo()) == ("done", "done")


def test_the_migrations_build_the_schema_that_the_store_expects(tmp_path):
    assert MIGRATIONS.get_current_head() == SCHEMA_VERSION
    engine = open_database(tmp_path)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_database_from_a_newer_tidebox_is_refused_and_left_alone(tmp_path):
    open_database(tmp_path).dispose()
    with connect(tmp_path) as file:
        file.execute("UPDATE alembic_version SET version_num = '999'")
        before = list(file.iterdump())
        with pytest.raises(DatabaseError, match="saved by a newer Tidebox"):
            open_database(tmp_path)
        assert list(file.iterdump()) == before
