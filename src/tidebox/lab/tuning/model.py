"""Guesses which untried change meets the targets, by Thompson sampling from a linear model.

Optuna's samplers treat each setting alone, and know nothing of what a small change is. A regression
learns from every game what each step does, and so finds the few steps that are enough.
"""

from collections.abc import Container, Iterator, Sequence
from functools import cache
from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray

from tidebox.lab.tuning.candidates import Candidate
from tidebox.lab.tuning.knobs import Knob, Point, size_of
from tidebox.lab.tuning.targets import Target

# What a step is expected to do before any game is played, in tolerances.
_STEP_EFFECT = 2.0
# A line fits worse the farther it is followed: by this part of the distance.
_BEND = 0.2
_EXPANSIONS = 16
Array = NDArray[np.floating]


class Model:
    def __init__(self, knobs: Sequence[Knob], targets: Sequence[Target], seed: int) -> None:
        self._knobs = knobs
        self._targets = targets
        self._rng = np.random.default_rng(seed)
        self._features = [cache(knob.features) for knob in knobs]
        self._moves = [cache(lambda at, knob=knob: list(knob.moves(at))) for knob in knobs]
        self._sizes = [cache(knob.size) for knob in knobs]

    def propose(
        self, tried: Sequence[Candidate], known: Container[Point], below: float
    ) -> Iterator[Point]:
        """Points that are not `known` and whose size is `below` this, each by another draw."""
        fits = [self._fit(tried, number) for number in range(len(self._targets))]
        while True:
            draws = [mean + root @ self._rng.standard_normal(len(mean)) for mean, root in fits]
            point = self._descend(np.array(draws).T, known, below)
            if point is None:
                return
            yield point

    def _row(self, point: Point) -> list[float]:
        return [1, *(x for of, at in zip(self._features, point, strict=True) for x in of(at))]

    def _fit(self, tried: Sequence[Candidate], number: int) -> tuple[Array, Array]:
        """The mean of one target's coefficients, and a square root of their covariance."""
        target = self._targets[number]
        width = len(self._row(tried[0].point))
        precision = np.diag([1e-6] + [_STEP_EFFECT**-2] * (width - 1))
        pull = np.zeros(width)
        for candidate in tried:
            if reading := candidate.readings[number]:
                far = max(0, target.outside(reading.value)) + candidate.size
                weight = 1 / (target.error(reading) ** 2 + (_BEND * far) ** 2 + 0.01)
                row = np.array(self._row(candidate.point), float)
                precision += weight * np.outer(row, row)
                pull += weight * row * reading.value / target.unit
        covariance = np.linalg.inv(precision)
        return covariance @ pull, np.linalg.cholesky(covariance)

    def _descend(self, coefficients: Array, known: Container[Point], below: float) -> Point | None:
        """A best-first search outwards from the start. It passes through known points."""
        first = tuple(knob.first() for knob in self._knobs)
        units = np.array([target.unit for target in self._targets])
        low, high = np.array([target.band for target in self._targets]).T / units
        # Some draws insist on the target, and others on a small change.
        step_cost = self._rng.uniform(0.2, 1.5)
        losses = {first: np.inf}
        frontier = [(0.0, first)]
        expanded = 0
        while frontier and (expanded < _EXPANSIONS or all(point in known for point in losses)):
            expanded += 1
            sizes = dict(self._around(heappop(frontier)[1], losses, below))
            if sizes:
                guess = np.array([self._row(point) for point in sizes]) @ coefficients
                misses = np.maximum(0, np.maximum(low - guess, guess - high) + 0.5).sum(axis=1)
                for (point, size), miss in zip(sizes.items(), misses.tolist(), strict=True):
                    losses[point] = miss + step_cost * size
                    heappush(frontier, (losses[point], point))
        return min((p for p in losses if p not in known), key=losses.__getitem__, default=None)

    def _around(
        self, point: Point, seen: Container[Point], below: float
    ) -> Iterator[tuple[Point, float]]:
        size = size_of(self._knobs, point)
        for n, position in enumerate(point):
            rest = size - self._sizes[n](position)
            for moved in self._moves[n](position):
                other, total = (*point[:n], moved, *point[n + 1 :]), rest + self._sizes[n](moved)
                if total < below and other not in seen:
                    yield other, total
