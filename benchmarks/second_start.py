"""How long `python3 run.py` takes, once it is set up, until the page and its games are served.

python -m benchmarks.second_start
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from benchmarks.figures import Report, median_of
from tests.serving import Server

RUN = (sys.executable, str(Path(__file__).resolve().parent.parent / "run.py"))
STARTS = 21
SECONDS = (0, 2)


def seconds_to_start(data: Path, client: httpx.Client) -> float:
    started = time.perf_counter()
    with Server(data, command=RUN) as server:
        for path in ("", "api/games", "api/tables"):
            client.get(server.address + path).raise_for_status()
        return time.perf_counter() - started


def main() -> int:
    subprocess.check_call([*RUN, "--version"])
    report = Report(f"{STARTS} starts")
    with tempfile.TemporaryDirectory() as data, httpx.Client(trust_env=False) as client:
        seconds_to_start(Path(data), client)  # The first also makes the database.
        seconds = [seconds_to_start(Path(data), client) for _ in range(STARTS)]
    report.show("median time to a served page", median_of(seconds), SECONDS, " s")
    return report.status


if __name__ == "__main__":
    sys.exit(main())
