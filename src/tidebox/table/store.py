"""What a table needs of the place where games are saved."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from tidebox.table.log import Entry
from tidebox.table.refusal import Refusal

MOST_UNFINISHED = 100


@dataclass(frozen=True)
class Header:
    """How a table began. `seats` is JSON, and `opening` is the record that its log goes on from."""

    id: str
    code: str
    host: str
    game: str
    seats: str
    opening: str


@dataclass(frozen=True)
class Round:
    """A table and its rematches are one group, which is named after the first of them."""

    group: str
    number: int


@dataclass(frozen=True)
class Summary:
    """What a log has come to, so that no list needs to read it. `winners` waits for the end."""

    host: str
    fingerprint: str
    winners: tuple[int, ...] | None


@dataclass(frozen=True)
class Card:
    """`played_at` is the time of the newest entry, or of the first summary with `winners`."""

    id: str
    game: str
    seats: str
    round: Round
    summary: Summary
    played_at: float

    @property
    def is_over(self) -> bool:
        return self.summary.winners is not None


@dataclass(frozen=True)
class KeptBoard:
    """A board file. Its `game` and `name` are those in its text, so that no list reads it."""

    id: str
    game: str
    name: str
    text: str

    @property
    def has_own_id(self) -> bool:
        """As opposed to the name of a board that comes with the game."""
        return re.fullmatch("[0-9a-f]{16}", self.id) is not None


def too_many_games() -> Refusal:
    message = f"Finish or delete one of {MOST_UNFINISHED} games first."
    return Refusal("too-many", message, "too-many-games", most=MOST_UNFINISHED)


class Store(Protocol):
    """When a method returns, its change is saved for good. Each may raise `Refusal`.

    A `device` sees the tables of which it is a member and its own boards. `None` sees them all.
    """

    async def add(
        self,
        header: Header,
        round: Round,
        summary: Summary,
        guests: Collection[str],
        log: Sequence[Entry],
    ) -> bool:
        """Add a table, unless its code or its round is taken. A host may have `MOST_UNFINISHED`."""

    async def header(self, table_id: str, device: str | None) -> Header: ...

    async def delete(self, table_id: str) -> None:
        """`find` and `latest` go on knowing the table, until its whole group is deleted."""

    async def find(self, code: str) -> str | None: ...

    async def latest(self, table_id: str) -> Card | None:
        """The highest round in a table's group."""

    async def card(self, table_id: str) -> Card: ...

    async def cards(self, device: str | None, start: int, most: int) -> tuple[list[Card], int]:
        """Some of a device's tables, and how many it has. The unfinished come first, and then
        the latest. A damaged one is listed too, so that it can be deleted.
        """

    async def with_fingerprint(self, device: str | None, fingerprint: str) -> Card | None: ...

    async def members(self, table_id: str) -> set[str]: ...

    async def add_member(self, table_id: str, device: str) -> None: ...

    async def remove_member(self, table_id: str, device: str) -> None: ...

    async def append(
        self, table_id: str, number: int, entry: Entry, summary: Summary | None = None
    ) -> bool:
        """Add an entry, unless another writer has already made the one with this number.

        One that changes the table's summary brings the new one: both are saved, or neither.
        """

    async def entries(self, table_id: str, after: int) -> Sequence[Entry]: ...

    async def board_names(self, game: str, device: str | None, most: int) -> dict[str, str]:
        """By id, of the boards that were kept last."""

    async def board(self, board_id: str, device: str | None) -> KeptBoard | None: ...

    async def keep_board(self, board: KeptBoard, device: str, most: int) -> bool:
        """Replace the one with its id, which stays its device's, or add it if `device` has room."""

    async def delete_board(self, board_id: str) -> None: ...
