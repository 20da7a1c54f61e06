"""Makes `.venv` and installs the pinned libraries in it. This needs nothing but Python."""

import hashlib
import os
import re
import sqlite3
import subprocess
import sys
import threading
import time
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--no-input"]
PINS = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]


class SetUpError(Exception):
    """Holds all that the failed command printed."""


def install_libraries() -> None:
    """What Tidebox needs to run and to be built, so that no later build needs the network."""
    needs = _project()["project"]["dependencies"] + _project()["build-system"]["requires"]
    _install("libraries", needs)


def install_test_tools() -> None:
    _install("test tools", _project()["dependency-groups"]["dev"])


def install_torch() -> None:
    _install("training libraries", _project()["dependency-groups"]["torch"])


def _project() -> dict[str, Any]:
    return tomllib.loads(PINS[0].read_text(encoding="utf-8"))


def _install(what: str, packages: list[str]) -> None:
    stamp, wanted = VENV / f"{what}.done", digest(PINS)

    def is_done() -> bool:
        return _has_its_python() and stamp.exists() and stamp.read_text() == wanted

    if is_done():
        return
    with working(f"Installing the {what}"), locked(ROOT / ".venv.lock"):
        if not is_done():
            _make_environment()
            # Compiling every module of every library would take longer than all the rest.
            call(*PIP, "install", "-q", "--no-compile", "-c", PINS[1].name, *packages)
            stamp.write_text(wanted)


def _has_its_python() -> bool:
    """After an upgrade of the system, the link may lead to a version that has no libraries here."""
    name = PYTHON.resolve().name
    is_another = re.fullmatch(r"python3\.\d+", name) and not (VENV / "lib" / name).exists()
    return PYTHON.exists() and not is_another


def _make_environment() -> None:
    if _has_its_python() and (VENV / "tidebox.done").exists():
        # Release 0.1 installed Tidebox among the libraries, where it would hide the builds.
        call(*PIP, "uninstall", "--yes", "tidebox")
        (VENV / "tidebox.done").replace(VENV / "libraries.done")
    if not (_has_its_python() and (VENV / "libraries.done").exists()):
        try:
            call(sys.executable, "-m", "venv", "--clear", VENV)
        except SetUpError as cause:
            sys.exit(f"\n{cause}\nPython could not make {VENV}. On Debian, install python3-venv.")


def digest(files: Iterable[Path]) -> str:
    hashed = hashlib.sha256()
    for path in files:
        hashed.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
    return hashed.hexdigest()[:12]


def call(*command: str | Path, **variables: str) -> None:
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if done.returncode:
        raise SetUpError(done.stdout.decode(errors="replace"))


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Wait for any other start. SQLite's lock works everywhere, and dies with its process."""
    with closing(sqlite3.connect(file, timeout=0.2)) as lock:
        while True:
            try:
                lock.execute("BEGIN IMMEDIATE")
                break
            except sqlite3.OperationalError as cause:
                if cause.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
        yield


@contextmanager
def working(title: str) -> Iterator[None]:
    """Shows a dot every other second. Standard output is left to the command that follows."""
    started, finished = time.monotonic(), threading.Event()

    def show_dots() -> None:
        while not finished.wait(2):
            print(".", end="", file=sys.stderr, flush=True)

    print(title, end=" ", file=sys.stderr, flush=True)
    threading.Thread(target=show_dots, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
        print(f" {time.monotonic() - started:.0f} s", file=sys.stderr, flush=True)
