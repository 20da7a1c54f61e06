"""A run is played in batches of games. This is all that a worker does."""

import pickle
import time
from dataclasses import dataclass

import tidebox
from tidebox.engine.errors import TideboxError
from tidebox.lab.game_loop import Counted, count_games
from tidebox.lab.seats import seat_bot
from tidebox.lab.versions import Version


@dataclass(frozen=True)
class Job:
    """Every version plays each game's number on the same seed. `keep` is the games to record."""

    versions: list[Version]
    seed: int
    most_steps: int
    keep: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Batch:
    numbers: range
    counted: list[Counted]
    seconds: float


def play_batch(job: Job, numbers: range) -> Batch:
    started = time.perf_counter()
    counted = [
        count_games(
            version.setups,
            seat_bot(version.players),
            version.study(),
            job.seed,
            numbers,
            job.most_steps,
            job.keep,
        )
        for version in job.versions
    ]
    return Batch(numbers, counted, time.perf_counter() - started)


def play_sent_batch(release: str, job: bytes, numbers: range) -> Batch:
    """As `play_batch`, in another process. The job stays packed until it is there."""
    if release != tidebox.__version__:
        raise TideboxError(f"A worker has Tidebox {tidebox.__version__}, but this is {release}.")
    try:
        unpacked = pickle.loads(job)
    except ImportError as cause:
        raise TideboxError(f"A worker lacks something that a bot imports: {cause}.") from None
    return play_batch(unpacked, numbers)
