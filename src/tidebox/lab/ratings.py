"""Elo ratings from a round robin: the Bradley-Terry model, fitted by maximum likelihood."""

from collections.abc import Sequence
from math import log

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import root
from scipy.special import expit, ndtri

from tidebox.engine.estimates import Z_95, Estimate, percentage
from tidebox.lab.ratio_statistics import RISK, Sums

Numbers = NDArray[np.float64]
Pair = tuple[int, int]
# A lead of 400 points stands for odds of ten to one.
ELO = 400 / log(10)


class Scores:
    """Each pair's score: the first bot's share of the points, over the deals that both finished.

    `sums` has two columns for each pair: the first bot's points, and the `stake` if the deal
    counts. All pairs play the same deals, so their errors go together, as `covariance` has it.
    """

    def __init__(self, pairs: Sequence[Pair], sums: Sums, stake: int) -> None:
        self.pairs = pairs
        self.points, self.deals = sums.totals.reshape(-1, 2).T / stake
        self.shares = self.points / np.maximum(self.deals, 1)
        # Turns a deal's columns into how far each pair's points lie from their mean.
        apart = np.kron(np.eye(len(pairs)), [1, 0]) - np.kron(np.diag(self.shares), [0, 1])
        self.covariance: Numbers = apart @ sums.products @ apart.T / stake**2

    def score(self, pair: Pair, chosen_among: int = 1) -> Estimate | None:
        """In percent, with Wilson's interval for as many games as would be this noisy.

        If the pair was picked for its result, the interval is wide enough to hold for all.
        """
        at = self.pairs.index((min(pair), max(pair)))
        deals, points = float(self.deals[at]), float(self.points[at])
        if not deals:
            return None
        # One more deal won and one lost, at half weight: no spread seen is not no spread at all.
        eased = (points + 0.5) / (deals + 1)
        spread = float(self.covariance[at, at]) + (eased**2 + (1 - eased) ** 2) / 2
        games = eased * (1 - eased) * deals * (deals + 1) / spread
        games *= (Z_95 / float(ndtri(RISK / 2 / chosen_among))) ** 2
        share = points / deals if pair == self.pairs[at] else 1 - points / deals
        return percentage(share * games, games)

    def ratings(self, bots: int) -> list[Estimate]:
        """They average 0. The intervals are the sandwich estimate's, which holds even if the model
        fits badly. Each bot gets one drawn deal, spread over its rivals, to keep them finite."""
        drawn = 1 / (bots - 1)
        deals, points = self.deals + drawn, self.points + drawn / 2
        sides = np.array([np.eye(bots)[one] - np.eye(bots)[other] for one, other in self.pairs])

        def surplus(strengths: Numbers) -> Numbers:
            return np.asarray(
                sides.T @ (deals * expit(sides @ strengths) - points) + strengths.sum()
            )

        def slope(strengths: Numbers) -> Numbers:
            expected = expit(sides @ strengths)
            return np.asarray(sides.T * (deals * expected * (1 - expected)) @ sides + 1)

        strengths = root(surplus, np.zeros(bots), jac=slope, method="lm").x
        pull = np.linalg.solve(slope(strengths), sides.T)
        spread = self.covariance + drawn / 2 * np.eye(len(deals))
        margins = Z_95 * np.sqrt(np.diag(pull @ spread @ pull.T))
        return [
            Estimate(ELO * value, ELO * (value - margin), ELO * (value + margin))
            for value, margin in zip(strengths.tolist(), margins.tolist(), strict=True)
        ]
