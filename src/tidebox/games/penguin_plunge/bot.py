"""The players who look no further than the choice in hand."""

from random import Random
from typing import cast

from tidebox.engine.box import Bot, Json
from tidebox.engine.forecast import after
from tidebox.engine.game import Actions
from tidebox.games.penguin_plunge.judgement import judge_for
from tidebox.games.penguin_plunge.phases import MOVE, MOVE_FIVE
from tidebox.games.penguin_plunge.rules import PenguinPlunge
from tidebox.games.penguin_plunge.shapes import View
from tidebox.games.penguin_plunge.view import position_from

# How often a child stops short, or walks off without looking where the penguin is.
MISCOUNTS = 0.2
WANDERS = 0.12


class Parent(Bot):
    """Makes whichever choice leaves it furthest ahead."""

    def __init__(self, game: PenguinPlunge, seat: int, whim: Random) -> None:
        self._game = game
        self._seat = seat
        self._whim = whim

    def choose(self, view: Json, legal: Actions) -> int:
        position = position_from(self._game, cast("View", view))
        judge = judge_for(self._game.tables)

        def worth(action: int) -> float:
            result = after(position, action)
            if result.is_over:
                return float("inf")
            # The whim only breaks ties, so that no direction or colour is favoured.
            return judge.lead(result, self._seat) + self._whim.random() / 100

        return max(legal, key=worth)


class Child(Bot):
    """Heads for its next penguin, with slips. It never sets anybody back if it can help it."""

    def __init__(self, game: PenguinPlunge, seat: int, whim: Random) -> None:
        self._game = game
        self._seat = seat
        self._whim = whim

    def choose(self, view: Json, legal: Actions) -> int:
        position = position_from(self._game, cast("View", view))
        judge, whim = judge_for(self._game.tables), self._whim
        walks = position.phase in (MOVE, MOVE_FIVE)
        minded = [self._seat] if walks else range(self._game.players)
        results = {action: after(position, action) for action in whim.sample(legal, len(legal))}
        for action, result in results.items():
            if result.is_over or (walks and result.carried != position.carried):
                return action  # No child walks past its own penguin.
        ranked = sorted(results, key=lambda a: sum(judge.turns_left(results[a], s) for s in minded))
        slip = whim.random() if walks else 1.0
        if slip < WANDERS:
            return whim.choice(ranked)
        return whim.choice(ranked[1:3] or ranked) if slip < WANDERS + MISCOUNTS else ranked[0]
