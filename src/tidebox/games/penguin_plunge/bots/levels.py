"""The players who look no further than the choice in hand."""

from random import Random
from typing import cast

from tidebox.engine.bot import Bot
from tidebox.engine.dice import shuffled
from tidebox.engine.game import Actions, Json, State
from ..rules import Position
from ..settings import Settings
from ..view import position_from
from ..view_types import View
from .counting import Counting


class Parent(Bot):
    """Takes the shortest way, and puts little penguins where they hold the leader up."""

    is_kind = False

    def __init__(self, game: Settings, seat: int, rng: Random) -> None:
        self._game = game
        self._seat = seat
        self._rng = rng
        self._counting = Counting(game, seat)

    def choose(self, view: Json, legal: Actions) -> int:
        return self._choose_in(position_from(self._game, cast("View", view)), self._seat, legal)

    def _choose_in(self, state: State, seat: int, legal: Actions) -> int:
        position, counting = cast("Position", state), self._counting
        # Shuffled, so that a tie favours no direction or colour.
        actions = shuffled(legal, self._rng)
        if position.phase not in ("move", "move-five"):
            return counting.least_harmful(position, actions, self.is_kind)
        ranked = counting.ranked(position, actions)
        # Nobody walks past their own penguin, or past the win.
        return ranked[0] if counting.scores(position, ranked[0]) else self._walk(ranked)

    def _walk(self, ranked: list[int]) -> int:
        return ranked[0]


class Child(Parent):
    """Heads for its next penguin, with slips. It never sets anybody back if it can help it."""

    is_kind = True
    # How often it stops short, or walks off without looking where the penguin is.
    miscounts = 0.2
    wanders = 0.12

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
