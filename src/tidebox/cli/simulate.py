"""`tidebox simulate` and `tidebox compare`. The lab's libraries load only when one is run."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tidebox import lab
from tidebox.bots.selfplay import MOST_STEPS
from tidebox.cli.flags import AsJson, BoardFile, GameName, Rules, read_rules
from tidebox.cli.lab_flags import (
    INTERRUPTED,
    Cluster,
    Csv,
    Games,
    MostSteps,
    Report,
    Seats,
    Seed,
    Values,
    Workers,
    bot_files,
    check_outputs,
    playing,
    say_written,
)
from tidebox.engine.errors import OptionError
from tidebox.engine.text import fold_key
from tidebox.lab.board_changes import entries_of
from tidebox.lab.output_files import writing
from tidebox.lab.sweeps import read_values

if TYPE_CHECKING:
    from tidebox.lab import Comparison, Simulation


def simulate(
    name: GameName,
    seats: Seats = None,
    games: Games = 1000,
    seed: Seed = 0,
    board: BoardFile = None,
    rules: Rules = None,
    values: Values = None,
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
    check_outputs(outputs, [board, *bot_files(seats)], as_json)
    with playing() as progress:
        result = lab.simulate(
            name,
            seats,
            games=games,
            seed=seed,
            board=board,
            rules=read_rules(rules),
            board_values=read_rules(values, "--set"),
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
    vs_values: Annotated[
        list[str] | None,
        typer.Option("--vs-set", metavar="KEY=VALUE", help="A value that it changes on the board."),
    ] = None,
    vs_seats: Annotated[
        str | None, typer.Option(metavar="BOT,BOT", help="The second version's seats.")
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME[=A,B,C]",
            help="Try a rule, a value of the board, board, seats or seat_0 at these values, or at "
            "all. Two sweeps make a grid.",
        ),
    ] = None,
    seats: Seats = None,
    games: Games = 1000,
    seed: Seed = 0,
    board: BoardFile = None,
    rules: Rules = None,
    values: Values = None,
    report: Report = None,
    as_json: AsJson = False,
    csv: Csv = None,
    most_steps: MostSteps = MOST_STEPS,
    workers: Workers = None,
    cluster: Cluster = None,
) -> None:
    """Play two versions, or sweep one or two settings, and say which differences are real."""
    versus = read_rules(vs_rules, "--vs-rule")
    versus |= {f"board.{key}": value for key, value in read_rules(vs_values, "--vs-set").items()}
    versus |= {key: value for key, value in (("board", vs_board), ("seats", vs_seats)) if value}
    if bool(versus) == bool(sweep):
        raise OptionError(
            "Say what to compare: either --vs-board, --vs-rule, --vs-set or --vs-seats, "
            "or else --sweep."
        )
    sweeps = dict(map(_read_sweep, sweep or ()))
    if len(sweeps) < len(sweep or ()):
        raise OptionError("--sweep names one setting twice. List its values in one: NAME=A,B,C.")
    swept = [str(value) for listed in sweeps.values() for value in listed or ()]
    inputs = [board, vs_board, *swept, *bot_files(seats), *bot_files(vs_seats)]
    inputs += [file for value in swept for file in bot_files(value)]
    check_outputs([report, csv], inputs, as_json)
    with playing() as progress:
        result = lab.compare(
            name,
            seats,
            versus=versus or None,
            sweep=sweeps or None,
            games=games,
            seed=seed,
            board=board,
            rules=read_rules(rules),
            board_values=read_rules(values, "--set"),
            workers=workers,
            cluster=cluster,
            csv=csv,
            most_steps=most_steps,
            progress=progress,
        )
    _print(result, as_json, [report, csv])
    _finish(result, report)


def _read_sweep(sweep: str) -> tuple[str, list[object] | None]:
    name, equals, listed = sweep.partition("=")
    values = read_values(listed) if equals else None
    if values and fold_key(name) in ("seats", "colours"):
        values = [",".join(entries_of(str(value))) for value in values]
    return name, values


def _print(result: "Simulation | Comparison", as_json: bool, outputs: list[str | None]) -> None:
    if as_json:
        print(json.dumps(result.as_json()))
    elif "-" not in outputs:
        from tidebox.lab.terminal import show

        show(result._page())


def _finish(result: "Simulation | Comparison", report: str | None) -> None:
    if report is not None:
        result.write_report(report)
        say_written("report", report)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)
