"""`tune` against random search, on equal budgets.

python -m benchmarks.tuning [SEEDS [GAMES [TASK]]]

The random search differs only in where its candidates come from. It too leans towards small
changes, skips invalid boards for free, drops poor candidates early and checks its answer. Each
answer is then judged on games of another seed. Everything runs in this process.
"""

import sys
import time
from contextlib import closing
from itertools import islice
from statistics import median

import optuna

from benchmarks.figures import Report
from tidebox.bots.selfplay import MOST_STEPS
from tidebox.lab.batches import Job
from tidebox.lab.findings import Findings
from tidebox.lab.runs import Run
from tidebox.lab.tuning.api import BUDGET, Tuner
from tidebox.lab.tuning.search import Question, Search
from tidebox.lab.tuning.varying import read_knobs
from tidebox.lab.versions import read_version
from tidebox.lab.workers import Crew

VARY = ["tokens", "gear", "dice"]
TASKS: dict[str, tuple[int, dict[str, object]]] = {
    "one": (4, {"team_wins": 70}),
    "two": (3, {"team_wins": 60, "turns": 20}),
}
JUDGED_ON = range(1, 6001)
POINTS = 3


class RandomSearch(Search):
    def _sampler(self) -> optuna.samplers.BaseSampler:
        return optuna.samplers.RandomSampler(self._seed)

    def _round(self, count: int) -> None:
        if fresh := [candidate for _, candidate in islice(self._asked(50 * count), count)]:
            self._play(fresh, self._look)
            self.candidates += fresh


METHODS = {Search: "tune", RandomSearch: "random search"}


def attempt(task: str, method: type[Search], seed: int, games: int) -> tuple[bool, float, float]:
    """Whether the answer holds, the size of its change, and the CPU time that it took."""
    pieces, targets = TASKS[task]
    base, started = {"pieces": pieces}, time.process_time()
    version = read_version("piratjakten", base)
    job = Job([version], seed, MOST_STEPS)
    question = Question(base, job, read_knobs(version, VARY), targets, games)
    with closing(Crew(1, None)) as crew:
        result = Tuner(question, BUDGET * games, crew, None, None, method).run()
    seconds = time.process_time() - started
    run = Run(Job([result._version], -1 - seed, MOST_STEPS), JUDGED_ON)
    run.play(1, None, None, None)
    found = Findings(run.tallies[0]).figures
    aims = result._search.targets
    # As far outside its band as 3 points are for a share.
    holds = all(aim.outside(found[aim.measure.key].value) <= POINTS / 2 - 1 for aim in aims)
    size = result._best.size if result._best else 0
    figures = ", ".join(f"{key} {found[key].value:.1f}" for key in targets)
    print(
        f"  seed {seed}, {METHODS[method]}: "
        f"{'met' if result.met else 'not met'}; {figures}; {size:g} steps; "
        f"{result._search.games:,} games; {seconds:.0f} s of CPU time",
        flush=True,
    )
    return result.met and holds, size, seconds


def main(seeds: str = "8", games: str = "3000", *tasks: str) -> int:
    report = Report(f"Tuning Piratjakten's {', '.join(VARY)}, with {BUDGET * int(games):,} games.")
    for task in tasks or TASKS:
        print(f"{TASKS[task][0]} pieces, {TASKS[task][1]}")
        rounds = [
            [attempt(task, method, seed, int(games)) for method in METHODS]
            for seed in range(1, int(seeds) + 1)
        ]
        for method, tries in zip(METHODS, zip(*rounds, strict=True), strict=True):
            sizes = [size for holds, size, _ in tries if holds]
            steps = f", with a median of {median(sizes):g} steps" if sizes else ""
            print(f"{METHODS[method]}: {len(sizes)} of {seeds} hold{steps}")
            print(f"  median CPU time: {median(seconds for *_, seconds in tries):.0f} s")
            report.status |= method is Search and len(sizes) < len(tries)
    return report.status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
