"""Checks the arguments that the lab's public functions share."""

from collections.abc import Mapping, Sequence

from tidebox.bots.own import SeatSpec
from tidebox.engine.errors import OptionError, quoted
from tidebox.engine.files import FilePath
from tidebox.engine.options import read_number
from tidebox.lab.versions import Settings, folded

MOST_GAMES = 10**9
MOST_WORKERS = 1024
LONGEST_GAME = 1_000_000
Seats = SeatSpec | Sequence[SeatSpec] | None


def read_settings(
    seats: Seats, board: FilePath | None, rules: Mapping[str, object] | None
) -> Settings:
    options = folded(rules or {})
    for key in options.keys() & {"board", "seats"}:
        raise OptionError(f"There is no option {quoted(key)}: that is set apart from the rules.")
    return options | folded({"seats": seats, "board": board})


def game_numbers(start: int, games: int) -> range:
    first = whole("start", start, 1, MOST_GAMES)
    return range(first, first + whole("games", games, 1, MOST_GAMES))


def read_seed(seed: int) -> int:
    return whole("seed", seed, -(2**64), 2**64)


def read_steps(most_steps: int) -> int:
    return whole("The most steps", most_steps, 1, LONGEST_GAME)


def read_workers(workers: int | None, cluster: str | None) -> int | None:
    if workers is not None and cluster is not None:
        raise OptionError("A cluster has its own workers, so give either workers or a cluster.")
    return None if workers is None else whole("workers", workers, 1, MOST_WORKERS)


def whole(name: str, given: object, least: int, most: int) -> int:
    if isinstance(given, str):
        raise OptionError(f"{name} must be a whole number, not {quoted(given)}.")
    return read_number(name, given, least, most)
