"""Plays any game in its own notation, so that a test reads like a turn at the table."""

from collections.abc import Iterator
from random import Random

from tidebox import Game, Record, State
from tidebox.engine.dice import draw
from tidebox.engine.record import Step


def play(target: State | Record, *actions: str) -> None:
    """Apply actions such as `roll 4`. Where several seats may act, write `1: claim h3`."""
    for action in actions:
        target.apply(*Step.read(action, target.game))


def choices(state: State, seat: int | None = None) -> set[str]:
    """What a seat may do now."""
    return {state.describe(action) for action in state.legal_actions(seat)}


def odds(state: State) -> dict[str, float]:
    """What chance may do now, and how likely each outcome is."""
    return {state.describe(action): chance for action, chance in state.chance_outcomes()}


def random_step(state: State, whim: Random) -> Step:
    if state.is_chance:
        return Step(draw(state, whim), None)
    seat = whim.choice(state.actors)
    return Step(whim.choice(state.legal_actions(seat)), seat)


def random_play(game: Game, seed: int, most_steps: int) -> Iterator[Record]:
    """One growing record of random play, shown at the start and after every step."""
    whim = Random(seed)
    record = Record(game)
    yield record
    while not record.state.is_over and len(record.steps) < most_steps:
        record.apply(*random_step(record.state, whim))
        yield record


def replayed(game: Game, steps: list[Step]) -> Record:
    """A new record of these steps, such as the first part of another."""
    record = Record(game)
    for step in steps:
        record.apply(*step)
    return record
