"""Why a request was turned down."""

from typing import Literal

from tidebox.table.log import MOST_ENTRIES

Reason = Literal[
    "malformed",
    "illegal",
    "stale",
    "paused",
    "not-yours",
    "not-saved",
    "no-table",
    "damaged",
    "taken",
    "locked",
    "no-code",
    "too-early",
    "too-fast",
    "too-many",
    "bad-record",
    "bad-board",
]


class Refusal(Exception):
    """A request that changed nothing. The page words `reason`; the message gives the details."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(reason, message)
        self.reason: Reason = reason

    def __str__(self) -> str:
        return str(self.args[1])


def no_table() -> Refusal:
    return Refusal("no-table", "There is no such game. It may have been deleted.")


def too_many_steps() -> Refusal:
    return Refusal("too-many", f"A game may have at most {MOST_ENTRIES} steps.")
