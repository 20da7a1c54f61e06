"""What the lab's commands share: their flags, the check of their files, and their progress."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tidebox.cli.progress import progress_bar
from tidebox.engine.errors import OptionError
from tidebox.lab.interrupts import stopping_like_ctrl_c
from tidebox.lab.output_files import check_writable

INTERRUPTED = 130

Seats = Annotated[
    str | None,
    typer.Option(
        metavar="BOT,BOT",
        help="Who plays each seat: 0 to 100, easy, normal, strong, random, or FILE.py:Class.",
        show_default="normal",
    ),
]
Values = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a value of the board, as gear.net=1."),
]
Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Seed = Annotated[int, typer.Option(metavar="S", help="The same seed plays the same games.")]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="How many processes play.", show_default="all cores")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask scheduler at this address.")
]
Csv = Annotated[
    str | None, typer.Option(metavar="FILE", help="Write a row for each game. - prints them.")
]
Report = Annotated[str | None, typer.Option(metavar="FILE", help="Write an HTML page with plots.")]
MostSteps = Annotated[
    int, typer.Option(metavar="N", help="Leave a game unfinished after this many actions.")
]


def bot_files(seats: str | None) -> list[str]:
    return [seat.rpartition(":")[0].strip() for seat in (seats or "").split(",")]


def check_outputs(outputs: list[str | None], inputs: list[str | None], as_json: bool) -> None:
    if outputs.count("-") + as_json > 1:
        raise OptionError("Only one thing can be printed. Write the others to files.")
    taken = {Path(path).expanduser().resolve() for path in inputs if path and os.path.exists(path)}
    for path in outputs:
        if path is not None and path != "-":
            check_writable(path)
            if (file := Path(path).expanduser().resolve()) in taken:
                raise OptionError(f"{path} is named twice, and would be overwritten.")
            taken.add(file)


def say_written(what: str, path: str) -> None:
    if path != "-":
        print(f"The {what} is in {path}.", file=sys.stderr)


@contextmanager
def playing() -> Iterator[Callable[[int, int], None]]:
    with stopping_like_ctrl_c(), progress_bar() as show:
        show("Starting", 0, None)
        yield lambda done, total: show("Playing", done, total)
