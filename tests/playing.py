"""Plays any game in its own notation, so that a test reads like a turn at the table."""

from collections.abc import Iterator, Sequence
from random import Random

from tidebox import Game, Record, State
from tidebox.bots.levels import make_bot
from tidebox.bots.selfplay import MOST_STEPS, Recorder, play_on, record_of
from tidebox.engine.bot import Level, MakeBot
from tidebox.engine.dice import draw, seeded
from tidebox.engine.measures import Watcher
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


def seating(levels: Sequence[Level]) -> MakeBot:
    """Makes each seat's bot, of the level listed for it."""
    return lambda game, seat, rng: make_bot(game, seat, rng, levels[seat])


def play_out(
    game: Game, seed: int | str, most_steps: int = MOST_STEPS, seat_bot: MakeBot | None = None
) -> Record:
    """A game between bots, `normal` unless said. One that reaches `most_steps` is unfinished."""
    recorder, usual = Recorder(Watcher()), seating(["normal"] * game.players)
    play_on(game.start(), seeded(seed), most_steps, recorder, seat_bot or usual)
    return record_of(game, recorder.steps)
