"""One version that a search tries, and what its games have shown so far."""

from collections.abc import Sequence
from math import inf

from tidebox.engine.estimates import Estimate
from tidebox.lab.findings import Findings
from tidebox.lab.tally import Tally
from tidebox.lab.tuning.knobs import Point
from tidebox.lab.tuning.targets import Target

# A step of change must bring the measures this many tolerances nearer, to be worth it.
STEP_COST = 0.25
# Unfinished games count in no measure, so a version that has many only seems to meet a target.
MOST_UNFINISHED = 0.01


def miss_of(findings: Findings, targets: Sequence[Target], errors: float = 0) -> float:
    return sum(t.miss(t.reading(findings), errors) for t in targets) + stuck(findings.tally)


def stuck(tally: Tally) -> float:
    return 50 * max(0, tally.unfinished / max(1, tally.games) - MOST_UNFINISHED)


class Candidate:
    def __init__(self, point: Point, size: float, tally: Tally) -> None:
        self.point = point
        self.size = size
        self.tally = tally
        self.findings = Findings(tally)
        self.games = 0
        self.is_refuted = False
        self._readings: list[tuple[Target, Estimate | None]] = []

    @property
    def readings(self) -> list[Estimate | None]:
        return [reading for _, reading in self._readings]

    def judge(self, targets: Sequence[Target]) -> None:
        self.games = self.tally.games
        self.findings = Findings(self.tally)
        self._readings = [(target, target.reading(self.findings)) for target in targets]

    def miss(self, errors: float = 0, most_margin: float = inf) -> float:
        misses = (target.miss(reading, errors, most_margin) for target, reading in self._readings)
        return sum(misses) + stuck(self.tally)

    def loss(self, errors: float = 0) -> float:
        return self.miss(errors) + STEP_COST * self.size
