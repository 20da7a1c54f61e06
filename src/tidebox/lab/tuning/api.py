"""`tune`: a search, and then a check of its answer on games that it never saw."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace

import optuna

from tidebox.bots.selfplay import MOST_STEPS
from tidebox.engine.errors import OptionError
from tidebox.engine.files import FilePath
from tidebox.lab.arguments import (
    MOST_GAMES,
    Seats,
    read_seed,
    read_settings,
    read_steps,
    read_workers,
    whole,
)
from tidebox.lab.batches import Job
from tidebox.lab.own_measures import OwnMeasures, read_measures
from tidebox.lab.runs import Progress, Run
from tidebox.lab.tally import Tally
from tidebox.lab.tuning.candidates import Candidate
from tidebox.lab.tuning.result import Check, Tuning, news_of
from tidebox.lab.tuning.search import Question, Search
from tidebox.lab.tuning.targets import read_targets
from tidebox.lab.tuning.varying import Vary, read_knobs
from tidebox.lab.versions import read_version
from tidebox.lab.workers import ClusterGoneError, Crew

# Unless it is given, the budget is this many times the games of a check.
BUDGET = 10
_MOST_CHECKS = 3


def tune(
    name: str,
    seats: Seats = None,
    *,
    vary: Vary,
    targets: Mapping[str, object],
    games: int = 3000,
    budget: int | None = None,
    seed: int = 0,
    board: FilePath | None = None,
    rules: Mapping[str, object] | None = None,
    board_values: Mapping[str, object] | None = None,
    measures: OwnMeasures | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    most_steps: int = MOST_STEPS,
    progress: Progress | None = None,
    news: Callable[[str], object] | None = None,
) -> Tuning:
    """Find the smallest change to the settings in `vary` that meets the `targets`.

    `vary` lists keys, or gives each a range or a list: `{"gear.net": "1..2", "dice": None}`. A
    target is a number, a range such as `"20..25"`, or `"fair"`. The search plays `budget` games,
    and its answer is checked on `games` others. `news` is told of each new best. Ctrl-C ends the
    search early, with the best so far and `interrupted` set.
    """
    base = read_settings(name, seats, board, rules, board_values)
    version = replace(read_version(name, base), label="before")
    job = Job([version], read_seed(seed), read_steps(most_steps), measures=read_measures(measures))
    games = whole("games", games, 1, MOST_GAMES // _MOST_CHECKS)
    budget = BUDGET * games if budget is None else whole("budget", budget, games, MOST_GAMES)
    # A slip shows before any game is played.
    aims, knobs = read_targets(Tally(version, job.measures), targets), read_knobs(version, vary)
    if any(aim.is_fair for aim in aims) and any(knob.key == "players" for knob in knobs):
        raise OptionError("A fair share depends on the number of players, so that cannot vary.")
    question = Question(base, job, knobs, targets, games)
    with closing(Crew(read_workers(workers, cluster), cluster)) as crew:
        return Tuner(question, budget, crew, progress, news).run()


class Tuner:
    def __init__(
        self,
        question: Question,
        budget: int,
        crew: Crew,
        progress: Progress | None,
        news: Callable[[str], object] | None,
        search: type[Search] = Search,
    ) -> None:
        self._question = question
        self._budget = budget
        self._crew = crew
        self._progress = progress
        self._news = news
        self._told: Candidate | None = None
        self._checks: list[Check] = []
        self._checked = 0
        with _quiet():
            self._search = search(question, crew, self._watch)

    def run(self) -> Tuning:
        try:
            with _quiet():
                interrupted = self._search_and_check()
        except KeyboardInterrupt:
            interrupted = True
        except ClusterGoneError as cause:
            if not self._search.games:
                raise
            logging.getLogger(__name__).warning("%s The best so far is kept.", cause)
            interrupted = True
        return Tuning(self._search, self._checks, interrupted)

    def _search_and_check(self) -> bool:
        """An answer that fails its check was lucky, so the search goes on for another."""
        search, games = self._search, self._question.games
        budget = self._budget
        search.run(budget)
        while (best := search.best) is not None:
            was_hopeful = search.answer is not None or not best.miss(-1)
            check = self._check(best)
            if check.run.interrupted:
                return True
            if check.is_met or not was_hopeful or len(self._checks) == _MOST_CHECKS:
                break
            best.is_refuted = True
            self._budget = max(budget, search.games + 2 * games)
            search.run(self._budget)
        return False

    def _check(self, candidate: Candidate) -> Check:
        question = self._question
        versions = question.job.versions.copy()
        if candidate.size:
            versions.append(replace(candidate.tally.version, label="tuned"))
        first = 1 + len(self._checks) * question.games
        run = Run(replace(question.job, versions=versions), range(first, first + question.games))
        self._budget = self._search.games
        self._tell(candidate, "Checking on fresh games")
        run.play_with(self._crew, None, lambda done, total: self._count(done))
        self._checked += run.tallies[0].games
        self._checks.append(Check(candidate, run, self._search.targets))
        return self._checks[-1]

    def _watch(self) -> None:
        best = self._search.best
        if best is not None and best is not self._told:
            self._tell(best, f"Best after {self._search.games:,} games")
        self._count(0)

    def _tell(self, candidate: Candidate, heading: str) -> None:
        self._told = candidate
        if self._news:
            self._news(f"{heading}: {news_of(self._search, candidate)}")

    def _count(self, checking: int) -> None:
        if self._progress:
            total = self._budget + self._checked + self._question.games
            self._progress(min(total, self._search.games + self._checked + checking), total)


@contextmanager
def _quiet() -> Iterator[None]:
    """Optuna logs every trial. A caller's own studies may want that."""
    before = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    try:
        yield
    finally:
        optuna.logging.set_verbosity(before)
