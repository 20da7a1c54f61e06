"""What a table needs of the place where games are saved."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from tidebox.table.log import Entry
from tidebox.table.messages.lobby import TableCard

MOST_UNFINISHED = 100
FINISHED_LISTED = 5


@dataclass(frozen=True)
class Header:
    """How a table began. `seats` is JSON, and `opening` is the record that its log goes on from."""

    id: str
    code: str
    host: str
    game: str
    seats: str
    opening: str


class Store(Protocol):
    """When a method returns, its change is saved for good. Each may raise `Refusal`."""

    async def add(
        self, header: Header, guests: Collection[str], log: Sequence[Entry], is_over: bool
    ) -> bool:
        """Add a table, unless its code is taken. A host may have `MOST_UNFINISHED`."""

    async def header(self, table_id: str, device: str | None) -> Header:
        """To a device that is no member, there is no such table."""

    async def find(self, code: str) -> str | None: ...

    async def delete(self, table_id: str) -> None: ...

    async def cards(self, device: str) -> list[TableCard]:
        """A device's unfinished games and then its last few finished ones, the latest first."""

    async def members(self, table_id: str) -> set[str]: ...

    async def add_member(self, table_id: str, device: str) -> None: ...

    async def remove_member(self, table_id: str, device: str) -> None: ...

    async def append(self, table_id: str, number: int, entry: Entry, is_over: bool) -> bool:
        """Add an entry, unless another writer has already made the one with this number."""

    async def entries(self, table_id: str, after: int) -> Sequence[Entry]: ...
