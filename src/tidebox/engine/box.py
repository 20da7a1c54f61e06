"""What a game brings besides its rules, so that a table can host it without knowing it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, Literal, TypeVar, get_args

from typing_extensions import TypedDict

from tidebox.engine.forecast import Forecaster
from tidebox.engine.game import Actions, Game, State

S = TypeVar("S", bound=State)
Json = Mapping[str, Any]
Level = Literal["random", "easy", "normal", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Event(TypedDict):
    """Something to show, which every seat may see. Each game adds a `kind` and the details.

    `ms` is how long it takes at normal speed. The page animates for that long and the table
    holds its bots back for that long, so the two never drift apart.
    """

    ms: int


@dataclass(frozen=True)
class Deadline:
    """An action that the table plays for a seat once the time is up. Nobody may choose it."""

    seat: int
    action: int
    seconds: float


class Presenter(ABC, Generic[S]):
    """Turns a game's states and actions into what a page needs to draw them."""

    # Whether a seat can see more than a spectator. If not, one view serves a whole table.
    has_private_views = False

    @abstractmethod
    def scenery(self) -> Json:
        """The board, as the page draws it."""

    @abstractmethod
    def narrate(self, state: S, action: int, seat: int | None) -> Sequence[Event]:
        """Apply an action, and tell what happened."""

    @abstractmethod
    def choice(self, state: S, action: int) -> Json:
        """What a legal action means on the board, so that the page can offer it there."""

    @abstractmethod
    def reason(self, state: S, action: int) -> Json:
        """Why a hinted action is good, from what the acting seat sees, for the page to word."""

    def gives_hints(self, state: S) -> bool:
        return len(state.actors) == 1

    @abstractmethod
    def roller(self, state: S) -> int | None:
        """The seat that sets off the pending random step, or `None` if it happens by itself."""

    def is_fun(self, action: int) -> bool:
        """Whether a person does this by hand even when there is nothing else to do."""
        return False

    def foregone(self, state: S) -> int | None:
        """The one of several legal actions that anybody would pick, which the table then plays."""
        return None

    def is_final(self, state: S, action: int) -> bool:
        """Whether an action about to be played reveals something, or cannot be undone by rule."""
        return False

    def deadline(self, state: S) -> Deadline | None:
        """The clock that is running. It runs on for as long as the answer stays equal."""
        return None


class Bot(ABC):
    """A computer player for one seat. It is given that seat's view and nothing else."""

    # Internal: a bot that never changes a view says so, and simulations spare it a copy.
    only_reads = False

    @abstractmethod
    def choose(self, view: Json, legal: Actions) -> int:
        """One of the legal actions, given what the seat sees."""

    def seconds_to_act(self, view: Json) -> float:
        """How long it seems to think at a table, so that a child can follow."""
        return 0.7


# From a game, a seat and the bot's own source of chance.
MakeBot = Callable[[Any, int, Random], Bot]


@dataclass(frozen=True)
class Box:
    """Everything that makes one game. `shapes` are the types that its page is checked against.

    `bots` holds the levels from `easy` up. A game with a `forecaster` needs no `strong` there: it
    gets the shared search, and the solver too. `table_level` is what a table seats unless asked.
    """

    board_file: Path
    open: Callable[[str, Mapping[str, object]], Game]
    presenter: Callable[[Any], Presenter[Any]]
    bots: Mapping[Level, MakeBot]
    shapes: Mapping[str, object]
    forecaster: Callable[[Any], Forecaster] | None = None
    table_level: Level = "easy"

    def board_source(self) -> str:
        return self.board_file.read_text(encoding="utf-8")

    def other_boards(self) -> dict[str, Path]:
        """The boards that come with the game besides its own, by short name."""
        return {path.stem: path for path in sorted(self.board_file.parent.glob("boards/*.toml"))}
