"""What the lab counts in Penguin Plunge: the tower, the ponds, and where moves end."""

from typing import Final, cast, final

from mypy_extensions import i64

from tidebox.engine.game import State
from tidebox.engine.measures import Counters, Measure, Plan, Study
from ..rules import Position
from ..settings import Settings

_COUNTERS: Final = Counters()
_TOWERED: Final = _COUNTERS.add("towered")
_OWN_TOWERED: Final = _COUNTERS.add("own_towered")
_PLUNGES: Final = _COUNTERS.add("plunges")
_PLACED: Final = _COUNTERS.add("placed")
_POND_VISITS: Final = _COUNTERS.add("pond_visits")
_COLLECTED: Final = _COUNTERS.add("collected")

_TOPICS: Final = {
    "The tower": (
        Measure("towered", "Penguins sent to the tower a game", "towered"),
        Measure(
            "own_towered",
            "Tower penguins that are the sender's own",
            "own_towered",
            "towered",
            True,
        ),
        Measure("plunges", "Plunges a game", "plunges"),
        Measure("plunge_size", "Penguins in a plunge", "placed", "plunges"),
    ),
    "The ponds": (
        Measure("pond_visits", "Pond visits a game", "pond_visits"),
        Measure("collected", "Penguins collected a game", "collected"),
    ),
}
# The page's animations, with five seconds for a child to roll and choose, and three for each
# penguin that is sent to the tower or placed.
_PACE: Final = {"turns": 6.9, "towered": 4.6, "placed": 4.6, "collected": 3.6}
# By how many penguins the nearest rival still lacked.
_ENDINGS: Final = {
    "race_home": "A rival had all its penguins too",
    "by_one": "The nearest rival lacked one",
    "by_more": "Every rival lacked two or more",
}


@final
class PenguinStudy(Study):
    def __init__(self, game: Settings) -> None:
        board = game.tables.board
        plan = Plan(
            turn="turn",
            score="little penguins collected",
            endings=_ENDINGS,
            counters=_COUNTERS.names,
            topics=_TOPICS,
            heat="Moves that end on each space",
            places=len(board.spaces),
            pace=_PACE,
        )
        super().__init__(plan, game.players)
        self._board = board
        self._actions: Final = game.tables.actions
        ponds = [space.index for space in board.spaces if space.is_pond]
        self._first_pond: i64 = ponds[0]
        self._last_pond: i64 = ponds[-1]
        self._may_have_collected = False

    def see(self, state: State, action: i64, seat: i64) -> None:
        position, actions = cast("Position", state), self._actions
        if action < actions.pass_:
            self._visit(action)
            if self._first_pond <= action <= self._last_pond:
                self._count(_POND_VISITS)
                self._may_have_collected = True
        elif action >= actions.roll:
            if action < actions.first_face:
                if self._may_have_collected:
                    self._read_caps(position)
                self._begin_turn()
        elif actions.place <= action < actions.deal:
            self._count(_PLACED)
            self._may_have_collected = True
        elif actions.tower <= action < actions.place:
            self._count(_TOWERED)
            if (
                self._board.colour_of(action - actions.tower)
                == position.settings.colour_of_seat[seat]
            ):
                self._count(_OWN_TOWERED)
        elif action == actions.pull:
            self._count(_PLUNGES)

    def _read_caps(self, position: Position) -> None:
        self._may_have_collected = False
        for seat in range(self._players):
            self._score(seat, position.carried[seat])

    def _finish(self, state: State) -> i64:
        carried = sorted([self._scores[seat] for seat in range(self._players)])
        self._count(_COLLECTED, sum(carried))
        return min(carried[-1] - carried[-2], 2)
