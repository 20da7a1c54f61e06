"""The lab's public functions."""

from collections.abc import Iterable, Mapping

from tidebox.bots.selfplay import MOST_STEPS
from tidebox.engine.errors import OptionError
from tidebox.engine.files import FilePath
from tidebox.lab import sweeps, versions
from tidebox.lab.arguments import (
    Seats,
    game_numbers,
    read_seed,
    read_settings,
    read_steps,
    read_workers,
    whole,
)
from tidebox.lab.batches import Job
from tidebox.lab.own_measures import OwnMeasures, read_measures
from tidebox.lab.results import Comparison, Simulation
from tidebox.lab.runs import Progress, Run


def simulate(
    name: str,
    seats: Seats = None,
    *,
    games: int = 1000,
    seed: int = 0,
    board: FilePath | None = None,
    rules: Mapping[str, object] | None = None,
    board_values: Mapping[str, object] | None = None,
    measures: OwnMeasures | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    csv: FilePath | None = None,
    records: Iterable[int] = (),
    start: int = 1,
    most_steps: int = MOST_STEPS,
    progress: Progress | None = None,
) -> Simulation:
    """Play bots against each other, and measure the games.

    Each of `seats` is a level, or your own `tidebox.Bot`. `rules` are options as `tidebox.load`
    takes them, and `board_values` change the board by keys such as `gear.net`. Games are numbered
    from `start`, and those listed in `records` are kept. Ctrl-C, or the loss of a cluster's
    scheduler, ends the run early, with `interrupted` set.
    """
    numbers = game_numbers(start, games)
    keep = frozenset(whole("A game to record", n, numbers[0], numbers[-1]) for n in records)
    version = versions.read_version(name, read_settings(name, seats, board, rules, board_values))
    run = Run(
        Job([version], read_seed(seed), read_steps(most_steps), keep, read_measures(measures)),
        numbers,
    )
    run.play(read_workers(workers, cluster), cluster, csv, progress)
    return Simulation(run, run.tallies[0])


def compare(
    name: str,
    seats: Seats = None,
    *,
    versus: Mapping[str, object] | None = None,
    sweep: str | Iterable[str] | Mapping[str, Iterable[object] | None] | None = None,
    values: Iterable[object] | None = None,
    games: int = 1000,
    seed: int = 0,
    board: FilePath | None = None,
    rules: Mapping[str, object] | None = None,
    board_values: Mapping[str, object] | None = None,
    measures: OwnMeasures | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    csv: FilePath | None = None,
    most_steps: int = MOST_STEPS,
    progress: Progress | None = None,
) -> Comparison:
    """Play several versions of a game on the same seeds, and find which differences are real.

    Either `versus` holds what a second version changes (`board`, `seats`, a seat, an option or a
    value of the board), or `sweep` names one of those to try at each of `values`: by default, at
    every value that it has. For a grid, `sweep` lists two names, or gives each its values.
    """
    base = read_settings(name, seats, board, rules, board_values)
    if (versus is None) == (sweep is None) or (values is not None and not isinstance(sweep, str)):
        raise OptionError("Give either versus, or sweep with its values.")
    if sweep is None:
        compared = sweeps.against(name, base, versions.folded(versus or {}))
    else:
        names = sweep if isinstance(sweep, Iterable) and not isinstance(sweep, str) else [sweep]
        swept = sweep if isinstance(sweep, Mapping) else dict.fromkeys(names, values)
        compared = sweeps.sweep(name, base, swept)
    own = read_measures(measures)
    job = Job(compared.versions, read_seed(seed), read_steps(most_steps), measures=own)
    run = Run(job, game_numbers(1, games), compared.baseline)
    run.play(read_workers(workers, cluster), cluster, csv, progress)
    return Comparison(run, compared)
