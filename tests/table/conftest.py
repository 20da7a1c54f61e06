"""A server that the tests share, and tables on it that are set up as each test needs."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

import tidebox
from tests.games.penguin_plunge.positions import DEALING
from tests.playing import play
from tests.postgres import running_postgres
from tests.serving import Server, seed_table
from tests.table.memory_store import MemoryStore
from tests.table.slow_work import at_once
from tests.table.toy.shells import SHELLS
from tidebox.games import GAMES
from tidebox.storage.database import open_database
from tidebox.storage.sql_store import SqlStore
from tidebox.table.lobby import Lobby


def toy_server(data: Path, *flags: str) -> Server:
    command = [sys.executable, "-m", "tests.table.toy"]
    return Server(data, command=command, cwd=Path(__file__).parents[2], flags=flags)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with toy_server(tmp_path_factory.mktemp("games")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """The shared server. Whatever a test sends it, it must have nothing to complain of."""
    said = shared_server.output
    yield shared_server
    assert "Traceback" not in shared_server.output.removeprefix(said)


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may kill, or whose database it may spoil."""
    with toy_server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def postgres_server():
    with running_postgres() as running:
        yield running


@pytest.fixture
def postgres(postgres_server):
    """The URL of an empty PostgreSQL database."""
    return postgres_server.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.sqlite3'}"
    return request.getfixturevalue("postgres")


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def open_store(request, tmp_path):
    """Each store that it opens holds the same tables, as those of several processes do."""
    if request.param == "memory":
        memory = MemoryStore()
        yield lambda: memory
        return
    where = tmp_path if request.param == "sqlite" else request.getfixturevalue("postgres")
    with ExitStack() as stack:
        yield lambda: SqlStore(stack.enter_context(closing(open_database(where))))


@pytest.fixture
def lobby(open_store):
    return Lobby(open_store(), at_once)


@pytest.fixture
def toy_game(monkeypatch):
    monkeypatch.setitem(GAMES, SHELLS.name, SHELLS)


@pytest.fixture
def shells(toy_game):
    def table(server, *actions, players=("person",) * 3, **rules):
        record = tidebox.Record(tidebox.load(SHELLS.name, players=len(players), **rules))
        play(record, *actions)
        return seed_table(server.data, record, players)

    return table


@pytest.fixture
def penguins():
    def table(server, *actions, players=("person", "person")):
        record = tidebox.Record(tidebox.load("penguin-plunge", players=len(players)))
        play(record, *DEALING, *actions)
        return seed_table(server.data, record, players)

    return table
