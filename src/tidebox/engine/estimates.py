"""Estimates with 95% intervals."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from math import ceil, floor, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def percentage(hits: float, trials: float) -> Estimate:
    """A share, in percent, with Wilson's interval."""
    share, spread = hits / trials, Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    # Rounding could otherwise leave the interval a hair beside a share of none or of all.
    low, high = max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))
    return Estimate(100 * share, 100 * low, 100 * high)


def quantile_of(counts: Mapping[int, int], share: float) -> Estimate:
    """The value that so large a share of a sample does not exceed, given how often each came."""
    values = sorted(counts)
    running = list(accumulate(counts[value] for value in values))
    size = running[-1]
    middle, half = size * share, Z_95 * sqrt(size * share * (1 - share))
    ranks = ceil(middle), floor(middle - half), ceil(middle + half + 1)
    return Estimate(*(values[bisect_left(running, min(max(rank, 1), size))] for rank in ranks))
