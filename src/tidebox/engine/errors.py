"""The errors that bad input raises. Each message names the cause."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Literal, Self

FileFault = Literal[
    "file-too-large",
    "file-not-text",
    "file-picture",
    "file-empty",
    "file-newer",
    "file-line",
    "not-a-record",
    "record-action",
    "board-value",
    "board-number",
    "board-count",
    "board-unknown",
    "board-missing",
    "board-twice",
    "board-overlap",
]


class TideboxError(ValueError):
    """The base of every error that Tidebox raises for bad input. Public: its message."""

    code: FileFault | None = None
    values: Mapping[str, str | int] = MappingProxyType({})

    def coded(self, code: FileFault, **values: str | int) -> Self:
        """Name a file's fault, so that a page can say it in its own language."""
        self.code, self.values = code, values
        return self


class IllegalAction(TideboxError):
    """The action is not allowed now. The state is unchanged."""


class UnreadableAction(TideboxError):
    """The text is not an action in this game's notation."""


class OptionError(TideboxError):
    """The game, an option or its value does not exist."""


class BoardError(TideboxError):
    """The board file cannot be read, or no game on it could be won."""


class RecordError(TideboxError):
    """The record cannot be read or replayed."""


def quoted(value: object) -> str:
    """Show a user's value in a message, cut to a length that can be read."""
    if isinstance(value, dict | list | tuple):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the right one, or lists a few to pick from."""
    import difflib  # Only a failure needs it, and `import tidebox` should stay quick.

    words = list(known)
    close = difflib.get_close_matches(word[:80], words, n=1)
    if close:
        return f" Did you mean {close[0]!r}?"
    return f" Choose from: {', '.join(words)}." if 0 < len(words) <= 12 else ""
