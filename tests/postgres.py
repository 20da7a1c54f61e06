"""Runs a real PostgreSQL for the tests, on loopback, in a scratch folder."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import glob
from pathlib import Path

import psutil
import psycopg
import pytest

from tests.serving import PATIENCE_SECONDS

PASSWORD = "never-to-be-printed"


class Postgres:
    def __init__(self, port: int, pid: int, programs: Path) -> None:
        self.programs = programs
        self._pid = pid
        self.host = f"127.0.0.1:{port}"
        self._address = f"postgresql://tidebox:{PASSWORD}@{self.host}"
        self._numbers = itertools.count()

    def run(self, statement: str) -> list[tuple]:
        with psycopg.connect(f"{self._address}/postgres", autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def new_database(self) -> str:
        name = f"games{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name}")
        return f"{self._address}/{name}"

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its connections stay open and its packets are acknowledged, but it answers nothing."""
        main = psutil.Process(self._pid)
        main.suspend()
        everyone = [main, *main.children()]
        try:
            for process in everyone:
                process.suspend()
            yield
        finally:
            for process in everyone:
                process.resume()


@contextmanager
def running_postgres() -> Iterator[Postgres]:
    found = shutil.which("initdb") or max(glob("/usr/lib/postgresql/*/bin/initdb"), default=None)
    if found is None:
        pytest.skip("PostgreSQL is not installed.")
    initdb = Path(found).resolve()
    # PostgreSQL refuses to run as root.
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        quietly = {"user": user, "cwd": folder, "stdout": subprocess.DEVNULL}
        setup = ["-D", "data", "-U", "tidebox", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run([initdb, *setup], check=True, **quietly)
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        command = [initdb.with_name("postgres"), *options]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, **quietly) as process:
            try:
                yield _once_it_answers(Postgres(port, process.pid, initdb.parent))
            finally:
                process.send_signal(signal.SIGQUIT)


def _once_it_answers(postgres: Postgres) -> Postgres:
    for _ in range(10 * PATIENCE_SECONDS):
        with suppress(psycopg.OperationalError):
            postgres.run("SELECT 1")
            return postgres
        time.sleep(0.1)
    raise RuntimeError("PostgreSQL did not start.")
