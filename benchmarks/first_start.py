"""How long a fresh clone takes to the first roll, beside the full build that it does not wait for.

python -m benchmarks.first_start

Each gets its own clone of the last commit, and empty caches for pip and npm. The full build is
`pip install .` in a new environment, which compiles before anything can start.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.figures import Estimate, Report
from tests import serving
from tests.table.pages import Page, new_table

ROOT = Path(__file__).resolve().parent.parent
SHARE = (0, 1 / 3)
# Is given a clone and its variables, and gives the command that starts the server.
Way = Callable[[Path, dict[str, str]], list[str]]


def by_run_py(clone: Path, variables: dict[str, str]) -> list[str]:
    return [sys.executable, "run.py"]


def by_full_build(clone: Path, variables: dict[str, str]) -> list[str]:
    python = str(clone / ".venv" / "bin" / "python")
    subprocess.check_call([sys.executable, "-m", "venv", clone / ".venv"])
    install = [python, "-m", "pip", "install", "-qq", "-c", "constraints.txt", "."]
    subprocess.check_call(install, cwd=clone, env=variables)
    return [python, "-m", "tidebox"]


def to_the_first_roll(way: Way, scratch: Path) -> tuple[float, float]:
    """Seconds by the clock, and of CPU time, which other work on the machine disturbs less."""
    clone = scratch / "clone"
    subprocess.check_call(["git", "clone", "--quiet", ROOT, clone])
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    variables |= {"PIP_CACHE_DIR": str(scratch / "pip"), "npm_config_cache": str(scratch / "npm")}
    started, cpu = time.perf_counter(), sum(os.times()[2:4])
    command = way(clone, variables)
    with (
        serving.Server(scratch / "games", command=command, env=variables, cwd=clone) as server,
        Page(server, new_table(server, "piratjakten", "person")) as page,
    ):
        assert page.act() == "done"
        seconds = time.perf_counter() - started
        for compiling in psutil.Process(server.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                compiling.kill()
    return seconds, sum(os.times()[2:4]) - cpu


def main() -> int:
    serving.PATIENCE_SECONDS = 900
    report, times = Report("One first start of each kind, so the intervals say nothing"), []
    for name, way in ("run.py", by_run_py), ("the full build", by_full_build):
        with tempfile.TemporaryDirectory() as scratch:
            times.append(to_the_first_roll(way, Path(scratch)))
        for clock, seconds in zip(("time", "CPU time"), times[-1], strict=True):
            report.show(f"{clock} by {name}", Estimate(seconds, seconds, seconds), unit=" s")
    for clock, ours, full in zip(("time", "CPU time"), *times, strict=True):
        report.show(f"run.py's share of the {clock}", Estimate(*[ours / full] * 3), SHARE)
    return report.status


if __name__ == "__main__":
    sys.exit(main())
