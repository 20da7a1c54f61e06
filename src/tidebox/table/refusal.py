"""Why a request was turned down."""

from typing import Literal

from tidebox.engine.errors import FileFault, TideboxError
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
# What a page says in place of a reason's own sentence.
Detail = Literal[
    "host-only",
    "spectator",
    "hints-off",
    "wrong-key",
    "not-over",
    "needs-server",
    "not-saved-games",
    "store-full",
    "no-board",
    "too-many-boards",
    "too-many-games",
    "too-many-steps",
    "too-many-pages",
    "too-many-devices",
    "no-bot",
    "bot-cannot-play",
    "bot-missing",
    "bot-failed",
]
Code = Reason | Detail | FileFault


class Refusal(Exception):
    """A request that changed nothing. A script reads `reason` and the English message. A page
    words `code`, with `values`, in its own language.
    """

    def __init__(
        self, reason: Reason, message: str, code: Code | None = None, **values: str | int
    ) -> None:
        super().__init__(reason, message)
        self.reason: Reason = reason
        self.code: Code = code or reason
        self.values = values

    def __str__(self) -> str:
        return str(self.args[1])


def bad_file(reason: Literal["bad-record", "bad-board"], cause: TideboxError) -> Refusal:
    return Refusal(reason, str(cause), cause.code, **cause.values)


def no_table() -> Refusal:
    """Also for a game that is another's, so that a stranger learns nothing of it."""
    return Refusal("no-table", "There is no such game for this device.")


def too_many_steps() -> Refusal:
    message = f"A game may have at most {MOST_ENTRIES} steps."
    return Refusal("too-many", message, "too-many-steps", most=MOST_ENTRIES)
