"""A progress bar on standard error, shown only to a person at a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int | None], None]]:
    """Gives a function to call with what is being done, how much is done, and of how much."""
    from rich import progress  # Slow to import, and most commands need none.
    from rich.console import Console

    console = Console(stderr=True)
    columns = "{task.description}", progress.BarColumn(), "{task.completed:,}"
    with progress.Progress(
        *columns,
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda doing, done, total: bar.update(
            task, description=doing, completed=done, total=total
        )
