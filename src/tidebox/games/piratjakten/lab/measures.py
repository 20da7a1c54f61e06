"""What the lab counts in Piratjakten: what cost the pieces, and how far the team got."""

from typing import Final, cast, final

from mypy_extensions import i64

from tidebox.engine.game import State
from tidebox.engine.measures import Counters, Measure, Plan, Study
from ..board.parts import NEEDED, PIRATE, TO_THE_CAGE
from ..board.routes import HATCHES
from ..rules import Position
from ..settings import Settings

_COUNTERS: Final = Counters()
_LOST_TO_PIRATES: Final = _COUNTERS.add("lost_to_pirates")
_LOST_TO_PLANK_TOKENS: Final = _COUNTERS.add("lost_to_plank_tokens")
_RESCUED: Final = _COUNTERS.add("rescued")
_CAGED_BY_PIRATES: Final = _COUNTERS.add("caged_by_pirates")
_WALKED_INTO_CAGE: Final = _COUNTERS.add("walked_into_cage")
_CHALLENGES: Final = _COUNTERS.add("challenges")
_TOKENS_TURNED: Final = _COUNTERS.add("tokens_turned")
_HATCHES_OPENED: Final = _COUNTERS.add("hatches_opened")
_TURNS_TO_HATCHES: Final = _COUNTERS.add("turns_to_hatches")
_ON_THE_BRINK: Final = _COUNTERS.add("on_the_brink")
_WON_FROM_THE_BRINK: Final = _COUNTERS.add("won_from_the_brink")

_TOPICS: Final = {
    "Mishaps a game": (
        Measure("lost_to_pirates", "Pieces lost to a pirate's plank", "lost_to_pirates"),
        Measure("lost_to_plank_tokens", "Pieces lost to a plank token", "lost_to_plank_tokens"),
        Measure("rescued", "Pieces saved by a lifebuoy", "rescued"),
        Measure("caged_by_pirates", "Pieces caged by a pirate", "caged_by_pirates"),
        Measure("walked_into_cage", "Pieces that walked into the cage", "walked_into_cage"),
    ),
    "How far the team gets": (
        Measure("tokens_turned", "Tokens turned a game", "tokens_turned"),
        Measure("challenges", "Pirates met a game", "challenges"),
        Measure("hatches_opened", "The hatches open", "hatches_opened", is_share=True),
        Measure(
            "turns_to_hatches", "Turns until the hatches open", "turns_to_hatches", "hatches_opened"
        ),
        Measure(
            "on_the_brink", "Only two pieces are free, at some point", "on_the_brink", is_share=True
        ),
        Measure(
            "comebacks", "The team wins from there", "won_from_the_brink", "on_the_brink", True
        ),
    ),
}
# The page's animations, with five seconds for a child to roll and choose, and two to challenge.
_PACE: Final = {
    "turns": 7.4,
    "tokens_turned": 3.5,
    "challenges": 3.0,
    "lost_to_pirates": 3.6,
    "lost_to_plank_tokens": 3.6,
    "rescued": 3.6,
}
_ENDINGS: Final = {
    "treasure": "Two pieces reach the treasure",
    "plank": "Lost, by a walk along the plank",
    "cage": "Lost, by a piece in the cage",
}


@final
class PirateStudy(Study):
    def __init__(self, game: Settings) -> None:
        plan = Plan(
            turn="turn",
            score=None,
            endings=_ENDINGS,
            counters=_COUNTERS.names,
            topics=_TOPICS,
            heat="Moves that end on each space",
            places=len(game.tables.board.spaces),
            pace=_PACE,
        )
        super().__init__(plan, game.players)
        self._actions: Final = game.tables.actions
        self._cage: i64 = game.tables.cage
        self._was_hurt = False
        self._last_walked = False

    def see(self, state: State, action: i64, seat: i64) -> None:
        position, actions = cast("Position", state), self._actions
        if action < actions.pass_:
            space: i64 = actions.space_of(action)
            self._visit(space)
            if space == self._cage:
                self._hurt(_WALKED_INTO_CAGE, False)
        elif action >= actions.challenge:
            self._count(_CHALLENGES)
            if action == actions.challenge + TO_THE_CAGE and not position.escapes_cage():
                self._hurt(_CAGED_BY_PIRATES, False)
        elif action >= actions.flip:
            self._count(_TOKENS_TURNED)
        elif action >= actions.first_roll:
            if self._was_hurt or (position.gates & HATCHES and not self._counts[_HATCHES_OPENED]):
                self._take_stock(position)
            self._begin_turn()
        elif actions.walk <= action < actions.hang:
            if position.lifebuoys[action - actions.walk]:
                self._count(_RESCUED)
            elif position.token_at(position.standing[position.mover]) == PIRATE:
                self._hurt(_LOST_TO_PIRATES, True)
            else:
                self._hurt(_LOST_TO_PLANK_TOKENS, True)

    def _hurt(self, counter: i64, walked: bool) -> None:
        self._count(counter)
        self._was_hurt, self._last_walked = True, walked

    def _take_stock(self, position: Position) -> None:
        if position.gates & HATCHES and not self._counts[_HATCHES_OPENED]:
            self._count(_HATCHES_OPENED)
            self._count(_TURNS_TO_HATCHES, self._turns)
        # At the first roll, any hurt is the last game's.
        if self._was_hurt and self._turns and position.free_pieces() == NEEDED:
            self._counts[_ON_THE_BRINK] = 1
        self._was_hurt = False

    def _finish(self, state: State) -> i64:
        position = cast("Position", state)
        if position.settings.pieces == NEEDED:
            self._counts[_ON_THE_BRINK] = 1
        if position.phase == "won":
            self._count(_WON_FROM_THE_BRINK, self._counts[_ON_THE_BRINK])
            return 0
        return 1 if self._last_walked else 2
