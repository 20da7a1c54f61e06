"""A database that fails is never hidden: not from a player, a monitor or the server's log."""

import asyncio
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest
import sqlalchemy as sa

from tests.postgres import PASSWORD
from tests.serving import PATIENCE_SECONDS, Server
from tests.table.conftest import toy_server
from tests.table.pages import Page, api, new_table
from tidebox.storage import failures, waits
from tidebox.storage.database import open_database
from tidebox.storage.health import Health
from tidebox.storage.schema import nodes
from tidebox.table.refusal import Refusal

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="It uses Linux's limits and signals."
)


def health(server):
    return api(server, "GET", "health").status_code


def refusal_of(awaitable):
    with pytest.raises(Refusal) as raised:
        asyncio.run(awaitable)
    assert raised.value.reason == "not-saved"
    return str(raised.value)


@contextmanager
def moved(path):
    away = path.rename(path.with_name("away"))
    yield
    away.rename(path)


@contextmanager
def full_disk(server):
    import resource

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


def test_each_failure_of_sqlite_refuses_moves_fails_health_and_is_logged_once(tmp_path, penguins):
    data = tmp_path / "data"
    with Server(data) as server, Page(server, penguins(server, "roll 3")) as page:
        before, tap = page.update, page.answer("move a4")
        for failure in (full_disk(server), moved(data), moved(data / "tidebox.sqlite3-wal")):
            with failure:
                assert {page.ask(tap) for _ in range(20)} == {"not-saved"}
                assert api(server, "HEAD", "health").status_code == 503
            assert (health(server), page.catch_up()) == (200, before)
        assert page.ask(tap) == "done"
        # The server's own connection has every page in its cache, and notices nothing.
        with closing(sqlite3.connect(data / "tidebox.sqlite3")) as file:
            file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            (root,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'members'")
        with (data / "tidebox.sqlite3").open("r+b") as file:
            file.seek((root[0] - 1) * 4096)
            file.write(b"\xff" * 4096)
        assert "malformed" in api(server, "GET", "health").text
        shutil.rmtree(data)
        assert (page.act(), health(server)) == ("not-saved", 503)
        server.process.terminate()
        assert server.wait() == 0
    logged = server.output.partition("Ctrl+C to stop.\n")[2].splitlines()
    for line, cause in zip(logged, ["disk I/O error", "deleted, moved", "malformed"], strict=True):
        assert f"Games cannot be saved in {data}" in line
        assert cause in line
    assert not data.exists()


def test_health_fails_when_sqlite_is_read_only_or_has_no_room(tmp_path):
    for pragma, cause in [("query_only = ON", "readonly"), ("max_page_count = 1", "full")]:
        with closing(open_database(tmp_path)) as database:
            with database.engine.connect() as connection:
                connection.exec_driver_sql(f"PRAGMA {pragma}")
            assert cause in refusal_of(Health(database).check())


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        ("ALTER DATABASE {} SET default_transaction_read_only = on", "read-only"),
        ("DROP TABLE entries", "does not exist"),
    ],
)
def test_health_fails_when_postgres_answers_but_cannot_save(postgres, harm, cause):
    open_database(postgres).close()
    with psycopg.connect(postgres) as connection:
        connection.execute(harm.format(connection.info.dbname))
    with closing(open_database(postgres)) as database:
        assert cause in refusal_of(Health(database).check())


def test_many_who_ask_after_health_at_once_share_one_trial_that_leaves_nothing(either_database):
    async def scene(health):
        await asyncio.gather(*(health.check() for _ in range(100)))

    with closing(open_database(either_database)) as database:
        commits = []
        sa.event.listen(database.engine, "commit", commits.append)
        asyncio.run(scene(Health(database)))
        assert len(commits) == 1
        assert asyncio.run(database.transact(lambda c: c.execute(nodes.select()).all())) == []


def test_a_failure_that_lasts_is_logged_again_with_a_count(caplog, monkeypatch):
    log = failures.FailureLog("Saving failed")
    for reason in ["full"] * 10 + [f"bad block {n}" for n in range(100)]:
        log.note(reason)
    assert len(caplog.messages) == 5
    monkeypatch.setattr(failures, "QUIET_SECONDS", 0)
    log.note("full")
    assert caplog.messages[5:] == ["Saving failed: full. (96 more failures since the last line)"]


def test_work_that_was_refused_for_taking_too_long_is_undone(either_database, monkeypatch):
    def slow(connection):
        connection.execute(nodes.insert().values(id="late", present="{}", seen_at=0))
        time.sleep(0.3)

    with closing(open_database(either_database)) as database:
        with monkeypatch.context() as patch:
            patch.setattr(waits, "ANSWER_SECONDS", 0.1)
            assert waits.NO_ANSWER in refusal_of(database.transact(slow))
        assert asyncio.run(database.transact(lambda c: c.execute(nodes.select()).all())) == []


def test_a_frozen_postgres_holds_up_no_move_monitor_or_stop(postgres, postgres_server, tmp_path):
    with toy_server(tmp_path, "--database", postgres) as server, ThreadPoolExecutor() as hands:
        table = new_table(server, "penguin-plunge", "person", "person")
        with Page(server, table) as page:
            page.until(lambda update: update["prompts"])
            tap = page.answer()
            with postgres_server.frozen():
                asked = hands.submit(api, server, "GET", "health")
                assert page.ask(tap) == "not-saved"
                assert waits.NO_ANSWER in asked.result().text
            assert (page.ask(tap), health(server)) == ("done", 200)
            with postgres_server.frozen():
                page.send({"type": "pause", "id": "last", "paused": True})
                asked = hands.submit(health, server)
                time.sleep(0.5)
                server.process.terminate()
                assert (server.wait(), asked.result()) == (0, 503)
    assert waits.NO_ANSWER in server.output
    assert "Traceback" not in server.output
    assert PASSWORD not in server.output


def test_a_connection_that_falls_silent_is_given_up(postgres, postgres_server):
    with closing(open_database(postgres)) as database:
        with database.engine.connect() as connection:
            connection.connection.driver_connection.patience = 0.2
            with postgres_server.frozen(), pytest.raises(sa.exc.DBAPIError, match=waits.NO_ANSWER):
                connection.scalar(sa.select(1))
        asyncio.run(Health(database).check())


def test_closing_the_terminal_stops_it_cleanly_unless_it_ran_under_nohup(tmp_path):
    with Server(tmp_path) as server:
        new_table(server, "penguin-plunge", "person", "bot")
        # The shell sends one, and the kernel another.
        server.process.send_signal(signal.SIGHUP)
        time.sleep(0.15)
        server.process.send_signal(signal.SIGHUP)
        assert server.wait() == 0
    assert server.output.endswith("Press Ctrl+C to stop.\n")
    assert not (tmp_path / "tidebox.sqlite3-wal").exists()
    code = (
        "import os, tidebox.server.signals as s; s.on_stop_signals(print); os.kill(os.getpid(), 1)"
    )
    command = ["nohup", sys.executable, "-c", code]
    assert subprocess.check_output(command, timeout=PATIENCE_SECONDS) == b""


def test_sqlite_flushes_the_drive_itself(tmp_path):
    with closing(open_database(tmp_path)) as database, database.engine.connect() as connection:
        asked = [connection.exec_driver_sql(f"PRAGMA {p}") for p in ("fullfsync", "synchronous")]
        assert [answer.scalar() for answer in asked] == [1, 2]


FIRST_STARTS = """
import sys, pathlib, alembic.command, tidebox.storage.database as database
print(flush=True)
for folder in sys.stdin:
    database.open_database(pathlib.Path(folder.strip())).close()
    print("opened", flush=True)
"""


def test_first_starts_at_the_same_moment_all_succeed(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    command = [sys.executable, "-c", FIRST_STARTS]
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        assert one.stdout.readline() == other.stdout.readline() == "\n"
        for attempt in range(6):
            for process in (one, other):
                process.stdin.write(f"{tmp_path / str(attempt) / 'games'}\n")
            assert one.stdout.readline() == other.stdout.readline() == "opened\n"


def test_a_slow_machine_is_not_taken_for_a_stalled_one_while_it_migrates(postgres, monkeypatch):
    monkeypatch.setattr(waits, "STALL_SECONDS", 0.2)
    monkeypatch.setattr("tidebox.storage.migrating.check_version", lambda *_: time.sleep(0.3))
    with closing(open_database(postgres)) as database, database.engine.connect() as connection:
        assert connection.connection.driver_connection.patience == waits.ANSWER_SECONDS


def test_the_tests_refuse_sql_that_an_old_sqlite_lacks(tmp_path):
    with closing(open_database(tmp_path)) as database:
        newer = nodes.delete().returning(nodes.c.id)
        with pytest.raises((Refusal, sqlite3.Error), match=r"3\.34 has no RETURNING"):
            asyncio.run(database.transact(lambda connection: connection.execute(newer)))
