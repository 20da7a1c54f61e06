"""`tidebox ladder`. The lab's libraries load only when it is run."""

import json
from typing import Annotated

import typer

from tidebox import lab
from tidebox.bots.selfplay import MOST_STEPS
from tidebox.cli.flags import AsJson, BoardFile, GameName, Rules, read_rules
from tidebox.cli.lab_flags import INTERRUPTED, Cluster, MostSteps, Seed, Values, Workers, playing


def ladder(
    name: GameName,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="BOT,BOT,BOT",
            help="The bots to rate: 0 to 100, easy, normal, strong, random, or FILE.py:Class.",
            show_default="easy,normal,strong",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", help="How many deals each pair plays, both ways round.")
    ] = 200,
    seed: Seed = 0,
    board: BoardFile = None,
    rules: Rules = None,
    values: Values = None,
    as_json: AsJson = False,
    most_steps: MostSteps = MOST_STEPS,
    workers: Workers = None,
    cluster: Cluster = None,
) -> None:
    """Play everyone against everyone: how do the bots rate, and how much of the game is skill?"""
    with playing() as progress:
        result = lab.ladder(
            name,
            seats,
            games=games,
            seed=seed,
            board=board,
            rules=read_rules(rules),
            board_values=read_rules(values, "--set"),
            workers=workers,
            cluster=cluster,
            most_steps=most_steps,
            progress=progress,
        )
    print(json.dumps(result.as_json()) if as_json else result)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)
