"""The computer players of Lagoonies. They differ only in their `Skill`."""

from random import Random
from typing import cast

from tidebox.engine.bot import Bot
from tidebox.engine.game import Actions, Json
from ..settings import Settings
from ..view_types import View
from .eyesight import Eyesight
from .fishing import Fisher
from .searching import Searcher
from .skills import Skill

# With nobody to race, a long search would only be a long wait.
CALM_SEARCH_SECONDS = 1.8
# It has already looked at some of the lenses by the time that its first starfish is down.
SECOND_SEARCH_SHARE = 0.6
DRAG_STEP_SECONDS = 0.08


class Diver(Bot):
    only_reads = True

    def __init__(self, skill: Skill, game: Settings, seat: int, rng: Random) -> None:
        self._seat = seat
        self._is_race = game.is_race
        self._first_drag = game.tables.actions.drag
        self._eyesight = Eyesight(skill.eyes, rng.getrandbits(62))
        self._searcher = Searcher(game, seat, skill, self._eyesight)
        self._fisher = Fisher(game, seat, skill, self._eyesight)

    def choose(self, view: Json, legal: Actions) -> int:
        seen = cast(View, view)
        if fishing := seen["fishing"]:
            return self._fisher.move(seen, fishing)
        if seen["phase"] == "search":
            return self._searcher.claim(seen, tuple(legal))
        return self._searcher.lift(seen, tuple(legal))

    def seconds_to_act(self, view: Json) -> float:
        if view["fishing"] and self.choose(view, ()) >= self._first_drag:
            return DRAG_STEP_SECONDS
        if view["phase"] != "search":
            return super().seconds_to_act(view)
        if not self._is_race:
            return CALM_SEARCH_SECONDS
        for starfish in view["starfish"]:
            if starfish["seat"] == self._seat and starfish["hole"] is not None:
                return SECOND_SEARCH_SHARE * self._eyesight.seconds_to_find(2 * view["round"] + 1)
        return self._eyesight.seconds_to_find(2 * view["round"])
