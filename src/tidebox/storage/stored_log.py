"""A log as the database gives it, which is quick to send to a worker and is parsed there."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from tidebox.table.log import ENTRY, Entry
from tidebox.table.refusal import Refusal


class StoredLog(Sequence[Entry]):
    """Each line of a page is an entry's number, a space and its JSON. SQL promises no order."""

    def __init__(self, pages: Sequence[str], numbers: range) -> None:
        self._pages = pages
        self._numbers = numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        return self._entries[index]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)

    @cached_property
    def _entries(self) -> list[Entry]:
        try:
            lines = dict(line.split(" ", 1) for page in self._pages for line in page.split("\n"))
            return [ENTRY.validate_json(lines[str(number)]) for number in self._numbers]
        except (ValueError, KeyError):
            raise Refusal("damaged", "This game cannot be opened: its log is unreadable.") from None
