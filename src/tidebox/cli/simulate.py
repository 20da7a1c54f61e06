"""`tidebox simulate`."""

import json
from typing import Annotated

import typer

from tidebox.bots.levels import read_level
from tidebox.cli.flags import AsJson, BoardFile, GameName, Rules, read_rules
from tidebox.cli.progress import progress_bar
from tidebox.engine.errors import OptionError
from tidebox.lab.estimates import percentage
from tidebox.lab.simulation import Tally, play_run
from tidebox.library import load_with


def simulate(
    name: GameName,
    seats: Annotated[
        str, typer.Option(help="A level for each seat: random, easy, normal or strong.")
    ] = "normal,normal",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    board: BoardFile = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other. The start goes round the table."""
    levels = [read_level(level) for level in seats.split(",")]
    options = read_rules(rules)
    if "first" in options:
        raise OptionError("first cannot be set, since the start goes round the table.")
    game = load_with(name, board, {"players": len(levels), **options})
    tally = Tally([0] * len(levels))
    with progress_bar() as show:
        for record in play_run(game, levels, games, seed):
            tally.add(record)
            show("Playing", tally.games, games)
    if as_json:
        print(json.dumps({"game": game.name, "seats": levels, "seed": seed, **vars(tally)}))
        return
    print(f"{game.name}: {tally.games} games, {tally.unfinished} unfinished")
    if finished := tally.games - tally.unfinished:
        for seat, (level, wins) in enumerate(zip(levels, tally.wins, strict=True)):
            share, low, high = percentage(wins, finished)
            print(f"seat {seat}  {level:<7}{wins:>8} wins {share:5.1f}% [{low:.1f}, {high:.1f}]")
        print("Shares are of the finished games, with 95% intervals.")
