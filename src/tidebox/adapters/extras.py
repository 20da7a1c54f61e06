"""Says which extra to install when an adapter's library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from tidebox.engine.commands import install_command


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as cause:
        raise ModuleNotFoundError(
            f"This adapter needs {cause.name}, which comes with Tidebox's {extra} extra: "
            f"{install_command(extra)}",
            name=cause.name,
        ) from None
