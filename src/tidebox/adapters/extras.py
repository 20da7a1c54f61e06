"""Says which extra to install when an adapter's library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as cause:
        raise ModuleNotFoundError(
            f"This adapter needs {cause.name}, which comes with Tidebox's {extra} extra: "
            f'pip install "tidebox[{extra}]"',
            name=cause.name,
        ) from None
