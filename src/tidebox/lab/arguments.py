"""Checks the arguments that the lab's public functions share."""

from collections.abc import Mapping, Sequence

from tidebox.bots.own import SeatSpec
from tidebox.engine.board_file import steps_of
from tidebox.engine.errors import OptionError, quoted
from tidebox.engine.files import FilePath
from tidebox.engine.options import read_number
from tidebox.games import open_game
from tidebox.lab.board_changes import plain_keys
from tidebox.lab.versions import ON_BOARD, Settings, folded, option_names

MOST_GAMES = 10**9
MOST_WORKERS = 1024
LONGEST_GAME = 1_000_000
Seats = SeatSpec | Sequence[SeatSpec] | None


def read_settings(
    name: str,
    seats: Seats,
    board: FilePath | None,
    rules: Mapping[str, object] | None,
    board_values: Mapping[str, object] | None = None,
) -> Settings:
    options = folded(rules or {})
    for key in options.keys() & {"board", "seats"}:
        raise OptionError(f"There is no option {quoted(key)}: that is set apart from the rules.")
    values = folded(board_values or {})
    usual = option_names(open_game(name, None, {}))
    on_board = plain_keys(name)
    for key in options:
        if key not in usual and set(steps_of(key)[:1]) & {"board", *on_board}:
            raise OptionError(f"{key} is a value of the board, not a rule. Give it with --set.")
    for key in values:
        if key in usual and key not in on_board:
            raise OptionError(f"{key} is a rule, not a value of the board. Give it with --rule.")
    values = {ON_BOARD + key.removeprefix(ON_BOARD): value for key, value in values.items()}
    return options | values | folded({"seats": seats, "board": board})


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
