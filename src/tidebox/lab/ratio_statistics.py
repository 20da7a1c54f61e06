"""Every figure of the lab is one sum over games divided by another. These are their statistics.

The sums are exact, so no figure depends on how the games were split between workers.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, log, sqrt

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtr, stdtrit

from tidebox.engine.estimates import Estimate, percentage

Column = NDArray[np.int64]
# No difference is called real on fewer cases than this: the normal law does not yet hold.
FEWEST_CASES = 30
RISK = 0.05


class Sums:
    """The sums of some columns, and of the products of each two, over any number of games.

    `unit` is what a ratio of 1 is worth. Only a user's own columns hold more than counts.
    `by_cases` is for ratios that few of the games may have a case of, such as the length of a loss.
    """

    def __init__(
        self, columns: int, unit: float = 1, is_own: bool = False, by_cases: bool = False
    ) -> None:
        self.games = 0
        self.unit = unit
        self.is_own = is_own
        self._by_cases = by_cases
        self.totals = np.zeros(columns, object if is_own else np.int64)
        self.products = np.zeros((columns, columns), self.totals.dtype)

    def add(self, *columns: Column) -> None:
        table = np.array(columns)
        self.games += table.shape[1]
        self.totals += table.sum(axis=1)
        self.products += np.einsum("ig,jg->ij", table, table)

    @property
    def sample(self) -> int:
        """How many games the spread is estimated from."""
        return int(min(self.games, *self.totals[1::2])) if self._by_cases else self.games

    def error(self, *weights: float) -> float:
        """The standard error of a weighted total of the columns that is itself nothing."""
        if self.sample < 2:
            return inf
        size = len(weights)
        spread = sum(
            weights[i] * weights[j] * float(self.products[i, j])
            for i in range(size)
            for j in range(size)
        )
        return sqrt(max(spread, 0.0) * self.sample / (self.sample - 1))

    def margin(self, error: float) -> float:
        return float(stdtrit(self.sample - 1, 1 - RISK / 2)) * error if self.sample > 1 else inf


def ratio(sums: Sums, is_share: bool) -> Estimate | None:
    """The first column over the second, with its 95% interval. A share is in percent.

    The games are independent and the turns of one game are not, so the error is the delta method's
    over games. A share of games has Wilson's interval.
    """
    top, bottom = sums.totals.tolist()
    if not bottom:
        return None
    if is_share and sums.products[1, 1] == bottom:
        return percentage(top, bottom)
    if is_share and top in (0, bottom):
        # There is no spread to go by, so count each game as a single case.
        cases = min(sums.games, bottom)
        return percentage(top // bottom * cases, cases)
    if not top and not sums.is_own:
        return Estimate(0.0, 0.0, -log(RISK / 2) / bottom)  # Poisson's limit, with none seen.
    value = float(top / bottom)
    margin = sums.margin(sums.error(1 / bottom, -value / bottom))
    if is_share:
        return Estimate(100 * value, 100 * max(value - margin, 0), 100 * min(value + margin, 1))
    low = value - margin if sums.is_own else max(value - margin, 0)
    return Estimate(sums.unit * value, sums.unit * low, sums.unit * (value + margin))


@dataclass(frozen=True)
class Gap:
    """How far one ratio lies above another.

    `p` is the chance of so wide a gap by luck alone. It `is_nil` if no game showed any.
    """

    size: Estimate
    p: float
    is_nil: bool


def gap(sums: Sums, is_share: bool) -> Gap | None:
    """The first column over the second, less the third over the fourth, game for game."""
    top, bottom, other_top, other_bottom = sums.totals.tolist()
    if not bottom or not other_bottom:
        return None
    one, other = float(top / bottom), float(other_top / other_bottom)
    error = sums.error(1 / bottom, -one / bottom, -1 / other_bottom, other / other_bottom)
    is_nil = one == other and error < 1e-9
    if is_share:
        # As Agresti and Min do, add half a case each way: no change seen is not no change at all.
        error = sqrt(error**2 + 1 / bottom / other_bottom)
    if one == other or min(sums.games, bottom, other_bottom) < FEWEST_CASES:
        p = 1.0
    else:
        p = 2 * float(stdtr(sums.sample - 1, -abs(one - other) / error)) if error else 0.0
    scale = 100 if is_share else sums.unit
    size, margin = scale * (one - other), scale * sums.margin(error)
    return Gap(Estimate(size, size - margin, size + margin), p, is_nil)


def which_are_real(gaps: Sequence[Gap]) -> list[bool]:
    """Holm's method: however many gaps are tested, the risk of even one false alarm is `RISK`."""
    real = [False] * len(gaps)
    for rank, index in enumerate(sorted(range(len(gaps)), key=lambda index: gaps[index].p)):
        if gaps[index].p > RISK / (len(gaps) - rank):
            break
        real[index] = True
    return real
