"""Whether the lab's memory stays flat, and what a second worker gives. It needs Linux or macOS.

python -m benchmarks.lab [memory | workers [GAMES [ROUNDS]]]

Each figure is of the whole `tidebox simulate` command, start-up included. The speed-up is by the
clock, so it needs two idle cores.
"""

import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

from benchmarks.figures import Estimate, Report

MEMORY = ["piratjakten", "--seats", "random,random", "--csv", os.devnull]
WORKERS = ["penguin-plunge", "--seats", "normal,normal"]
FLAT = (0.0, 1.1)
SPEED_UP = (1.8, 2.2)


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def cost(flags: list[str], games: int, workers: int, copies: int = 1) -> Cost:
    """The memory is the peak of whichever process, the command or a worker, took most."""
    command = [sys.executable, "-m", "tidebox", "simulate", *flags, "--json"]
    command += ["--games", str(games), "--workers", str(workers)]
    started = time.perf_counter()
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(copies)]
    cpu = peak = 0.0
    for process in processes:
        _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            sys.exit(f"{' '.join(command)} failed.")
        cpu += usage.ru_utime + usage.ru_stime
        peak = max(peak, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
    return Cost(time.perf_counter() - started, cpu, peak)


def memory(report: Report) -> None:
    for workers in (1, 2):
        few, many = (cost(MEMORY, games, workers).megabytes for games in (100_000, 1_000_000))
        label = f"memory, {workers} worker(s): {many:.0f} MB over {few:.0f} MB"
        report.show(label, _spread([many / few]), FLAT, "x")


def speed_up(report: Report, games: int = 40_000, rounds: int = 5) -> None:
    """Two separate commands, of half of the games each, show what the machine itself allows."""
    runs = [
        (cost(WORKERS, games, 1), cost(WORKERS, games, 2), cost(WORKERS, games // 2, 1, copies=2))
        for _ in range(rounds)
    ]
    print(f"one worker plays {games:,} games in {median(run[0].seconds for run in runs):.1f} s")
    report.show("two workers", _spread([a.seconds / b.seconds for a, b, _ in runs]), SPEED_UP, "x")
    report.show("two commands", _spread([a.seconds / c.seconds for a, _, c in runs]), unit="x")
    used = [b.cpu_seconds / a.cpu_seconds for a, b, _ in runs]
    report.show("CPU time of two workers, over one's", _spread(used), unit="x")


def _spread(ratios: list[float]) -> Estimate:
    return Estimate(median(ratios), min(ratios), max(ratios))


def main(part: str = "", *counts: str) -> int:
    report = Report("The lab at scale. Here a bracket is the range of the rounds.")
    if part != "workers":
        memory(report)
    if part != "memory":
        speed_up(report, *map(int, counts))
    return report.status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
