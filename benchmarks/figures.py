"""A report that holds each estimate against its target."""

import os
import platform
from collections.abc import Sequence
from math import ceil, floor, sqrt
from statistics import fmean, median, stdev

from tidebox.engine import game as engine
from tidebox.engine.estimates import Z_95, Estimate, percentage

__all__ = ["Estimate", "Report", "median_of", "percentage"]


def median_of(sample: Sequence[float]) -> Estimate:
    """The median, between two order statistics: this assumes nothing of the distribution."""
    ordered, size = sorted(sample), len(sample)
    half = Z_95 * sqrt(size) / 2
    low, high = max(floor(size / 2 - half), 1), min(ceil(size / 2 + half + 1), size)
    return Estimate(median(ordered), ordered[low - 1], ordered[high - 1])


def mean_of(sample: Sequence[float]) -> Estimate:
    """The mean of a sample that is large enough for its own mean to be normal."""
    mean, half = fmean(sample), Z_95 * stdev(sample) / sqrt(len(sample))
    return Estimate(mean, mean - half, mean + half)


class Report:
    """Prints figures as they come. `status` is 1 once any has missed its target."""

    def __init__(self, title: str) -> None:
        self.status = 0
        built = "interpreted" if engine.__file__.endswith(".py") else "compiled"
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"{title}\nPython {platform.python_version()}, engine {built}; {machine}")
        print("In brackets: 95% intervals. A target is met only if the whole interval meets it.\n")

    def finished(self, label: str, finished: int, games: int) -> None:
        """Every game must finish."""
        self.status |= finished < games
        verdict = "" if finished == games else ": MISSED"
        print(f"{label} finished {finished} of {games} games{verdict}", flush=True)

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
