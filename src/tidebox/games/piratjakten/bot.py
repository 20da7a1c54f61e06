"""The team-mates who look no further than the choice in hand."""

from random import Random
from typing import cast

from tidebox.engine.box import Bot, Json
from tidebox.engine.game import Actions
from tidebox.games.piratjakten.judgement import Judge
from tidebox.games.piratjakten.patience import Patience
from tidebox.games.piratjakten.phases import MOVE
from tidebox.games.piratjakten.rules import Piratjakten
from tidebox.games.piratjakten.shapes import View
from tidebox.games.piratjakten.view import position_from

# How often a child thinks only of a favourite piece, and how often it overlooks a known danger.
FAVOURS = 0.4
OVERLOOKS = 0.4


class Parent(Bot):
    """Goes for cuffs, tokens and the chamber, and keeps off known dangers while it has patience."""

    def __init__(self, game: Piratjakten, seat: int, whim: Random) -> None:
        self._game = game
        self._whim = whim
        self._patience = Patience()

    def choose(self, view: Json, legal: Actions) -> int:
        position = position_from(self._game, cast("View", view))
        self._patience.note(position)
        if self._patience.is_spent():
            return self._whim.choice(legal)
        caution = self._patience.caution()
        if position.phase == MOVE:
            legal, caution = self._attend_to(legal, caution)
        judge, whim = Judge(position), self._whim.random
        # The whim is less than a step, and keeps two pieces from shuffling to and fro.
        return max(legal, key=lambda a: judge.gain(a) - caution * judge.danger(a) + whim() * 0.9)

    def _attend_to(self, moves: Actions, caution: float) -> tuple[Actions, float]:
        """The moves that it thinks about, and how much it minds their dangers."""
        return moves, caution


class Child(Parent):
    """Has the same aims, but sometimes sees only one piece, or forgets a pirate."""

    def _attend_to(self, moves: Actions, caution: float) -> tuple[Actions, float]:
        whim, actions = self._whim, self._game.tables.actions
        if len(moves) > 1 and whim.random() < FAVOURS:
            favourite = actions.piece_of(whim.choice(moves))
            moves = tuple(move for move in moves if actions.piece_of(move) == favourite)
        return moves, 0.0 if whim.random() < OVERLOOKS else caution
