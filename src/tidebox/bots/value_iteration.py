"""Value iteration over a game's positions, all of them at once."""

from collections.abc import Callable
from math import log10

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph

from tidebox.bots.state_graph import Progress, StateGraph

Values = NDArray[np.float64]
Mask = NDArray[np.bool_]

# A sweep that moves no value by more than this is the last.
_SETTLED_CHANCE = 1e-13
_SETTLED_TURNS = 1e-9
# Chances closer than this are equal: far above what iteration leaves, far below what matters.
EQUAL = 1e-9


class Iteration:
    def __init__(self, positions: StateGraph, progress: Progress) -> None:
        self._progress = progress
        self._size = len(positions)
        self._targets = np.asarray(positions.targets)
        self._winners = np.asarray(positions.winners)
        self._starts_turn = np.asarray(positions.starts_turn, dtype=np.float64)
        self._choosers = np.asarray(positions.choosers)
        first_step = np.asarray(positions.first_step)
        counts = np.diff(first_step)
        self._sources = np.repeat(np.arange(self._size), counts)
        self._is_choice = self._choosers[self._sources] >= 0
        self._is_over = counts == 0
        self._random = np.flatnonzero((self._choosers < 0) & ~self._is_over)
        steps = (np.asarray(positions.odds), self._targets, first_step)
        self._odds = sparse.csr_array(steps, shape=(self._size, self._size))[self._random]

    def chances(self, seat: int, is_team: bool) -> Values:
        """The chance of winning that a seat can be sure of, whatever its rival does.

        The values rise from 0, so that stalling for ever never passes for a win.
        """
        values: Values = (self._winners >> seat & 1).astype(np.float64)
        ours = self._is_choice & (is_team | (self._choosers[self._sources] == seat))
        choose_ours = self._chooser(ours, np.maximum)
        choose_theirs = self._chooser(self._is_choice & ~ours, np.minimum)

        def sweep() -> None:
            choose_ours(values)
            choose_theirs(values)
            values[self._random] = self._odds @ values

        self._settle("Working out the odds", values, sweep, _SETTLED_CHANCE)
        return values

    def turns(self, chances: list[Values]) -> Values:
        """The fewest turns to expect, among the choices that keep each seat's best chance."""
        keeps = ~self._is_choice
        for seat, chance in enumerate(chances):
            is_best = chance[self._targets] >= chance[self._sources] - EQUAL
            keeps |= is_best & (self._choosers[self._sources] == seat)
        can_end = self._reaching(self._is_over, keeps)
        values = np.zeros(self._size)
        choose = self._chooser(keeps & self._is_choice, np.minimum)
        cost, counts = self._starts_turn[self._random], can_end[self._random]

        def sweep() -> None:
            choose(values)
            # Where the game can never end, counting stops, or it would rise for ever.
            values[self._random] = (cost + self._odds @ values) * counts

        self._settle("Counting turns", values, sweep, _SETTLED_TURNS)
        values[~can_end] = np.inf
        return values

    def _chooser(self, among: Mask, best: np.ufunc) -> Callable[[Values], None]:
        """Gives each position the best value that its steps `among` these lead to."""
        targets = self._targets[among].astype(np.intp)
        positions, starts = np.unique(self._sources[among], return_index=True)

        def choose(values: Values) -> None:
            values[positions] = best.reduceat(values[targets], starts)

        return choose

    def _reaching(self, goals: Mask, along: Mask) -> Mask:
        steps_back = (np.ones(along.sum()), (self._targets[along], self._sources[along]))
        graph = sparse.csr_array(steps_back, shape=(self._size, self._size))
        distances = csgraph.dijkstra(graph, indices=np.flatnonzero(goals), min_only=True)
        return np.isfinite(distances)

    def _settle(self, doing: str, values: Values, sweep: Callable[[], None], near: float) -> None:
        digits = round(-log10(near))
        while True:
            for _ in range(9):
                sweep()
            before = values.copy()
            sweep()
            change = float(np.abs(values - before).max())
            if change <= near:
                return
            self._progress(f"{doing} (decimal places)", max(0, int(-log10(change))), digits)
