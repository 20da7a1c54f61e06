"""A sensible player: it makes whichever choice leaves it furthest ahead."""

from random import Random
from typing import cast

from tidebox.engine.box import Bot, Json
from tidebox.engine.game import Actions
from tidebox.games.penguin_plunge.judgement import judge_for
from tidebox.games.penguin_plunge.rules import PenguinPlunge
from tidebox.games.penguin_plunge.shapes import View
from tidebox.games.penguin_plunge.view import position_from


class PenguinBot(Bot):
    def __init__(self, game: PenguinPlunge, seat: int, whim: Random) -> None:
        self._game = game
        self._seat = seat
        self._whim = whim

    def choose(self, view: Json, legal: Actions) -> int:
        position = position_from(self._game, cast("View", view))
        judge = judge_for(self._game.tables)

        def worth(action: int) -> float:
            after = position.clone()
            after.apply(action, self._seat)
            if after.is_over:
                return float("inf")
            # The whim only breaks ties, so that no direction or colour is favoured.
            return judge.lead(after, self._seat) + self._whim.random() / 100

        return max(legal, key=worth)
