"""What the lab counts in Lagoonies: catches, and what the kraken does."""

from typing import Final, cast, final

from mypy_extensions import i64

from tidebox.engine.game import State
from tidebox.engine.measures import Counters, Measure, Plan, Study
from ..actions import STOP, TIME_OUT
from ..board.parts import CORNERS, KRAKEN
from ..rules import Position
from ..settings import Settings
from ..view_types import Phase

_COUNTERS: Final = Counters()
_HOLES: Final = _COUNTERS.add("holes")
_HOLES_WITH_CATCH: Final = _COUNTERS.add("holes_with_catch")
_CATCHES: Final = _COUNTERS.add("catches")
_SLIDES: Final = _COUNTERS.add("slides")
_TIME_OUTS: Final = _COUNTERS.add("time_outs")
_FEARED_HOLES: Final = _COUNTERS.add("feared_holes")
_BLOCKED: Final = _COUNTERS.add("blocked")
_BUSTS: Final = _COUNTERS.add("busts")
_CATCHES_LOST: Final = _COUNTERS.add("catches_lost")
_CAUGHT: Final = _COUNTERS.add(*[f"caught_{seat}" for seat in range(CORNERS)])

_FISHING: Final = (
    Measure("holes_with_catch", "Holes that give a catch", "holes_with_catch", "holes", True),
    Measure("catch_size", "Ghosts taken from a hole", "catches", "holes"),
    Measure("slides", "Slides and pulls in a hole", "slides", "holes"),
)
_COUNTDOWN: Final = (
    Measure("time_outs", "Rounds with a player counted out", "time_outs", "turns", True),
)
_KRAKEN: Final = (
    Measure("blocked", "Holes blocked, for those it binds", "blocked", "feared_holes", True),
    Measure("bust_holes", "Holes that end in a bust, for them", "busts", "feared_holes", True),
    Measure("busts", "Busts a game", "busts"),
    Measure("catches_lost", "Ghosts lost to busts a game", "catches_lost"),
)
# The page's animations, with ten seconds for children to roll and search, and two for each hole
# and each catch.
_PACE: Final = {"turns": 14.3, "holes": 3.6, "catches": 3.0, "slides": 0.13}
_ENDINGS: Final = {"alone": "One player is full", "shared": "Several are full, and win together"}


@final
class LagoonStudy(Study):
    """What a move did shows only in the next position, so each is judged one step late."""

    def __init__(self, game: Settings) -> None:
        caught = [
            Measure(f"caught_{seat}", f"Ghosts that seat {seat} ends with", f"caught_{seat}")
            for seat in range(game.players)
        ]
        topics = {"Catches": (*caught, *_FISHING)}
        if game.counts_down:
            topics["The countdown"] = _COUNTDOWN
        if any(game.fears_kraken):
            topics["The kraken"] = _KRAKEN
        plan = Plan(
            turn="round",
            score="ghosts caught",
            endings=_ENDINGS,
            counters=_COUNTERS.names,
            topics=topics,
            heat="Ghosts taken from each hole",
            places=len(game.tables.board.holes),
            pace=_PACE,
        )
        super().__init__(plan, game.players)
        self._last_phase: Phase = "deal"
        self._hole: i64 = 0
        self._fears = False
        self._has_caught = False

    def see(self, state: State, action: i64, seat: i64) -> None:
        position = cast("Position", state)
        phase = position.phase
        if phase != "fish" and phase != "deal":
            self._judge_last(position)
        self._last_phase = phase
        if phase == "fish":
            self._fish(position, action)
        elif phase == "lift":
            self._hole, self._has_caught = action - position.actions.lift, False
            self._fears = position.settings.fears_kraken[seat]
            self._count(_HOLES)
            self._count(_FEARED_HOLES, i64(self._fears))
        elif phase == "search" and action == TIME_OUT and not position.is_counting(seat):
            self._count(_TIME_OUTS)
        elif phase == "roll":
            self._read_catches(position)
            self._begin_turn()

    def _fish(self, position: Position, action: i64) -> None:
        actions, cover = position.actions, position.cover
        if action == STOP:
            self._fears = False
        elif action >= actions.pull:
            self._count(_SLIDES)
        elif cover.kinds[position.reach[actions.taken(action)[0]]] == cover.stop.ghost:
            self._count(_CATCHES)
            self._count(_HOLES_WITH_CATCH, i64(not self._has_caught))
            self._visit(self._hole)
            self._has_caught = True

    def _judge_last(self, position: Position) -> None:
        """No hole is open now. If the last step closed one unasked, was it the kraken's doing?"""
        if self._last_phase == "lift":
            self._count(_BLOCKED)
        elif self._last_phase == "fish" and self._fears and self._shows_kraken(position):
            self._count(_BUSTS)

    def _shows_kraken(self, position: Position) -> bool:
        cover = position.cover
        return any(
            cover.kinds[tile] == KRAKEN and cover.shows_face(tile, self._hole)
            for tile in cover.within_reach(self._hole)
        )

    def _read_catches(self, position: Position) -> None:
        for seat in range(self._players):
            self._score(seat, position.caught(seat))

    def _finish(self, state: State) -> i64:
        position = cast("Position", state)
        self._judge_last(position)
        self._read_catches(position)
        at_home = len(position.settings.bag) - position.settings.afloat
        self._count(_CATCHES_LOST, self._counts[_CATCHES] + at_home)
        for seat in range(self._players):
            self._count(_CAUGHT + seat, self._scores[seat])
            self._count(_CATCHES_LOST, -self._scores[seat])
        assert state.outcome is not None
        return i64(len(state.outcome.winners) > 1)
