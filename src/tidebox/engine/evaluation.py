"""What the search and the solver need to know of a game that hides nothing."""

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from mypy_extensions import mypyc_attr

from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.snapshot import Snapshot

S = TypeVar("S", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Estimates who will win. Each searching bot has its own, so it may remember things.

    `work` is how many positions a search may visit for one choice. `doubt` is how far wrong the
    gap between two estimates may be: a choice that trails by more is not looked into.
    """

    def __init__(self, is_team: bool, work: int, doubt: float) -> None:
        self.is_team = is_team
        self.work = work
        self.doubt = doubt

    def read(self, view: Mapping[str, Any]) -> State:
        """The position that a view shows, in which the bot is about to choose."""
        raise NotImplementedError

    def starts_turn(self, state: State) -> bool:
        raise NotImplementedError

    def can_estimate(self, state: State) -> bool:
        """From any other position, every line of play must soon reach one of these."""
        return self.starts_turn(state)

    def estimate(self, state: State, seat: int) -> float:
        """Roughly the chance that a seat wins, from 0 to 1."""
        raise NotImplementedError

    def penalty(self, state: State, action: int) -> float:
        """How much more chance than another this choice must promise, in the position just read."""
        return 0.0

    def key(self, state: State) -> Snapshot:
        """Equal for positions that differ in nothing that matters to the result."""
        return state.snapshot()

    def rough_size(self) -> int:
        """The number of positions in the game, to within a factor of a hundred."""
        raise NotImplementedError


def after(state: S, action: int) -> S:
    """The position that follows an action known to be legal, when at most one seat is to act."""
    following = state.clone()
    following._step(action, state.actors[0] if state.actors else NO_SEAT)
    return cast("S", following)
