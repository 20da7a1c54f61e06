"""The players who look no further than the choice in hand."""

from abc import abstractmethod
from random import Random
from typing import cast

from tidebox.engine.bot import Bot
from tidebox.engine.evaluation import after
from tidebox.engine.game import Actions, Json
from ..rules import Position
from ..settings import Settings
from ..view import position_from
from ..view_types import View
from .distances import distances_for


class _Counter(Bot):
    """Counts floes to each player's next goal, and plans no further."""

    def __init__(self, game: Settings, seat: int, rng: Random) -> None:
        self._game = game
        self._seat = seat
        self._rng = rng
        self._steps_left = distances_for(game.tables).steps_left

    def choose(self, view: Json, legal: Actions) -> int:
        position = position_from(self._game, cast("View", view))
        # Shuffled, so that a tie favours no direction or colour.
        shuffled = self._rng.sample(legal, len(legal))
        results = {action: after(position, action) for action in shuffled}
        if position.phase not in ("move", "move-five"):
            return min(results, key=lambda action: self._harm(results[action]))
        ranked = sorted(results, key=lambda action: self._way_to_go(results[action]))
        best = results[ranked[0]]
        collects = best.carried[self._seat] != position.carried[self._seat]
        # Nobody walks past their own penguin, or past the win.
        return ranked[0] if best.is_over or collects else self._walk(ranked)

    def _way_to_go(self, result: Position) -> int:
        return -1 if result.is_over else self._steps_left(result, self._seat)

    @abstractmethod
    def _harm(self, result: Position) -> float:
        """How little it likes where the little penguins then are."""

    def _walk(self, ranked: list[int]) -> int:
        return ranked[0]


class Parent(_Counter):
    """Takes the shortest way, and puts little penguins where they hold the leader up."""

    def _harm(self, result: Position) -> float:
        seats = range(self._game.players)
        rivals = [self._steps_left(result, seat) for seat in seats if seat != self._seat]
        theirs = 0.5 * min(rivals) + 0.25 * sum(rivals) / len(rivals)
        return self._steps_left(result, self._seat) - theirs


class Child(_Counter):
    """Heads for its next penguin, with slips. It never sets anybody back if it can help it."""

    # How often it stops short, or walks off without looking where the penguin is.
    miscounts = 0.2
    wanders = 0.12

    def _harm(self, result: Position) -> float:
        return sum(self._steps_left(result, seat) for seat in range(self._game.players))

    def _walk(self, ranked: list[int]) -> int:
        slip = self._rng.random()
        if slip < self.wanders:
            return self._rng.choice(ranked)
        if slip < self.wanders + self.miscounts:
            return self._rng.choice(ranked[1:3] or ranked)
        return ranked[0]


class Toddler(Child):
    """Cannot count yet, but knows its own penguin when it gets there."""

    miscounts = 0.5
    wanders = 0.2
