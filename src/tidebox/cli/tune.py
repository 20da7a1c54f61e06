"""`tidebox tune`. The lab's libraries load only when it is run."""

import json
import sys
from typing import Annotated

import typer

from tidebox import lab
from tidebox.bots.selfplay import MOST_STEPS
from tidebox.cli.flags import AsJson, BoardFile, GameName, Rules, read_rules
from tidebox.cli.lab_flags import (
    INTERRUPTED,
    Cluster,
    MostSteps,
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
from tidebox.lab.board_changes import plain_keys
from tidebox.lab.interrupts import uninterrupted

MISSED = 1


def tune(
    name: GameName,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY[=A..B]",
            help="A rule, a value of the board or a seat's level that may change, such as "
            "gear.net, dice or seat_0. It repeats.",
        ),
    ] = None,
    targets: Annotated[
        list[str] | None,
        typer.Option(
            "--target",
            metavar="MEASURE=VALUE",
            help="Such as team_wins=70, minutes=10..15 or seats=fair. It repeats.",
        ),
    ] = None,
    out: Annotated[str | None, typer.Option(metavar="FILE", help="Write the tuned board.")] = None,
    seats: Seats = None,
    games: Annotated[
        int, typer.Option(metavar="N", help="How many fresh games check the answer.")
    ] = 3000,
    budget: Annotated[
        int | None,
        typer.Option(metavar="N", help="How many the search plays.", show_default="10 x games"),
    ] = None,
    seed: Seed = 0,
    board: BoardFile = None,
    rules: Rules = None,
    values: Values = None,
    report: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write the check as an HTML page.")
    ] = None,
    as_json: AsJson = False,
    most_steps: MostSteps = MOST_STEPS,
    workers: Workers = None,
    cluster: Cluster = None,
) -> None:
    """Find the smallest change that meets your targets. It exits with 1 if they are not met."""
    if not vary or not targets:
        keys = ", ".join(key for key in plain_keys(name) if "." not in key)
        raise OptionError(
            "Say what may change with --vary KEY, and what you want with --target MEASURE=VALUE, "
            f"such as minutes=10. A key is a rule, or is in the board's {keys}."
        )
    if any(sign in target for target in targets for sign in "<>"):
        raise OptionError(
            "Give a limit as a range: turns=..20 is at most, and turns=20.. at least."
        )
    check_outputs([out, report], [board, *bot_files(seats)], as_json)
    with playing() as progress:
        result = lab.tune(
            name,
            seats,
            vary=vary,
            targets=read_rules(targets, "--target"),
            games=games,
            budget=budget,
            seed=seed,
            board=board,
            rules=read_rules(rules),
            board_values=read_rules(values, "--set"),
            workers=workers,
            cluster=cluster,
            most_steps=most_steps,
            progress=progress,
            news=lambda line: print(line, file=sys.stderr),
        )
    with uninterrupted():
        if "-" not in (out, report):
            print(json.dumps(result.as_json()) if as_json else result)
        # With nothing found, an older answer in that file is worth more.
        if out is not None and result.measures:
            result.write_board(out)
            say_written("board", out)
    if result.interrupted:
        if report is not None:
            print("The check was not finished, so there is no report.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)
    if report is not None:
        result.write_report(report)
        say_written("report", report)
    raise typer.Exit(0 if result.met else MISSED)
