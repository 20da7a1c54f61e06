"""The team-mates who look no further than the choice in hand."""

from random import Random
from typing import cast

from tidebox.engine.bot import Bot
from tidebox.engine.game import Actions, Json, State
from ..rules import Position
from ..settings import Settings
from ..view import position_from
from ..view_types import View
from .heuristics import Heuristics
from .patience import Patience


class Parent(Bot):
    """Goes for cuffs, tokens and the chamber, and keeps off known dangers while it has patience."""

    def __init__(self, game: Settings, seat: int, rng: Random) -> None:
        self._game = game
        self._seat = seat
        self._rng = rng
        self._patience = Patience()

    def choose(self, view: Json, legal: Actions) -> int:
        return self._choose_in(position_from(self._game, cast("View", view)), self._seat, legal)

    def _choose_in(self, state: State, seat: int, legal: Actions) -> int:
        position = cast("Position", state)
        self._patience.note(position)
        if self._patience.is_spent():
            return self._rng.choice(legal)
        caution = self._patience.caution()
        if position.phase == "move":
            legal, caution = self._attend_to(legal, caution)
        return Heuristics(position).best(legal, caution, self._rng.random)

    def _attend_to(self, moves: Actions, caution: float) -> tuple[Actions, float]:
        """The moves that it thinks about, and how much it minds their dangers."""
        return moves, caution


class Child(Parent):
    """Has the same goals, but sometimes sees only one piece, or forgets a pirate."""

    # How often it thinks only of a favourite piece, and how often it overlooks a known danger.
    favours = 0.4
    overlooks = 0.4

    def _attend_to(self, moves: Actions, caution: float) -> tuple[Actions, float]:
        rng, actions = self._rng, self._game.tables.actions
        if len(moves) > 1 and rng.random() < self.favours:
            favourite = actions.piece_of(rng.choice(moves))
            moves = tuple(move for move in moves if actions.piece_of(move) == favourite)
        return moves, 0.0 if rng.random() < self.overlooks else caution


class Toddler(Child):
    """Knows where the treasure is, but seldom looks at a second piece or at a danger."""

    favours = 0.8
    overlooks = 0.8
