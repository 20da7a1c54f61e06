"""What a table needs to show a game on a page, without knowing the game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, TypeVar

from tidebox.engine.events import Event
from tidebox.engine.game import Actions, Json, State

S = TypeVar("S", bound=State)


class Presenter(ABC, Generic[S]):
    """It reads states, and never changes one."""

    # Whether a seat can see more than a spectator. If not, one view serves a whole table.
    has_private_views = False

    @abstractmethod
    def scenery(self) -> Json:
        """The board, as the page draws it."""

    @abstractmethod
    def milliseconds(self, event: Event) -> int:
        """How long an event takes at normal speed. The page animates for that long and the table
        holds its bots back for that long, so the two never drift apart."""

    def timed(self, events: Iterable[Event]) -> list[Json]:
        """The events as a page is sent them."""
        return [{"kind": type(e).kind, "ms": self.milliseconds(e), **vars(e)} for e in events]

    @abstractmethod
    def choice(self, state: S, action: int) -> Json:
        """What a legal action means on the board, so that the page can offer it there."""

    def sensible(self, state: S) -> Actions:
        """The choices that the guide may point at, the best first. Every prompt carries them, so
        this must be quick. Give none where pointing would spoil the game, as in a race."""
        return ()

    def hintable(self, state: S) -> Actions:
        """The choices among which a strong bot picks the hint."""
        return self.sensible(state) or state.legal_actions()

    @abstractmethod
    def reason(self, state: S, action: int) -> Json:
        """Why a hinted action is good, from what the acting seat sees, for the page to word."""

    def gives_hints(self, state: S) -> bool:
        return len(state.actors) == 1

    @abstractmethod
    def roller(self, state: S) -> int | None:
        """The seat that sets off the pending random step, or `None` if it happens by itself."""

    def came_close(self, state: S, seat: int) -> bool:
        """Whether a finished game was close for a seat that lost it, or for a team either way.
        After two games that were not, the table offers to even the next."""
        return False

    def is_fun(self, action: int) -> bool:
        """Whether a person does this by hand even when there is nothing else to do."""
        return False

    def foregone(self, state: S) -> int | None:
        """The one of several legal actions that anybody would pick, which the table then plays."""
        return None

    def is_final(self, state: S, action: int) -> bool:
        """Whether an action about to be played reveals something, or cannot be undone by rule."""
        return False
