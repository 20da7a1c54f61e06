"""The functions of the public interface."""

import os
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random

from tidebox.bots.levels import make_bot, read_level
from tidebox.bots.solver import Solution
from tidebox.engine.board_file import MOST_BOARD_BYTES, Checked
from tidebox.engine.bot import Bot
from tidebox.engine.errors import (
    BoardError,
    OptionError,
    RecordError,
    TideboxError,
    quoted,
    suggestion,
)
from tidebox.engine.files import FilePath, read_text, with_plain_line_ends
from tidebox.engine.game import Game
from tidebox.engine.options import read_number
from tidebox.engine.record import MOST_RECORD_BYTES, Record, read_document, replay_document
from tidebox.engine.text import fold
from tidebox.games import check_board, find_game, open_game, write_board

Board = FilePath | Mapping[str, object]


def load(
    name: str, *, board: Board | None = None, board_text: str | None = None, **options: object
) -> Game:
    """Set up a game.

    `board` is the path of a board file, the name of one that comes with the game, or a mapping of
    a file's keys. `board_text` is the text of a file instead. The options are `players`, `colours`
    (one name per seat), `first` (the seat that starts) and house rules.
    """
    if board_text is None:
        return load_with(name, board, options)
    if board is not None:
        raise OptionError("Give either board or board_text, not both.")
    if not isinstance(board_text, str):
        raise OptionError(f"board_text must be text, not {quoted(board_text)}.")
    return open_game(name, with_plain_line_ends(board_text.removeprefix("\ufeff")), options)


def load_with(name: str, board: Board | None, options: Mapping[str, object]) -> Game:
    """As `load`, for options whose names came from a user and may be anything."""
    if board is None:
        return open_game(name, None, options)
    if isinstance(board, Mapping):
        check_board(board, name).playable()  # Writing it would pass over what is wrong.
        return open_game(name, write_board(board, name), options)
    with _reading(_find_board(name, board), MOST_BOARD_BYTES, BoardError) as source:
        return open_game(name, source, options)


def board_source(name: str, board: FilePath | None) -> str:
    return load_with(name, board, {}).board_source


def _find_board(name: str, board: FilePath) -> FilePath:
    """A bare word that names no file stands for one of the boards that come with the game."""
    word = os.fspath(board)
    if "\n" in word and not os.path.isfile(word):
        raise BoardError("board is a file's path. Give a board's text as board_text instead.")
    if not word.replace("-", "").isalnum() or os.path.isfile(word):
        return board
    shipped = find_game(name).other_boards()
    if fold(word) not in shipped:
        hint = suggestion(fold(word), shipped)
        raise BoardError(f"{quoted(word)} is neither a file nor a board that Tidebox has.{hint}")
    return shipped[fold(word)]


def bot(game: Game, seat: int, level: str | int = "normal", *, seed: int | None = None) -> Bot:
    """A computer player for one seat of one game.

    Its level is from 0 to 100, or `easy` (20), `normal` (60), `strong` (100) or `random`.
    Ask it with `choose(state.view(seat), state.legal_actions(seat))`. A seed fixes its choices.
    """
    seat = read_number("seat", seat, 0, game.players - 1)
    rng = Random(None if seed is None else f"{seed} seat {seat}")
    return make_bot(game, seat, rng, read_level(level))


def solve(game: Game) -> Solution:
    """Perfect play for a game that hides nothing, by one team or two rivals, on a small board."""
    return Solution(game, lambda doing, done, total: None)


def check_file(board: FilePath) -> Checked:
    """Every problem of a board file, whichever game it is for."""
    with _reading(board, MOST_BOARD_BYTES, BoardError) as source:
        return check_board(source)


def read_record(path: FilePath) -> Record:
    """Read a saved game and replay it, checking every action."""
    with _reading(path, MOST_RECORD_BYTES, RecordError) as text:
        document = read_document(text)
        for key in document.twice:
            doubt = f"{os.fspath(path)}: {key!r} is there twice, and only the last counts."
            warnings.warn(doubt, stacklevel=2)
        return replay_document(document, open_game)


@contextmanager
def _reading(path: FilePath, most_bytes: int, error: type[TideboxError]) -> Iterator[str]:
    """Give a file's text, and put the file's name before any complaint about it."""
    name = os.fspath(path)
    try:
        yield read_text(name, most_bytes, error)
    except error as cause:
        raise error("\n".join(f"{name}: {line}" for line in str(cause).split("\n"))) from None
