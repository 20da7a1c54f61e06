"""Speed beside OpenSpiel and PettingZoo: `python -m benchmarks.speed [--rounds N]`.

Every contender runs one slice a round, on one core, timed by CPU time. A figure is the median over
the rounds, and a ratio is the median of each round's ratio.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from math import ceil, inf

import pettingzoo
import pyspiel

import tidebox
import tidebox.adapters.pettingzoo
from benchmarks import contenders
from benchmarks.figures import Report, median_of
from tidebox.games import GAMES

SLICE_SECONDS = 0.2
DICE_GAMES = ("penguin-plunge", "piratjakten")
HEAVY = {"fastapi", "matplotlib", "numpy", "pydantic", "scipy", "sqlalchemy", "uvicorn"}
_START = """
import sys, time
start = time.perf_counter()
import tidebox
tidebox.load(sys.argv[1])
print(time.perf_counter() - start, *sys.modules)
"""


class Contender:
    """`play` takes a number of games and a seed, and gives the count of whatever is measured."""

    def __init__(self, label: str, unit: str, play: Callable[[int, int], float]) -> None:
        self.label = label
        self.unit = unit
        self.rates: list[float] = []
        self._play = play
        self._games = 1
        # Finding the size of a slice also fills the tables that are made on first use.
        self._time(0)
        while (seconds := self._time(0)[1]) < SLICE_SECONDS / 2:
            self._games *= 2
        self._games = ceil(self._games * SLICE_SECONDS / seconds)

    def run_slice(self) -> None:
        count, seconds = self._time(len(self.rates) + 1)
        self.rates.append(count / seconds)

    def _time(self, seed: int) -> tuple[float, float]:
        start = time.process_time()
        count = self._play(self._games, seed)
        return count, time.process_time() - start


# A peer, and each of ours with the least ratio that it must reach, if any.
Heat = tuple[Contender, list[tuple[Contender, float | None]]]


def line_up() -> dict[str, Heat]:
    maedn, backgammon = pyspiel.load_game("maedn(players=4)"), pyspiel.load_game("backgammon")
    steps = partial(Contender, unit="transitions")

    def inside(name: str) -> Contender:
        return steps(name, play=partial(contenders.simulate_at_random, name))

    def stepped(name: str) -> Contender:
        return steps(name, play=partial(contenders.step_ours, tidebox.load(name, players=4)))

    def lagoonies(seats: int) -> Contender:
        play = partial(contenders.simulate_bots, "lagoonies", ["normal"] * seats)
        return Contender(f"lagoonies, {seats} normal bots", "games", play)

    def zoo(label: str, env: pettingzoo.AECEnv) -> Contender:
        return Contender(label, "steps", partial(contenders.step_zoo, env))

    connect_four = pettingzoo.make("aec", "classic/connect_four-v3")
    penguins = tidebox.adapters.pettingzoo.env("penguin-plunge")

    return {
        "Random play inside the engine": (
            steps("maedn, C++ rollouts", play=contenders.NativeRollouts(maedn)),
            [(inside(name), 3) for name in DICE_GAMES],
        ),
        "Random play stepped from Python": (
            steps("maedn", play=partial(contenders.step_spiel, maedn)),
            [(stepped(name), 2) for name in DICE_GAMES],
        ),
        "Whole games": (
            Contender("backgammon, random", "games", partial(contenders.spiel_games, backgammon)),
            [(lagoonies(4), 0.25), (lagoonies(2), 0.25)],
        ),
        "PettingZoo": (zoo("connect_four", connect_four), [(zoo("penguin-plunge", penguins), 3)]),
        "PettingZoo, the peer without its wrappers": (
            zoo("connect_four", connect_four.unwrapped),
            [(zoo("penguin-plunge", penguins), None)],
        ),
    }


def show_heat(report: Report, title: str, heat: Heat) -> None:
    peer, ours = heat
    print(title)
    for contender in (peer, *(contender for contender, _ in ours)):
        rate = median_of(contender.rates).value
        print(f"  {contender.label:<30}{rate:>14,.0f} {contender.unit} a second")
    for contender, least in ours:
        ratios = [a / b for a, b in zip(contender.rates, peer.rates, strict=True)]
        report.show(f"  {contender.label}", median_of(ratios), (least, inf) if least else None, "x")


def show_starts(report: Report, rounds: int) -> None:
    print("Import and load, by the clock, in a new process")
    for name in GAMES:
        times, loaded = [], set()
        for _ in range(rounds):
            command = [sys.executable, "-c", _START, name]
            seconds, *modules = subprocess.check_output(command, text=True).split()
            times.append(1000 * float(seconds))
            loaded |= HEAVY.intersection(modules)
        report.show(f"  {name}", median_of(times), (0, 150), "ms")
        if loaded:
            print(f"  MISSED: it imported {', '.join(sorted(loaded))}")
            report.status = 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds = parser.parse_args().rounds
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    peers = f"OpenSpiel {version('open-spiel')} and PettingZoo {version('pettingzoo')}"
    report = Report(f"Speed beside {peers}, which play other games; {rounds} rounds")
    heats = line_up()
    for _ in range(rounds):
        for peer, ours in heats.values():
            peer.run_slice()
            for contender, _ in ours:
                contender.run_slice()
    for title, heat in heats.items():
        show_heat(report, title, heat)
    show_starts(report, rounds)
    return report.status


if __name__ == "__main__":
    sys.exit(main())
