"""Builds Tidebox for `run.py`: at once with an interpreted engine, and later with a compiled one.

A build is a wheel, installed in a folder of its own that is named after the sources. The folder
appears whole and never changes, so nothing changes under a server that runs from it.
Run as a module, this compiles.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.environment import PINS, PIP, PYTHON, ROOT, VENV, call, digest, locked, working

BUILDS = VENV / "builds"
NOT_SOURCE = {".DS_Store", "__pycache__", "generated", "node_modules", "static"}


def interpreted() -> Path:
    return _build("interpreted", "Building the page")


def compiled() -> Path:
    """Without a C compiler this build is interpreted too."""
    return _make_default(_build("compiled", "Compiling the engine, which takes a few minutes once"))


def soonest() -> Path:
    """The compiled build if it is ready. If not it gets under way, for the next start."""
    if (build := _folder("compiled")).exists():
        return _make_default(build)
    build = _make_default(interpreted())
    compile_in_background()
    print("Ready. A faster engine is built meanwhile, for next time.", file=sys.stderr)
    return build


def compile_in_background() -> None:
    """At low priority and apart from the terminal, so that it ends only when it is done."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.IDLE_PRIORITY_CLASS
    with (VENV / "compile.log").open("w") as log:
        subprocess.Popen(
            [PYTHON, "-m", "tools.builds"],
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            creationflags=flags,
        )


def _folder(kind: str) -> Path:
    sources = [*PINS, ROOT / "hatch_build.py", *_files_in(ROOT / "src"), *_files_in(ROOT / "web")]
    return BUILDS / f"{digest(sources)}-{kind}"


def _files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name in NOT_SOURCE:
            continue
        if path.is_file():
            yield path
        elif path.is_dir():
            yield from _files_in(path)


def _build(kind: str, title: str) -> Path:
    if (build := _folder(kind)).exists():
        return build
    BUILDS.mkdir(exist_ok=True)
    with working(title), locked(BUILDS / f"{kind}.lock"):
        # The sources may have changed during the wait.
        if not (build := _folder(kind)).exists():
            for abandoned in BUILDS.glob(f"{kind}-*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix=f"{kind}-", dir=BUILDS) as scratch:
                _install_wheel(kind, Path(scratch)).rename(build)
    return build


def _install_wheel(kind: str, scratch: Path) -> Path:
    """The wheel is built from an sdist, which later edits cannot reach, and is kept for tests."""
    call(PYTHON, "-m", "hatchling", "build", "--target", "sdist", "--directory", scratch)
    (sdist,), build = scratch.glob("*.tar.gz"), scratch / "build"
    alone = "--no-deps", "--no-index", "--no-cache-dir"
    call(*PIP, "wheel", *alone, "--no-build-isolation", "-w", build, sdist, TIDEBOX_ENGINE=kind)
    call(*PIP, "install", *alone, "--target", build, *build.glob("*.whl"))
    return build


def _make_default(build: Path) -> Path:
    """For programs that `.venv`'s own Python starts from now on."""
    libraries = [*VENV.glob("Lib/site-packages"), *VENV.glob("lib/*/site-packages")][0]
    pointer, path = libraries / "tidebox.pth", os.path.relpath(build, libraries)
    if not (pointer.exists() and pointer.read_text() == path):
        if not shutil.which("tidebox", path=PYTHON.parent):
            shutil.copytree(build / "bin", PYTHON.parent, dirs_exist_ok=True)
        (draft := pointer.with_suffix(f".{os.getpid()}")).write_text(path)
        draft.replace(pointer)
    return build


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    compiled()
