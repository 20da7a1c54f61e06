"""Nothing that was acknowledged is ever lost, and old databases open for ever."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import tidebox
from benchmarks.crashes import survive_kills
from tests.serving import Server
from tests.table.old_databases import database_of_version
from tests.table.pages import Page, api
from tidebox.storage import database
from tidebox.storage.database import DatabaseError, open_database
from tidebox.storage.schema import SCHEMA_VERSION, metadata, tables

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


def test_a_locked_database_gives_an_error_and_no_acknowledgement(own_server, penguins):
    with Page(own_server, penguins(own_server, "roll 3")) as page, connect(own_server.data) as file:
        before, tap = page.update, page.answer("move a4")
        file.execute("BEGIN IMMEDIATE")
        page.send(tap)
        # The heartbeat goes on meanwhile, or the page would take the server for dead.
        assert page.catch_up() == before
        refusal = page.reply()
        assert (refusal["reason"], refusal["id"]) == ("not-saved", tap["id"])
        assert "locked" in refusal["message"]
        file.execute("ROLLBACK")
        assert page.ask(tap) == "done"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_a_full_disk_gives_an_error_and_no_acknowledgement(own_server, penguins):
    import resource

    def limit_files_to(size):
        limits = size, resource.RLIM_INFINITY
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, limits)

    table = penguins(own_server, "roll 3")
    with Page(own_server, table) as page:
        before, tap = page.update, page.answer("move a4")
        limit_files_to(0)
        assert (page.ask(tap), page.catch_up()) == ("not-saved", before)
        limit_files_to(resource.RLIM_INFINITY)
        assert page.ask(tap) == "done"
        own_server.restart()
    with Page(own_server, table) as page:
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


def test_a_kill_at_any_moment_loses_nothing_that_was_acknowledged(tmp_path):
    tally = survive_kills(tmp_path, kills=3)
    assert (tally.lost, tally.unopened) == (0, 0)
    assert tally.acknowledged > 0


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
        assert [seat["look"] for seat in card["seats"]] == [0, 2]
        with Page(server, card["id"]) as page:
            assert (page.update["paused"], page.update["speed"]) == (True, "slow")
            assert not page.room["gathering"]
            assert page.choices == {f"place red {n} in pond-{p}" for n in "12" for p in "bd"}
            assert (page.pause(False), page.undo()) == ("done", "done")


def test_a_damaged_table_keeps_no_other_from_getting_its_looks(either_database):
    record = tidebox.Record(tidebox.load("piratjakten", colours=["blue"])).as_text()
    blue = '[{"colour": "blue"}]'
    saved = {"a": ("[", record), "b": (blue, "{"), "c": ("[7]", record), "d": (blue, record)}
    with database_of_version("1", either_database) as connection:
        for name, (seats, opening) in saved.items():
            row = dict.fromkeys(["id", "code", "host", "game"], name)
            connection.execute(
                tables.insert().values(**row, seats=seats, opening=opening, made_at=0)
            )
    with closing(open_database(either_database)) as opened, opened.engine.connect() as connection:
        seats = connection.exec_driver_sql("SELECT seats FROM tables ORDER BY id").scalars().all()
    assert seats == ["[", blue, "[7]", '[{"colour": "blue", "look": 3}]']


def test_the_migrations_build_the_schema_that_the_store_expects(either_database):
    assert MIGRATIONS.get_current_head() == SCHEMA_VERSION
    with closing(open_database(either_database)) as opened, opened.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_tidebox_is_refused_and_left_alone(tmp_path):
    open_database(tmp_path).close()
    with connect(tmp_path) as file:
        file.execute("UPDATE alembic_version SET version_num = '999'")
        before = list(file.iterdump())
        with pytest.raises(DatabaseError, match="saved by a newer Tidebox"):
            open_database(tmp_path)
        assert list(file.iterdump()) == before
