"""The search: rounds of new candidates, and more games for those that may be the answer.

Nothing here depends on the workers or the clock, so a seed gives the same answer anywhere.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import inf

import optuna

from tidebox.engine.errors import BoardError, OptionError
from tidebox.lab.arguments import MOST_GAMES
from tidebox.lab.batches import Job
from tidebox.lab.interrupts import uninterrupted
from tidebox.lab.tally import Tally
from tidebox.lab.tuning.candidates import Candidate
from tidebox.lab.tuning.knobs import Knob, Point, settings_at, size_of
from tidebox.lab.tuning.model import Model
from tidebox.lab.tuning.targets import Target, read_targets
from tidebox.lab.versions import Settings, changed, read_version
from tidebox.lab.workers import Crew

ROUND = 8
# A candidate's first look is at this part of the games that an answer needs.
_FIRST_LOOK = 24
_FEWEST_GAMES = 10
# For each candidate that is wanted, so many may turn out to be known or invalid.
_TRIES = 5
_MOST_EMPTY_ROUNDS = 3
# This part of the budget goes to first looks alone.
_EXPLORING = 0.25
# Games that are left over go to candidates that may have been this many standard errors unlucky.
_BENEFIT_OF_DOUBT = 2.5
# Past all games that can be simulated, so that no check plays a game of the search.
_FIRST_GAME = 2 * MOST_GAMES + 1


@dataclass(frozen=True)
class Question:
    """The `job` has the version as it is. An answer must meet the targets over so many `games`."""

    base: Settings
    job: Job
    knobs: Sequence[Knob]
    targets: Mapping[str, object]
    games: int


class Search:
    """`watch` is called whenever games have been counted."""

    def __init__(self, question: Question, crew: Crew, watch: Callable[[], object]) -> None:
        self.question = question
        self.targets: list[Target] = []
        self.candidates: list[Candidate] = []
        self.invalid: list[str] = []
        self.games = 0
        self.is_exhausted = False
        self._crew = crew
        self._watch = watch
        self._known: dict[Point, Candidate | None] = {}
        self._seed = question.job.seed % 2**32
        self._look = min(question.games, max(_FEWEST_GAMES, question.games // _FIRST_LOOK))
        self._study = optuna.create_study(sampler=self._sampler())
        self._model: Model | None = None

    @property
    def answer(self) -> Candidate | None:
        """The smallest change that met the targets over all its games, with some to spare."""
        met = [c for c in self._standing() if self._is_done(c) and c.miss(0.5, 0.25) < 1e-6]
        return min(met, key=lambda c: (c.size, c.miss(3)), default=None)

    @property
    def best(self) -> Candidate | None:
        """With no answer, the nearest. One that has had few games may only have been lucky."""
        return self.answer or min(self._standing(), key=lambda c: c.loss(1), default=None)

    def run(self, budget: int) -> None:
        """Go on until so many games have been played in all, or nothing smaller is left."""
        if not self._known:
            self._begin()
        empty_rounds = 0
        # Without an answer, the last games go to finding out which candidate is nearest.
        reserve = min(self.question.games, budget // 5)
        while (most := budget - reserve * (self.answer is None)) - self.games >= self._look:
            known, tried = len(self._known), len(self.candidates)
            self._round(min(ROUND, (most - self.games) // self._look))
            # Confirming is dear, and the first candidates that fit are seldom the smallest.
            if self.games >= budget * _EXPLORING:
                self._settle(budget, self._hopeful)
            empty_rounds = empty_rounds + 1 if len(self.candidates) == tried else 0
            self.is_exhausted = len(self._known) == known and self.answer is None
            if len(self._known) == known or empty_rounds == _MOST_EMPTY_ROUNDS:
                break
        self._settle(budget, lambda: self._hopeful(_BENEFIT_OF_DOUBT))
        if self.answer is None:
            self._settle(budget, self._nearest)
        self.is_exhausted &= all(c.miss(-_BENEFIT_OF_DOUBT) for c in self._standing())

    def _begin(self) -> None:
        question = self.question
        tally = Tally(question.job.versions[0], question.job.measures)
        start = Candidate(tuple(knob.start for knob in question.knobs), 0, tally)
        self._play([start], self._look)
        self.targets = read_targets(tally, question.targets)
        self._model = Model(question.knobs, self.targets, self._seed)
        start.judge(self.targets)
        # Outside the ranges it is no answer, but the model still learns from it.
        first = tuple(knob.first() for knob in question.knobs)
        start.is_refuted = first != start.point
        self._known[start.point] = start
        self.candidates.append(start)
        if nearest := self._admit(first):
            self._play([nearest], self._look)
            self.candidates.append(nearest)
        self._settle(self.question.games, self._hopeful)

    def _round(self, count: int) -> None:
        """Optuna proposes half of the candidates, and the model the rest."""
        asked = list(islice(self._asked(_TRIES * count // 2), count // 2))
        fresh = [candidate for _, candidate in asked]
        fresh += islice(self._proposed(_TRIES * count), count - len(fresh))
        if fresh:
            self._play(fresh, self._look)
            self.candidates += fresh
        for trial, candidate in asked:
            self._study.tell(trial, candidate.loss())

    def _sampler(self) -> optuna.samplers.BaseSampler:
        return optuna.samplers.TPESampler(seed=self._seed, n_startup_trials=ROUND)

    def _asked(self, tries: int) -> Iterator[tuple[optuna.Trial, Candidate]]:
        knobs = self.question.knobs
        for _ in range(tries):
            trial = self._study.ask()
            point = tuple(
                knob.suggest(trial, str(n))
                if len(knobs) < 3 or trial.suggest_categorical(f"{n} changes", (False, True))
                else knob.first()
                for n, knob in enumerate(knobs)
            )
            if candidate := self._admit(point):
                yield trial, candidate
            elif (known := self._known.get(point)) and known.readings:
                self._study.tell(trial, known.loss())
            else:
                self._study.tell(trial, state=optuna.trial.TrialState.PRUNED)

    def _proposed(self, tries: int) -> Iterator[Candidate]:
        assert self._model is not None
        points = self._model.propose(self.candidates, self._known, self._size_to_beat())
        return filter(None, map(self._admit, islice(points, tries)))

    def _size_to_beat(self) -> float:
        return answer.size - 1e-9 if (answer := self.answer) else inf

    def _admit(self, point: Point) -> Candidate | None:
        """A candidate, unless the point is known, too large a change, or no valid game."""
        question = self.question
        size = size_of(question.knobs, point)
        if point in self._known or size >= self._size_to_beat():
            return None
        settings = changed(question.base, settings_at(question.knobs, point))
        self._known[point] = None
        try:
            version = read_version(question.job.versions[0].game.name, settings)
        except (BoardError, OptionError) as error:
            self.invalid.append(str(error.__cause__ or error).splitlines()[0])
        else:
            self._known[point] = Candidate(point, size, Tally(version, question.job.measures))
        return self._known[point]

    def _settle(self, budget: int, pick: Callable[[], Candidate | None]) -> None:
        """Double the games of one candidate after another."""
        while (candidate := pick()) and not self._is_done(candidate) and self.games < budget:
            played = candidate.games
            self._play([candidate], min(played, self.question.games - played, budget - self.games))

    def _hopeful(self, errors: float = 1) -> Candidate | None:
        below = self._size_to_beat()
        open_ones = (c for c in self._standing() if c.size < below and not self._is_done(c))
        hopeful = (c for c in open_ones if not c.miss(-errors))
        return min(hopeful, key=lambda c: c.miss() + c.size, default=None)

    def _nearest(self) -> Candidate | None:
        def hope(candidate: Candidate) -> float:
            return candidate.loss(0 if self._is_done(candidate) else -_BENEFIT_OF_DOUBT)

        return min(self._standing(), key=hope, default=None)

    def _standing(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if not candidate.is_refuted]

    def _is_done(self, candidate: Candidate) -> bool:
        return candidate.games >= self.question.games

    def _play(self, candidates: Sequence[Candidate], games: int) -> None:
        """All candidates get the same dice, so that luck tells less between them."""
        job = replace(self.question.job, versions=[c.tally.version for c in candidates])
        first = _FIRST_GAME + candidates[0].games
        for batch in self._crew.play(job, range(first, first + games)):
            with uninterrupted():
                for candidate, counted, own in zip(
                    candidates, batch.counted, batch.own, strict=True
                ):
                    candidate.tally.add(batch.numbers, counted, own)
                self.games += len(candidates) * len(batch.numbers)
            self._watch()
        for candidate in candidates:
            candidate.judge(self.targets)
