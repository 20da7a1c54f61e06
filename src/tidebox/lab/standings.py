"""What a round robin found: the bots in order, and how much of the game is skill."""

from collections.abc import Iterator
from itertools import permutations
from math import comb

import numpy as np
from scipy.sparse.csgraph import connected_components

from tidebox.engine.estimates import Estimate
from tidebox.lab import wording
from tidebox.lab.ratio_statistics import FEWEST_CASES, ratio
from tidebox.lab.round_robin import RoundRobin


class Standings:
    """`ratings` and `scores` come best first. A bot that finished no deal is in neither."""

    def __init__(self, run: RoundRobin) -> None:
        self.run = run
        self._scores = run.scores()
        self._places = {bot.name: place for place, bot in enumerate(run.bots)}
        rated = zip(self._places, self._scores.ratings(len(run.bots)), strict=True)
        self.ratings = {
            name: rating
            for name, rating in sorted(rated, key=lambda each: -round(each[1].value, 6))
            if any(self._score(name, other) for other in self._places if other != name)
        }
        self.scores = {
            pair: score for pair in permutations(self.ratings, 2) if (score := self._score(*pair))
        }
        self.team_wins = {
            bot.name: wins
            for bot, tally in zip(run.bots, run.tallies, strict=False)
            if run.is_team and (wins := ratio(tally.sums["team_wins"], is_share=True))
        }
        self.played = sum(tally.games for tally in run.tallies)
        self.unfinished = sum(tally.unfinished for tally in run.tallies)
        # `random` is not trying, so beating it shows little of a game.
        trying = [name for name in self.ratings if not run.bots[self._places[name]].is_random]
        self._compared = trying if len(trying) > 1 else [*self.ratings]
        self.skill_between = self._compared[:1] + self._compared[-1:]
        self.skill = self._skill() if self.ratings else None

    def _score(self, name: str, other: str, chosen_among: int = 1) -> Estimate | None:
        return self._scores.score((self._places[name], self._places[other]), chosen_among)

    def _skill(self) -> Estimate | None:
        """If skill decides a share s of games, and a coin the rest, the better scores (1 + s)/2."""
        best, worst = self.skill_between
        score = self._score(best, worst, chosen_among=comb(len(self._compared), 2))
        return score and Estimate(*(max(0.0, 2 * end - 100) for end in score))

    def summary(self) -> Iterator[str]:
        if not self.played:
            yield "No game was played."
        if self.unfinished:
            yield (
                f"{self.unfinished:,} of {wording.plural(self.played, 'game')} reached the limit "
                "of steps unfinished. They are nobody's loss, and their deals are left out."
            )
        if self.ratings and self.run.tallies[0].games < FEWEST_CASES:
            yield f"Fewer than {FEWEST_CASES} deals are too few to trust these figures."
        if self.ratings:
            yield self._lead()
            yield from self._sweeps()
        if self.skill:
            yield self._share_of_skill(self.skill)
        if not self.run.is_team and any(self.run.tallies[0].version.game.chosen.head_starts):
            yield (
                "The head start stays with its seat, so each bot had it in half of its games, and "
                "it counts as luck. To give it to one bot, use simulate or compare."
            )
        yield from wording.timing(self.run.tallies)

    def _lead(self) -> str:
        first, second, *_ = self.ratings
        score = self._score(first, second, chosen_among=comb(len(self.ratings), 2))
        if score and score.low > 50:
            return f"The strongest is {_called(first)}."
        return f"At the top, {_called(first)} is not clearly stronger than {_called(second)}."

    def _sweeps(self) -> Iterator[str]:
        """Where no point was ever taken from those above, the games set no limit to the gap."""
        names = [*self.ratings]
        took_points = np.zeros((len(names), len(names)))
        for (name, other), score in self.scores.items():
            took_points[names.index(name), names.index(other)] = score.value > 0
        _, groups = connected_components(took_points, connection="strong")
        gaps = [
            f"{_called(names[n])} and {_called(names[n + 1])}"
            for n in range(len(names) - 1)
            if not set(groups[: n + 1]) & set(groups[n + 1 :])
        ]
        if gaps:
            yield (
                f"No point was taken across the gap between {', or '.join(gaps)}, so it may be "
                "wider than the ratings say. Add levels between them to measure it."
            )

    def _share_of_skill(self, skill: Estimate) -> str:
        best, worst = map(_called, self.skill_between)
        share = f"Skill decides {skill.value:.0f}% of games [{skill.low:.0f}, {skill.high:.0f}]"
        if self.run.is_team:
            ours, theirs = (self.team_wins[name].value for name in self.skill_between)
            return f"{share}: as a team, {best} wins {ours:.1f}% and {worst} wins {theirs:.1f}%."
        score = self.scores[self.skill_between[0], self.skill_between[1]].value
        return f"{share}: {best} scores {score:.1f}% against {worst}, where luck alone gives 50%."


def _called(name: str) -> str:
    return f"level {name}" if name.isdecimal() else name
