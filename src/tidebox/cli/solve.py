"""`tidebox solve`."""

import json
from collections.abc import Iterator
from itertools import islice
from math import isfinite
from pathlib import Path
from typing import Annotated

import typer

from tidebox.bots.solver import Solution
from tidebox.cli.flags import AsJson, BoardFile, GameName, Rules, read_rules
from tidebox.cli.progress import progress_bar
from tidebox.engine.errors import OptionError
from tidebox.engine.evaluation import after
from tidebox.engine.game import State
from tidebox.games import find_game
from tidebox.library import load_with, read_record

_MOST_CHOICES_SHOWN = 12


def solve(
    name: GameName,
    board: BoardFile = None,
    rules: Rules = None,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Start where this record stops, on its board and rules."),
    ] = None,
    played: Annotated[
        str, typer.Option("--after", metavar="ACTIONS", help="Play these first: 'roll 2, move b'.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Work out the exact chance of winning, and the best moves, on a small board."""
    if record and (board or rules):
        raise OptionError("A record brings its own board and rules: leave out --board and --rule.")
    if record:
        state = read_record(record).state
        if find_game(state.game.name) is not find_game(name):
            raise OptionError(f"{record} is a record of {state.game.name}, not of {name}.")
    else:
        state = load_with(name, board, read_rules(rules)).start()
    for action in filter(str.strip, played.split(",")):
        state.apply(state.parse(action))
    with progress_bar() as show:
        solution = Solution(state.game, show)
    print(json.dumps(_as_data(solution, state)) if as_json else "\n".join(_lines(solution, state)))


def _next_choices(state: State, way: tuple[str, ...] = ()) -> Iterator[tuple[str, State]]:
    """The positions with a choice that chance alone can lead to, each with the way there."""
    if state.actors:
        yield ", ".join(way), state
    # Chance can go on for ever, as when a roll does nothing; so long a way tells nothing new.
    elif len(way) < 64:
        results = {action: after(state, action) for action, _ in state.chance_outcomes()}
        has_choice = any(result.actors for result in results.values())
        for action, result in results.items():
            if result.actors or not has_choice:
                yield from _next_choices(result, (*way, state.describe(action)))


def _as_data(solution: Solution, state: State) -> dict[str, object]:
    def finite(turns: float) -> float | None:
        return turns if isfinite(turns) else None

    return {
        "game": state.game.name,
        "states": solution.states,
        "chances": [solution.chance(state, seat) for seat in range(state.game.players)],
        "turns": finite(solution.turns(state)),
        "choices": [
            {
                "after": way,
                "seat": choice.actors[0],
                "moves": [
                    {"action": choice.describe(action), "chance": chance, "turns": finite(turns)}
                    for action, chance, turns in solution.moves(choice)
                ],
            }
            for way, choice in islice(_next_choices(state), _MOST_CHOICES_SHOWN)
        ],
    }


def _lines(solution: Solution, state: State) -> Iterator[str]:
    colours = state.game.chosen.colours
    yield f"{state.game.name}: {solution.states:,} positions solved. With perfect play:"
    for seat, colour in enumerate(colours):
        yield f"  {colour} wins {solution.chance(state, seat):.6%}"
    yield f"  {solution.turns(state):.2f} more turns on average"
    choices = list(islice(_next_choices(state), _MOST_CHOICES_SHOWN + 1))
    for way, choice in choices[:_MOST_CHOICES_SHOWN]:
        yield ""
        yield f"{f'After {way}' if way else 'Now'}, for {colours[choice.actors[0]]}:"
        moves = solution.moves(choice)
        width = max(len(choice.describe(move.action)) for move in moves)
        for rank, (action, chance, turns) in enumerate(moves):
            line = f"  {choice.describe(action):<{width}}  {chance:11.6%}  {turns:6.2f} turns"
            yield line if rank else f"{line}  best"
    if len(choices) > _MOST_CHOICES_SHOWN:
        yield "\nThere are more. To see another position, give its actions with --after."
