"""Runs a real Tidebox server for a test, on loopback."""

import asyncio
import re
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Self

from tests.table.slow_work import at_once
from tidebox import Record
from tidebox.server.keys import COOKIE, device_with
from tidebox.storage.database import Database, open_database
from tidebox.storage.sql_store import SqlStore
from tidebox.table.lobby import Lobby
from tidebox.table.log import Speed
from tidebox.table.new_game import seat_players

TIDEBOX = (sys.executable, "-m", "tidebox")
# The same, but it soon gives up on a missing host.
IMPATIENT = (
    sys.executable,
    "-c",
    "from tidebox.table import presence; presence.HOST_WAIT_SECONDS = 0.5\n"
    "from tidebox.cli.main import main; main()",
)
# Only a hang takes this long, however busy the machine is.
PATIENCE_SECONDS = 60


def key_of(name: str) -> str:
    """The key of a test's device. The one called `host` makes the tables."""
    return name.ljust(43, "_")


def cookie(device: str) -> dict[str, str]:
    return {"cookie": f"{COOKIE}={key_of(device)}"}


class Server:
    """`with Server(folder) as server:` serves at `server.address`, which ends in a slash."""

    def __init__(
        self,
        data: Path,
        port: int = 0,
        command: Sequence[str] = TIDEBOX,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
        flags: Sequence[str] = (),
    ) -> None:
        self.data = data
        self.port = port
        self.address = ""
        self._command = command
        self._env = env
        self._cwd = cwd
        self._flags = flags
        self._lines: list[str] = []

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def output(self) -> str:
        """All that it has printed, errors too. It is complete once the process has ended."""
        return "".join(self._lines)

    def socket_address(self, table_id: str) -> str:
        return f"ws://127.0.0.1:{self.port}/api/tables/{table_id}/socket"

    def start(self) -> None:
        """Start it, on the port that it had before if it had one."""
        flags = ["--no-browser", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(
            [*self._command, *flags, *self._flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=self._env,
            cwd=self._cwd,
        )
        self.address = ""
        spoke = threading.Event()
        self._reader = threading.Thread(target=self._read, args=[spoke], daemon=True)
        self._reader.start()
        spoke.wait(PATIENCE_SECONDS)
        if not self.address:
            self.kill()
            raise RuntimeError(f"The server did not start:\n{self.output}")

    def kill(self) -> None:
        """End it as a power cut would, with no chance to tidy up."""
        self.process.kill()
        self.wait()

    def restart(self) -> None:
        self.kill()
        port = self.port
        self.start()
        assert self.port == port, self.output

    def wait(self) -> int:
        """Wait until it has ended, and give its exit status."""
        status = self.process.wait(PATIENCE_SECONDS)
        self._reader.join(PATIENCE_SECONDS)
        return status

    def _read(self, spoke: threading.Event) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                self._lines.append(line)
                if found := re.search(r"open at (http://127\.0\.0\.1:(\d+)/)", line):
                    self.address, self.port = found[1], int(found[2])
                    spoke.set()
        spoke.set()


def lobby_on(database: Database) -> Lobby:
    return Lobby(SqlStore(database), at_once)


async def add_table(
    lobby: Lobby,
    record: Record,
    players: Sequence[str],
    speed: Speed,
    host: str,
    gathering: bool = False,
) -> str:
    """A table that goes on from a record. Each player is a person, a bot or a guest."""
    seating = seat_players(record.game, [(player, None) for player in players], host)
    seating.gathering = gathering
    return await lobby.add(record, seating, speed)


def seed_table(
    data: Path | str,
    record: Record,
    players: Sequence[str],
    speed: Speed = "instant",
    host: str = "host",
    gathering: bool = False,
) -> str:
    """Save a table that goes on from a record, and give its id. A server may be running."""
    # In a thread of its own, because Playwright keeps an event loop running in this one.
    with closing(open_database(data)) as database, ThreadPoolExecutor(1) as thread:
        saving = add_table(
            lobby_on(database), record, players, speed, device_with(key_of(host)), gathering
        )
        return thread.submit(asyncio.run, saving).result()
