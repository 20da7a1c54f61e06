"""Estimates with 95% intervals, and a report that holds each against its target."""

import os
import platform
from collections.abc import Sequence
from math import ceil, floor, sqrt
from statistics import NormalDist, median
from typing import NamedTuple

from tidebox.engine import game as engine

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def percentage(hits: int, trials: int) -> Estimate:
    """A share, in percent, with Wilson's interval."""
    share, spread = hits / trials, _Z**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Estimate(100 * share, 100 * (centre - half), 100 * (centre + half))


def median_of(sample: Sequence[float]) -> Estimate:
    """The median, between two order statistics: this assumes nothing of the distribution."""
    ordered, size = sorted(sample), len(sample)
    half = _Z * sqrt(size) / 2
    low, high = max(floor(size / 2 - half), 1), min(ceil(size / 2 + half + 1), size)
    return Estimate(median(ordered), ordered[low - 1], ordered[high - 1])


class Report:
    """Prints figures as they come. `status` is 1 once any has missed its target."""

    def __init__(self, title: str) -> None:
        self.status = 0
        built = "interpreted" if engine.__file__.endswith(".py") else "compiled"
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"{title}\nPython {platform.python_version()}, engine {built}; {machine}")
        print("In brackets: 95% intervals. A target is met only if the whole interval meets it.\n")

    def show(
        self,
        label: str,
        figure: Estimate,
        target: tuple[float, float] | None = None,
        unit: str = "",
    ) -> None:
        line = f"{label:<48}{figure.value:7.2f}{unit:<2} [{figure.low:.2f}, {figure.high:.2f}]"
        if target:
            met = target[0] <= figure.low and figure.high <= target[1]
            self.status |= not met
            line = f"{line:<76}{'met' if met else 'MISSED'}: {target[0]:.4g} to {target[1]:.4g}"
        print(line, flush=True)
