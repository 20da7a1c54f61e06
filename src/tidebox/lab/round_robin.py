"""Everyone against everyone: who sits where, and what each deal scores."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import factorial

import numpy as np

from tidebox.engine.errors import OptionError
from tidebox.engine.game import MOST_SEATS
from tidebox.lab.batches import Batch, Job
from tidebox.lab.ratings import Scores
from tidebox.lab.ratio_statistics import Column, Sums
from tidebox.lab.runs import Run
from tidebox.lab.seats import Player
from tidebox.lab.tally import Columns
from tidebox.lab.versions import Version

MOST_BOTS = 24
# What a game is worth. Any number of winners can share it in whole numbers, so sums stay exact.
_PRIZE = factorial(MOST_SEATS)


class RoundRobin(Run):
    """A deal is one game's dice, played by every pair with the seats both ways round.

    In a co-operative game each bot is a whole team, and they are matched as in duplicate bridge: a
    team beats another on a deal that only it wins, and any other deal is drawn.
    """

    def __init__(
        self, table: Version, bots: Sequence[Player], seed: int, most_steps: int, numbers: range
    ) -> None:
        _check([bot.name for bot in bots])
        self.bots = bots
        self.is_team = table.study().plan.is_team
        self._pairs = list(combinations(range(len(bots)), 2))
        # Who has the even seats at each table, and who the odd.
        self._seatings = (
            [(bot, bot) for bot in range(len(bots))]
            if self.is_team
            else [*self._pairs, *((other, one) for one, other in self._pairs)]
        )
        versions = [
            replace(table, players=tuple(bots[sides[n % 2]] for n in range(table.game.players)))
            for sides in self._seatings
        ]
        super().__init__(Job(versions, seed, most_steps), numbers)
        self._sums = Sums(2 * len(self._pairs))

    def scores(self) -> Scores:
        return Scores(self._pairs, self._sums, 2 * _PRIZE)

    def _add(self, batch: Batch) -> None:
        played = zip(self._seatings, self.tallies, batch.counted, strict=True)
        tables = {sides: tally.add(batch.numbers, games, ()) for sides, tally, games in played}
        self._sums.add(*self._columns(tables))

    def _columns(self, tables: dict[tuple[int, int], Columns]) -> Iterator[Column]:
        for one, other in self._pairs:
            seatings = (
                [(one, one), (other, other)] if self.is_team else [(one, other), (other, one)]
            )
            ours, theirs = (tables[sides] for sides in seatings)
            counts = ours["finished"] * theirs["finished"]
            yield counts * (_PRIZE + self._taken(ours) - self._taken(theirs))
            yield counts * 2 * _PRIZE

    def _taken(self, table: Columns) -> Column:
        """The even seats' part of each game's prize."""
        if self.is_team:
            return _PRIZE * table["seat_0"]
        seats = range(0, self.tallies[0].version.game.players, 2)
        won = np.sum([table[f"seat_{seat}"] for seat in seats], axis=0)
        return np.asarray(_PRIZE * won // np.maximum(table["winner_count"], 1))


def _check(names: list[str]) -> None:
    if not 2 <= len(names) <= MOST_BOTS:
        raise OptionError(f"A ladder takes 2 to {MOST_BOTS} bots, not {len(names)}.")
    for name in names:
        if names.count(name) > 1:
            raise OptionError(f"{name} is on the ladder twice. Each bot needs only one place.")
