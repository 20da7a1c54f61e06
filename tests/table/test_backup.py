"""Backups that restore: on both databases, from one to the other, and after any mishap."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

import tidebox
from tests.postgres import PASSWORD
from tests.serving import PATIENCE_SECONDS, Server, seed_table
from tests.table.pages import Page, api, new_table
from tidebox.storage import backup_file
from tidebox.storage.backup import back_up
from tidebox.storage.database import DatabaseError, open_database
from tidebox.storage.health import Health
from tidebox.storage.restore import restore
from tidebox.storage.schema import metadata, nodes
from tidebox.storage.sql_store import SqlStore
from tidebox.table.refusal import Refusal
from tidebox.table.store import KeptBoard

SAMPLES = Path(__file__).with_name("samples")
LIVE = "tidebox.sqlite3"


def contents(where):
    with closing(open_database(where)) as database, database.engine.connect() as connection:
        kept = [table for table in metadata.sorted_tables if table is not nodes]
        return {table.name: set(connection.execute(table.select())) for table in kept}


def add_game(where):
    return seed_table(where, tidebox.Record(tidebox.load("penguin-plunge")), ["person", "bot"])


def add_board(where):
    board = KeptBoard("0123456789abcdef", "lagoonies", "Vår låda", "# Its text.\r\n")
    with closing(open_database(where)) as database:
        asyncio.run(SqlStore(database).keep_board(board, "ann", 1))


def change(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def sample_database(folder, version):
    folder.mkdir()
    change(folder / LIVE, (SAMPLES / f"database-{version}.sql").read_text(encoding="utf-8"))
    return folder


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Two games and a board, and their backup."""
    folder = tmp_path_factory.mktemp("original")
    add_game(folder), add_game(folder), add_board(folder)
    back_up(folder, folder / "backup")
    return contents(folder), folder / "backup"


def test_games_go_from_a_running_server_to_postgres_and_back_after_a_kill(run, tmp_path, postgres):
    data = tmp_path / "data"
    with Server(data) as server:
        table = new_table(server, "penguin-plunge", "person", "person")
        with Page(server, table) as page:
            saved = page.until(lambda update: update["prompts"]) | {"events": []}
            ran = run("--data", "data", "backup", "first")
            assert (ran.returncode, ran.stdout) == (
                0,
                f"Backed up 1 game from data/{LIVE} to first.\n",
            )
            assert page.act() == "done"
        new_table(server, "piratjakten", "person")
        with pytest.raises(DatabaseError, match="a server or another program is using them"):
            restore(data, tmp_path / "first", replace=True)
    assert (data / f"{LIVE}-wal").stat().st_size
    ran = run("restore", "first", TIDEBOX_DATABASE=postgres)
    assert (ran.returncode, PASSWORD in ran.stdout) == (0, False)
    back_up(postgres, tmp_path / "second")
    assert run("restore", "second", "--data", "data", "--replace").returncode == 0
    with Server(data) as server, Page(server, table) as page:
        assert [card["id"] for card in api(server, "GET", "api/tables").json()] == [table]
        assert (page.update, page.act()) == (saved, "done")


def test_a_backup_is_of_one_moment_while_games_come_and_go(either_database, tmp_path, monkeypatch):
    add_game(either_database)
    before, copy_rows = contents(either_database), backup_file.copy_rows

    def copy_while_playing(source, target, tables):
        for table in tables:
            copy_rows(source, target, [table])
            add_game(either_database)

    with monkeypatch.context() as patch:
        patch.setattr(backup_file, "copy_rows", copy_while_playing)
        assert back_up(either_database, tmp_path / "backup") == 1
    restore(tmp_path / "again", tmp_path / "backup", replace=False)
    assert contents(tmp_path / "again") == before


def test_games_are_overwritten_only_on_request_and_never_under_a_server(either_database, original):
    wanted, backup = original
    add_game(either_database)
    before = contents(either_database)
    with pytest.raises(DatabaseError, match=r"holds games.*--replace"):
        restore(either_database, backup, replace=False)
    with closing(open_database(either_database)), pytest.raises(DatabaseError, match="Stop it"):
        restore(either_database, backup, replace=True)
    assert contents(either_database) == before
    assert restore(either_database, backup, replace=True).games == 2
    assert contents(either_database) == wanted


def test_boards_with_no_games_are_guarded_as_games_are(either_database, original, tmp_path):
    add_board(either_database)
    with pytest.raises(DatabaseError, match=r"or boards.*--replace"):
        restore(either_database, original[1], replace=False)
    back_up(either_database, tmp_path / "backup")
    open_database(tmp_path / "empty").close()
    with pytest.raises(DatabaseError, match="is kept"):
        back_up(tmp_path / "empty", tmp_path / "backup")
    restore(tmp_path / "empty", tmp_path / "backup", replace=False)
    assert contents(tmp_path / "empty")["boards"] == contents(either_database)["boards"] != set()


def test_a_released_server_which_takes_no_lock_is_noticed(
    tmp_path, postgres, original, monkeypatch
):
    for where in (tmp_path, postgres):
        open_database(where).close()
    with closing(sqlite3.connect(tmp_path / LIVE)) as idle:
        idle.execute("SELECT * FROM tables").fetchall()
        with pytest.raises(DatabaseError, match="Stop it"):
            restore(tmp_path, original[1], replace=True)
    with psycopg.connect(postgres, autocommit=True) as server:
        server.execute("INSERT INTO nodes VALUES ('old', '{}', extract(epoch FROM now()) + 60)")
        with monkeypatch.context() as patch:
            patch.setattr(
                "time.sleep", lambda _: server.execute("UPDATE nodes SET seen_at = seen_at + 1")
            )
            with pytest.raises(DatabaseError, match="Stop it"):
                restore(postgres, original[1], replace=True)
    # One that has stopped leaves its last report behind.
    monkeypatch.setattr("tidebox.storage.restore.POLL_SECONDS", 0)
    assert restore(postgres, original[1], replace=False).games == 2


# The command, which stops to wait when it has copied its first table.
HALFWAY = """
import sys, tidebox.cli.main as cli, tidebox.storage.backup_file as files
copy = files.copy_rows
files.copy_rows = lambda a, b, tables: (copy(a, b, tables[:1]), print(flush=True), sys.stdin.read())
cli.main()
"""


def halfway(*arguments):
    command = [sys.executable, "-c", HALFWAY, *map(str, arguments)]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert process.stdout.readline().strip() == b""
    return process


def test_no_server_starts_during_a_restore_and_a_killed_one_changes_nothing(
    either_database, original
):
    add_game(either_database)
    before = contents(either_database)
    with halfway("restore", original[1], "--replace", "--database", either_database) as process:
        try:
            with pytest.raises(DatabaseError, match="a restore is under way"):
                open_database(either_database)
        finally:
            process.kill()
    assert contents(either_database) == before


def test_an_interrupted_backup_leaves_the_earlier_one_and_nothing_else(original, tmp_path):
    earlier = shutil.copy(original[1], tmp_path)
    with halfway("backup", earlier, "--data", original[1].parent) as process:
        process.terminate()
        assert process.wait(PATIENCE_SECONDS) != 0
    assert os.listdir(tmp_path) == ["backup"]
    assert Path(earlier).read_bytes() == original[1].read_bytes()


def test_a_backup_overwrites_nothing_but_an_earlier_backup(original, tmp_path):
    data, played_on = tmp_path / "data", shutil.copy(original[1], tmp_path / "played-on")
    add_game(data), add_game(f"sqlite:///{played_on}")
    (tmp_path / "link").symlink_to(data / LIVE)
    (tmp_path / "twin").hardlink_to(data / LIVE)
    (tmp_path / "letter").write_text("Dear Mum")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}
    for cause, names in {
        "belongs to the database": [
            f"data/{LIVE}",
            f"data/../data/{LIVE}-wal",
            f"data/{LIVE}.lock",
            "link",
            "twin",
        ],
        "not an earlier backup": ["letter", "played-on"],
        "is a folder": ["data"],
        "No such file": ["nowhere/backup"],
    }.items():
        for name in names:
            with pytest.raises(DatabaseError, match=cause):
                back_up(data, tmp_path / name)
    with pytest.raises(DatabaseError, match="no saved games"):
        back_up(tmp_path / "typo", tmp_path / "backup")
    with pytest.raises(DatabaseError, match="belongs to the database"):
        restore(data, tmp_path / "link", replace=True)
    assert {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()} == before
    assert back_up(data, shutil.copy(original[1], tmp_path / "earlier")) == 1


def test_no_games_never_overwrite_a_backup_that_has_some(original, tmp_path):
    open_database(tmp_path).close()
    only = shutil.copy(original[1], tmp_path / "only")
    with pytest.raises(DatabaseError, match="which has games or boards, is kept"):
        back_up(tmp_path, only)
    assert only.read_bytes() == original[1].read_bytes()
    assert [back_up(tmp_path, tmp_path / "new") for _ in range(2)] == [0, 0]


def test_a_trial_restore_into_a_folder_spares_the_database_of_the_environment(run, original):
    trial = "restore", original[1], "--data", "trial", "--replace"
    ran = run(*trial, TIDEBOX_DATABASE="sqlite:///real")
    assert (ran.returncode, "Give only one" in ran.stderr) == (2, True)


def test_a_backup_that_is_copied_into_place_is_spared_a_leftover_log(original, tmp_path):
    wanted, backup = original
    data, killed = tmp_path / "data", tmp_path / "killed"
    with closing(open_database(data)):
        add_game(data)
        shutil.copytree(data, killed)
    assert restore(tmp_path / "whole", killed, replace=False).games == 1
    shutil.copy(backup, killed / LIVE)
    for attempt in (
        lambda: open_database(killed),
        lambda: back_up(killed, tmp_path / "backup"),
        lambda: restore(killed, backup, replace=False),
    ):
        with pytest.raises(DatabaseError, match=f"delete .*{LIVE}-wal"):
            attempt()
    (killed / f"{LIVE}-wal").unlink()
    assert contents(killed) == wanted


def test_a_bad_file_is_refused_before_anything_is_touched(original, tmp_path):
    good, file = original[1].read_bytes(), tmp_path / "file"
    unmarked = good[:68] + bytes(4) + good[72:]

    def edited(script):
        file.write_bytes(unmarked)
        change(file, script)
        return file.read_bytes()

    for bad, cause in [
        (b"", "not a backup"),
        (b'{"game": "lagoonies"}', "not a backup"),
        (good[:-1], "checksum"),
        (good[:8192], "checksum"),
        (good.replace(b"instant", b"instanT"), "checksum"),
        (good.replace(b"Tbx1", b"Tbx2"), "newer Tidebox"),
        (unmarked[:-1], "cut short"),
        (unmarked[:8192], "malformed"),
        (edited("DROP TABLE alembic_version"), "not a backup"),
        (edited("DROP TABLE members"), "no such table"),
        (edited("UPDATE alembic_version SET version_num = '999'"), "newer Tidebox"),
    ]:
        file.write_bytes(bad)
        with pytest.raises(DatabaseError, match=cause):
            restore(tmp_path / "data", file, replace=True)
    for name, cause in [("missing", "No such file"), (".", "Checking .* failed")]:
        with pytest.raises(DatabaseError, match=cause):
            restore(tmp_path / "data", tmp_path / name, replace=True)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("damaged", [slice(0, 100), slice(8192, 12288), slice(5000, None)], ids=str)
def test_a_malformed_database_is_replaced_on_request_and_kept(original, tmp_path, damaged):
    add_game(tmp_path)
    spoilt = bytearray((tmp_path / LIVE).read_bytes())
    spoilt[damaged] = b"\xff" * len(spoilt[damaged])
    (tmp_path / LIVE).write_bytes(spoilt)
    (tmp_path / LIVE).chmod(0o640)
    (tmp_path / f"{LIVE}-wal").write_bytes(b"left over" * 1000)
    with pytest.raises(DatabaseError, match=r"cannot be read.*--replace"):
        restore(tmp_path, original[1], replace=False)
    kept = restore(tmp_path, original[1], replace=True).set_aside
    assert (kept / LIVE).read_bytes() == spoilt
    assert contents(tmp_path) == original[0]
    assert (tmp_path / LIVE).stat().st_mode & 0o777 == 0o640


def test_a_bad_byte_in_the_schema_is_named_by_every_command(original, tmp_path):
    spoilt = (original[1].parent / LIVE).read_bytes().replace(b"NOT NULL", b"NOT \xffULL")
    (tmp_path / LIVE).write_bytes(spoilt)
    for attempt in (
        lambda: open_database(tmp_path),
        lambda: back_up(tmp_path, tmp_path / "backup"),
        lambda: restore(tmp_path / "other", tmp_path / LIVE, replace=True),
    ):
        with pytest.raises(DatabaseError, match="malformed"):
            attempt()


def test_a_damaged_index_fails_health_and_is_mended_by_a_backup_and_a_restore(original, tmp_path):
    wanted, backup = original
    stored = (backup.parent / LIVE).read_bytes()
    with closing(sqlite3.connect(backup.parent / LIVE)) as file:
        (page,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'ix_cards_host'")
    inside_a_key = page[0] * 4096 - 5
    (tmp_path / LIVE).write_bytes(stored[:inside_a_key] + b"?" + stored[inside_a_key + 1 :])
    with closing(open_database(tmp_path)) as database, pytest.raises(Refusal, match="malformed"):
        asyncio.run(Health(database).check())
    back_up(tmp_path, tmp_path / "backup")
    assert restore(tmp_path, tmp_path / "backup", replace=True).set_aside
    assert contents(tmp_path) == wanted


def test_postgres_is_mended_if_it_is_ours_and_left_alone_if_not(postgres, original):
    with psycopg.connect(postgres, autocommit=True) as connection:
        connection.execute("CREATE TABLE members AS SELECT 'of a choir' AS name")
        with pytest.raises(DatabaseError, match="already exists"):
            restore(postgres, original[1], replace=True)
        connection.execute("ALTER TABLE members RENAME TO singers")
        add_game(postgres)
        connection.execute("DROP TABLE entries")
        restore(postgres, original[1], replace=True)
        assert connection.execute("SELECT * FROM singers").fetchall() == [("of a choir",)]
    assert contents(postgres) == original[0]


def test_one_damaged_game_keeps_no_other_from_being_restored(either_database, tmp_path):
    data = tmp_path / "data"
    sound, damaged = add_game(data), add_game(data)
    change(
        data / LIVE,
        f"""
        UPDATE tables SET seats = CAST(x'5bff00' AS TEXT), opening = x'ff' WHERE id = '{damaged}';
        UPDATE entries SET written_at = 'noon' WHERE table_id = '{damaged}';
        UPDATE cards SET host = zeroblob(64), round = x'ff' WHERE table_id = '{damaged}';
        UPDATE members SET table_id = 'lost' WHERE table_id = '{damaged}';
        """,
    )
    back_up(data, tmp_path / "backup")
    assert restore(either_database, tmp_path / "backup", replace=False).games == 2
    was, now = contents(data), contents(either_database)
    for name, rows in was.items():
        assert {row for row in rows if sound in row} <= now[name]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("backup-*")), ids=lambda file: file.name)
def test_a_backup_of_every_format_restores(sample, tmp_path):
    assert restore(tmp_path / "data", sample, replace=False).games == 1
    assert contents(tmp_path / "data") == contents(sample_database(tmp_path / "expected", 2))


def test_an_older_database_is_backed_up_as_it_is_and_restored_up_to_date(tmp_path, postgres):
    old = sample_database(tmp_path / "old", 1)
    before = (old / LIVE).read_bytes()
    back_up(old, tmp_path / "backup")
    assert (old / LIVE).read_bytes() == before
    restore(postgres, tmp_path / "backup", replace=False)
    assert contents(postgres) == contents(old)


def test_sqlites_own_backup_restores_and_so_does_a_copy_of_the_folder(tmp_path):
    data = tmp_path / "data"
    with closing(open_database(data)), closing(sqlite3.connect(data / LIVE)) as live:
        add_game(data)
        with closing(sqlite3.connect(tmp_path / "backup.sqlite3")) as copy:
            live.backup(copy)
        shutil.copytree(data, tmp_path / "copy")
    for number, name in enumerate(["backup.sqlite3", f"copy/{LIVE}"]):
        restore(tmp_path / str(number), tmp_path / name, replace=False)
        assert contents(tmp_path / str(number)) == contents(data)


def test_a_pg_dump_restores_unless_it_is_cut_short(postgres, postgres_server, original, tmp_path):
    restore(postgres, original[1], replace=False)
    with psycopg.connect(postgres) as connection:
        connection.execute("UPDATE tables SET opening = opening || %s", ["\\N\t\\.\r\nÅ\\n\u2028"])
    wanted, file = contents(postgres), tmp_path / "backup.sql"
    dump = subprocess.check_output([postgres_server.programs / "pg_dump", postgres]).decode()
    for encoding, line_end in [("utf-8", "\n"), ("utf-16", "\r\n")]:
        file.write_text(dump, encoding, newline=line_end)
        restore(tmp_path / encoding, file, replace=False)
        assert contents(tmp_path / encoding) == wanted
    file.write_text(dump[: dump.index("COPY public.tables")], "utf-8")
    with pytest.raises(DatabaseError, match="cut short"):
        restore(postgres, file, replace=True)
