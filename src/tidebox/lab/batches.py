"""A run is played in batches of games. This is all that a worker does."""

import pickle
import time
from dataclasses import dataclass, field

import tidebox
from tidebox.bots.selfplay import record_of
from tidebox.engine.errors import TideboxError
from tidebox.lab.game_loop import Counted, count_games
from tidebox.lab.own_measures import OwnMeasures, Reading, readings
from tidebox.lab.seats import seat_bot
from tidebox.lab.versions import Version


@dataclass(frozen=True)
class Job:
    """Every version plays each game's number on the same seed. `keep` is the games to record."""

    versions: list[Version]
    seed: int
    most_steps: int
    keep: frozenset[int] = frozenset()
    measures: OwnMeasures = field(default_factory=dict)


@dataclass(frozen=True)
class Batch:
    """Each version has its entry in `counted`, and in `own` each game's readings, if any."""

    numbers: range
    counted: list[Counted]
    own: list[list[list[Reading]]]
    seconds: float


def play_batch(job: Job, numbers: range) -> Batch:
    started = time.perf_counter()
    counted, own = [], []
    keep = frozenset(numbers) if job.measures else job.keep
    for version in job.versions:
        bots, study = seat_bot(version.players), version.study()
        games = count_games(version.setups, bots, study, job.seed, numbers, job.most_steps, keep)
        counted.append(games._replace(kept={n: s for n, s in games.kept.items() if n in job.keep}))
        records = ((n, record_of(version.setup(n), steps)) for n, steps in games.kept.items())
        own.append([readings(job.measures, *each) for each in records] if job.measures else [])
    return Batch(numbers, counted, own, time.perf_counter() - started)


def play_sent_batch(release: str, job: bytes, numbers: range) -> Batch:
    """As `play_batch`, in another process. The job stays packed until it is there."""
    if release != tidebox.__version__:
        raise TideboxError(f"A worker has Tidebox {tidebox.__version__}, but this is {release}.")
    try:
        unpacked = pickle.loads(job)
    except ImportError as cause:
        raise TideboxError(f"A worker lacks something that your code imports: {cause}.") from None
    return play_batch(unpacked, numbers)
