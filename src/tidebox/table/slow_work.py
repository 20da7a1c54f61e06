"""How a table runs what could hold up other tables: a search, a new board, or a long log."""

import pickle
import traceback
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import cache
from typing import Protocol, TypeVar, TypeVarTuple

from tidebox.engine.game import Game
from tidebox.engine.record import Record
from tidebox.games import GAMES

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# To replay a step, to write one down, to work out the largest board, and to read a byte of a file.
_STEP_SECONDS = 50e-6
_WRITING_SECONDS = 2e-6
_BOARD_SECONDS = 0.1
_BYTE_SECONDS = 1e-6
_SEARCH_SECONDS, _FIRST_SEARCH_SECONDS = 0.2, 1.0


@dataclass(frozen=True)
class Effort:
    """A guess at how long some work takes.

    A search names its `thinker`. All that one thinker does runs in one interpreter, where it can
    keep what it remembers. While work `is_beside_play`, the page that asked goes on being used.
    Work that `gives_way` is no table's, so a server keeps it out of their queues.
    """

    seconds: float
    thinker: Hashable | None = None
    is_beside_play: bool = False
    gives_way: bool = False

    @staticmethod
    def to_play(board: str | None, steps: int = 0) -> "Effort":
        """To set a game up on a board, or with `None` on its own, and to play so many steps."""
        is_known = board is None or board in _built_in_boards()
        return Effort(steps * _STEP_SECONDS + (0 if is_known else _BOARD_SECONDS))

    @staticmethod
    def to_search(game: Game, thinker: Hashable | None) -> "Effort":
        """On a user's board a first search can take ten seconds, since it makes its tables. So
        those that have no thinker of their own share one."""
        if game.board_source in _built_in_boards():
            return Effort(_SEARCH_SECONDS, thinker, is_beside_play=True)
        return Effort(_FIRST_SEARCH_SECONDS, thinker or game.board_source, is_beside_play=True)

    @staticmethod
    def to_read(file: bytes | str) -> "Effort":
        """Any board or record of this length."""
        return Effort(_BOARD_SECONDS + len(file) * _BYTE_SECONDS)

    @staticmethod
    def to_write(record: Record) -> "Effort":
        return Effort(len(record.steps) * _WRITING_SECONDS)


class RunSlow(Protocol):
    """Gives `work(*given)`, or raises what that raises, or a `Refusal` if there is no room for it.

    The work may run in another process, or in this one on the very objects given. So it is a
    function of a module, all that goes in and out can be pickled, and it changes nothing given.
    """

    def __call__(
        self, effort: Effort, work: Callable[[*Arguments], T], /, *given: *Arguments
    ) -> Awaitable[T]: ...


def outcome_of(job: bytes) -> tuple[object, Exception | None]:
    """In a worker: what a pickled function gives for its arguments, or what it raises."""
    try:
        work, given = pickle.loads(job)
        return work(*given), None
    except Exception as failure:
        failure.add_note(f"In a worker:\n{traceback.format_exc()}")
        return None, failure


@cache
def _built_in_boards() -> set[str]:
    return {game.board_source() for game in GAMES.values()}
