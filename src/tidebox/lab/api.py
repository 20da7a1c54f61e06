"""The lab's public functions."""

from collections.abc import Iterable, Mapping, Sequence

from tidebox.bots.selfplay import MOST_STEPS
from tidebox.engine.errors import OptionError, quoted
from tidebox.engine.files import FilePath
from tidebox.engine.options import read_number
from tidebox.lab import versions
from tidebox.lab.batches import Job
from tidebox.lab.results import Comparison, Simulation
from tidebox.lab.runs import Progress, Run
from tidebox.lab.seats import SeatSpec

MOST_GAMES = 10**9
MOST_WORKERS = 1024
LONGEST_GAME = 1_000_000
Seats = SeatSpec | Sequence[SeatSpec] | None


def simulate(
    name: str,
    seats: Seats = None,
    *,
    games: int = 1000,
    seed: int = 0,
    board: FilePath | None = None,
    rules: Mapping[str, object] | None = None,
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
    takes them. Games are numbered from `start`, and those listed in `records` are kept. Ctrl-C,
    or the loss of a cluster's scheduler, ends the run early, with `interrupted` set.
    """
    numbers = _numbers(start, games)
    keep = frozenset(_whole("A game to record", n, numbers[0], numbers[-1]) for n in records)
    version = versions.read_version(name, _settings(seats, board, rules))
    run = Run(Job([version], _seed(seed), _steps(most_steps), keep), numbers)
    run.play(_workers(workers, cluster), cluster, csv, progress)
    return Simulation(run, run.tallies[0])


def compare(
    name: str,
    seats: Seats = None,
    *,
    versus: Mapping[str, object] | None = None,
    sweep: str | None = None,
    values: Iterable[object] | None = None,
    games: int = 1000,
    seed: int = 0,
    board: FilePath | None = None,
    rules: Mapping[str, object] | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    csv: FilePath | None = None,
    most_steps: int = MOST_STEPS,
    progress: Progress | None = None,
) -> Comparison:
    """Play several versions of a game on the same seeds, and find which differences are real.

    Either `versus` holds what a second version changes (`board`, `seats` or any option), or `sweep`
    names one of those to try at each of `values`: by default, at every value that it has.
    """
    base = _settings(seats, board, rules)
    if (versus is None) == (sweep is None) or (values is not None and sweep is None):
        raise OptionError("Give either versus, or sweep with its values.")
    if sweep is None:
        compared, baseline = versions.against(name, base, versions.folded(versus or {})), 0
    else:
        listed = None if values is None else list(values)
        compared, baseline = versions.sweep(name, base, sweep, listed)
    run = Run(Job(compared, _seed(seed), _steps(most_steps)), _numbers(1, games), baseline)
    run.play(_workers(workers, cluster), cluster, csv, progress)
    return Comparison(run)


def _settings(
    seats: Seats, board: FilePath | None, rules: Mapping[str, object] | None
) -> versions.Settings:
    options = versions.folded(rules or {})
    for key in options.keys() & {"board", "seats"}:
        raise OptionError(f"There is no option {quoted(key)}: that is set apart from the rules.")
    return options | versions.folded({"seats": seats, "board": board})


def _numbers(start: int, games: int) -> range:
    first = _whole("start", start, 1, MOST_GAMES)
    return range(first, first + _whole("games", games, 1, MOST_GAMES))


def _seed(seed: int) -> int:
    return _whole("seed", seed, -(2**64), 2**64)


def _steps(most_steps: int) -> int:
    return _whole("The most steps", most_steps, 1, LONGEST_GAME)


def _workers(workers: int | None, cluster: str | None) -> int | None:
    if workers is not None and cluster is not None:
        raise OptionError("A cluster has its own workers, so give either workers or a cluster.")
    return None if workers is None else _whole("workers", workers, 1, MOST_WORKERS)


def _whole(name: str, given: object, least: int, most: int) -> int:
    if isinstance(given, str):
        raise OptionError(f"{name} must be a whole number, not {quoted(given)}.")
    return read_number(name, given, least, most)
