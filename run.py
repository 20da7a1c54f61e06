"""Sets Tidebox up in `.venv`, then starts it.

python3 run.py [ARGUMENTS]        the same as `tidebox [ARGUMENTS]`
python3 run.py test [ARGUMENTS]   every check or, with arguments, `pytest ARGUMENTS`
python3 run.py test-torch         installs PyTorch, and tests with Stable-Baselines3
python3 run.py site DIR           builds the static site, which needs no server
"""

import sys

if tuple(sys.version_info) < (3, 11):
    sys.exit("Tidebox needs Python 3.11 or newer: https://www.python.org/downloads/")

import os
import shutil
import sqlite3
import subprocess
from pathlib import Path

from tools import builds
from tools.environment import (
    PYTHON,
    ROOT,
    SetUpError,
    install_libraries,
    install_test_tools,
    install_torch,
)

# The lab waits for the compiled engine, and so does `--version`, which reports on it.
NEED_SPEED = {"compare", "ladder", "simulate", "solve", "tune", "--version"}


def main(arguments: list[str]) -> int:
    # It could put other code, such as the uncompiled source, before what is installed here.
    os.environ.pop("PYTHONPATH", None)
    # The libraries come without bytecode, and each start would be slow if none were kept.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    install_libraries()
    if arguments[:1] == ["test-torch"]:
        install_torch()
        arguments = ["test", "tests/with_torch", *arguments[1:]]
    if arguments[:1] == ["test"]:
        builds.compile_in_background()
        install_test_tools()
        os.environ["PYTHONPATH"] = str(ROOT)
        return hand_over("tools.check", arguments[1:])
    if arguments[:1] == ["site"]:
        use(ROOT / "src", ROOT)
        return hand_over("tools.site", arguments[1:])
    needs_speed = NEED_SPEED.intersection(arguments[:1]) and "--help" not in arguments
    use(fastest() if needs_speed else builds.soonest())
    return hand_over("tidebox", arguments)


def fastest() -> Path:
    try:
        build = builds.compiled()
    except SetUpError as cause:
        print(f"{cause}\nCompiling failed, so the engine is interpreted.", file=sys.stderr)
        return builds.interpreted()
    if any(build.glob("*-any.whl")):
        advice = f"Once you have one, delete {builds.BUILDS}."
        print(f"With no C compiler the engine is interpreted, and slow. {advice}", file=sys.stderr)
    return build


def use(*build: Path) -> None:
    """The command and its workers keep to this build, whichever is made next."""
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, build))
    python = "py" if os.name == "nt" and shutil.which("py") else Path(sys.executable).name
    os.environ["TIDEBOX_COMMAND"] = f"{python} run.py"


def hand_over(module: str, arguments: list[str]) -> int:
    """Become the module, so that signals reach it. Windows can only wait for it."""
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SetUpError as cause:
        sys.exit(f"{cause}\nSetting up failed, as said above. It needs the network the first time.")
    except (OSError, sqlite3.Error) as cause:
        sys.exit(f"Setting up failed: {cause}. It needs to write in {ROOT}.")
    except KeyboardInterrupt:
        sys.exit("Setting up was interrupted. Run the command again to go on.")
