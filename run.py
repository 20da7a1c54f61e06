"""Sets Tidebox up in `.venv`, then starts it.

python3 run.py [ARGUMENTS]        the same as `tidebox [ARGUMENTS]`
python3 run.py test [ARGUMENTS]   every check or, with arguments, `pytest ARGUMENTS`
"""

import sys

if tuple(sys.version_info) < (3, 11):
    sys.exit("Tidebox needs Python 3.11 or newer: https://www.python.org/downloads/")

import hashlib
import os
import shutil
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
PINS = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
NOT_SOURCE = {".DS_Store", "__pycache__", "generated", "node_modules", "static"}


def main(arguments: list[str]) -> int:
    # It could put other code, such as the uncompiled source, before what is installed here.
    os.environ.pop("PYTHONPATH", None)
    python = "py" if os.name == "nt" and shutil.which("py") else Path(sys.executable).name
    os.environ["TIDEBOX_COMMAND"] = f"{python} run.py"
    testing = arguments[:1] == ["test"]
    if not PYTHON.exists() or not (VENV / "python.done").exists():
        make_environment()
    sources = [*PINS, ROOT / "hatch_build.py", *files_in(ROOT / "src"), *files_in(ROOT / "web")]
    install("tidebox", sources, [str(ROOT)], "Building Tidebox. This takes a few minutes, once.")
    if not testing:
        return hand_over([str(PYTHON), "-m", "tidebox", *arguments])
    tools = tomllib.loads(PINS[0].read_text(encoding="utf-8"))["dependency-groups"]["dev"]
    install("tools", PINS, tools, "Installing the test tools.")
    return hand_over([str(PYTHON), str(ROOT / "tools" / "check.py"), *arguments[1:]])


def make_environment() -> None:
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(f"Python could not make {VENV}. On Debian or Ubuntu, install python3-venv.")
    (VENV / "python.done").touch()


def install(part: str, inputs: list[Path], packages: list[str], notice: str) -> None:
    """Install packages, unless that was done before from the very same inputs."""
    digest = hashlib.sha256()
    for path in inputs:
        digest.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
    stamp = VENV / f"{part}.done"
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    print(notice, flush=True)
    stamp.unlink(missing_ok=True)
    if subprocess.call([*PIP, "install", "-q", "-c", PINS[1].name, *packages], cwd=ROOT):
        sys.exit("Setting up failed; the cause is above. It needs the network the first time.")
    stamp.write_text(digest.hexdigest())


def files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name in NOT_SOURCE:
            continue
        if path.is_file():
            yield path
        elif path.is_dir():
            yield from files_in(path)


def hand_over(command: list[str]) -> int:
    """Become the command, so that signals reach it. Windows can only wait for it."""
    if os.name != "nt":
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Setting up was interrupted. Run the command again to go on.")
