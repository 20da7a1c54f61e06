"""The loop over the games of a batch. Compiled, it calls no Python while all seats are random."""

from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.bots.rollout import roll_out
from tidebox.bots.selfplay import Recorder, play_on
from tidebox.engine.bot import MakeBot
from tidebox.engine.dice import seeded
from tidebox.engine.errors import TideboxError
from tidebox.engine.game import Game
from tidebox.engine.measures import Study, Watcher
from tidebox.engine.record import Step


class Counted(NamedTuple):
    """`rows` holds a study's row for each game, as 64-bit numbers; `kept`, the steps of some."""

    rows: bytes
    heat: list[int]
    kept: dict[int, list[Step]]


def count_games(
    setups: list[Game],
    seat_bot: MakeBot | None,
    study: Study,
    seed: int,
    numbers: range,
    most_steps: i64,
    keep: frozenset[int],
) -> Counted:
    """Play the numbered games, at random if there are no bots. They take turns at the setups.

    A game depends on the seed and its own number alone, so any worker may play it.
    """
    run = seeded(seed)
    rows = vec[i64]()
    kept: dict[int, list[Step]] = {}
    for number in range(numbers.start, numbers.stop):
        state = setups[(number - 1) % len(setups)].start()
        study.begin(state)
        watcher: Watcher = study
        if keep and number in keep:
            watcher = recorder = Recorder(study)
            kept[number] = recorder.steps
        if seat_bot is None:
            steps = roll_out(state, run.branch(number), most_steps, watcher)
        else:
            try:
                steps = play_on(state, run.branch(number), most_steps, watcher, seat_bot)
            except TideboxError as error:
                raise type(error)(f"Game {number}: {error}") from error.__cause__
        rows = study.conclude(state, steps, rows)
    return Counted(bytes(memoryview(rows)), list(study.heat), kept)
