"""`tidebox simulate` and `tidebox compare`. The lab's libraries load only when one is run."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tidebox import lab
from tidebox.bots.selfplay import MOST_STEPS
from tidebox.cli.flags import AsJson, BoardFile, GameName, Rules, read_rules
from tidebox.cli.progress import progress_bar
from tidebox.engine.errors import OptionError
from tidebox.lab.interrupts import stopping_like_ctrl_c
from tidebox.lab.output_files import check_writable, writing

if TYPE_CHECKING:
    from tidebox.lab import Comparison, Simulation

INTERRUPTED = 130

Seats = Annotated[
    str | None,
    typer.Option(
        metavar="BOT,BOT",
        help="Who plays each seat: random, easy, normal, strong, or your own FILE.py:Class.",
        show_default="normal",
    ),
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


def simulate(
    name: GameName,
    seats: Seats = None,
    games: Games = 1000,
    seed: Seed = 0,
    board: BoardFile = None,
    rules: Rules = None,
    report: Report = None,
    as_json: AsJson = False,
    csv: Csv = None,
    record: Annotated[
        tuple[int, str] | None,
        typer.Option(metavar="N FILE", help="Write game number N as a record, to watch or replay."),
    ] = None,
    start: Annotated[int, typer.Option(metavar="N", help="The number of the first game.")] = 1,
    most_steps: MostSteps = MOST_STEPS,
    workers: Workers = None,
    cluster: Cluster = None,
) -> None:
    """Play bots against each other: is it fair, how long does it last, and does skill matter?"""
    outputs = [report, csv, record[1] if record else None]
    _check_outputs(outputs, [board, *_bot_files(seats)], as_json)
    with _progress() as progress:
        result = lab.simulate(
            name,
            seats,
            games=games,
            seed=seed,
            board=board,
            rules=read_rules(rules),
            workers=workers,
            cluster=cluster,
            csv=csv,
            records=record[:1] if record else (),
            start=start,
            most_steps=most_steps,
            progress=progress,
        )
    _print(result, as_json, outputs)
    if record and record[0] in result.records:
        with writing(record[1]) as file:
            file.write(result.records[record[0]].as_text())
    elif record:
        print(f"Game {record[0]} was not reached, so there is no record of it.", file=sys.stderr)
    _finish(result, report)


def compare(
    name: GameName,
    vs_board: Annotated[
        str | None, typer.Option(metavar="FILE", help="The second version's board.")
    ] = None,
    vs_rules: Annotated[
        list[str] | None,
        typer.Option("--vs-rule", metavar="NAME=VALUE", help="A rule that the second one changes."),
    ] = None,
    vs_seats: Annotated[
        str | None, typer.Option(metavar="BOT,BOT", help="The second version's seats.")
    ] = None,
    sweep: Annotated[
        str | None,
        typer.Option(metavar="NAME[=A,B,C]", help="Try one option at these values, or at all."),
    ] = None,
    seats: Seats = None,
    games: Games = 1000,
    seed: Seed = 0,
    board: BoardFile = None,
    rules: Rules = None,
    report: Report = None,
    as_json: AsJson = False,
    csv: Csv = None,
    most_steps: MostSteps = MOST_STEPS,
    workers: Workers = None,
    cluster: Cluster = None,
) -> None:
    """Play two boards or rule sets, or sweep one option, and say which differences are real."""
    versus = read_rules(vs_rules, "--vs-rule")
    versus |= {key: value for key, value in (("board", vs_board), ("seats", vs_seats)) if value}
    if bool(versus) == bool(sweep):
        raise OptionError(
            "Say what to compare: either --vs-board, --vs-rule or --vs-seats, or else --sweep."
        )
    option, equals, listed = (sweep or "").partition("=")
    values = [value.strip() for value in listed.split(",")] if equals else None
    inputs = [board, vs_board, *(values or ()), *_bot_files(seats), *_bot_files(vs_seats)]
    _check_outputs([report, csv], inputs, as_json)
    with _progress() as progress:
        result = lab.compare(
            name,
            seats,
            versus=versus or None,
            sweep=option if sweep else None,
            values=values,
            games=games,
            seed=seed,
            board=board,
            rules=read_rules(rules),
            workers=workers,
            cluster=cluster,
            csv=csv,
            most_steps=most_steps,
            progress=progress,
        )
    _print(result, as_json, [report, csv])
    _finish(result, report)


def _bot_files(seats: str | None) -> list[str]:
    return [seat.rpartition(":")[0].strip() for seat in (seats or "").split(",")]


def _check_outputs(outputs: list[str | None], inputs: list[str | None], as_json: bool) -> None:
    if outputs.count("-") + as_json > 1:
        raise OptionError("Only one thing can be printed. Write the others to files.")
    taken = {Path(path).expanduser().resolve() for path in inputs if path and os.path.exists(path)}
    for path in outputs:
        if path is not None and path != "-":
            check_writable(path)
            if (file := Path(path).expanduser().resolve()) in taken:
                raise OptionError(f"{path} is named twice, and would be overwritten.")
            taken.add(file)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    with stopping_like_ctrl_c(), progress_bar() as show:
        show("Starting", 0, None)
        yield lambda done, total: show("Playing", done, total)


def _print(result: "Simulation | Comparison", as_json: bool, outputs: list[str | None]) -> None:
    if as_json:
        print(json.dumps(result.as_json()))
    elif "-" not in outputs:
        from tidebox.lab.terminal import show

        show(result._page())


def _finish(result: "Simulation | Comparison", report: str | None) -> None:
    if report is not None:
        result.write_report(report)
        if report != "-":
            print(f"The report is in {report}.", file=sys.stderr)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)
