"""The functions of the public interface."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from tidebox.engine.boardfile import MOST_BOARD_BYTES, game_of
from tidebox.engine.errors import BoardError, RecordError, TideboxError
from tidebox.engine.game import Game
from tidebox.engine.record import MOST_RECORD_BYTES, Record, parse_record
from tidebox.engine.text import read_text
from tidebox.games import PACKAGES, open_game

FilePath = str | os.PathLike[str]


def load(name: str, *, board: FilePath | None = None, **options: object) -> Game:
    """Set up a game.

    `board` is the path of a board file. The options are `players`, `colours` (one name per seat),
    `first` (the seat that starts) and the game's house rules.
    """
    if board is None:
        return open_game(name, None, options)
    with _reading(board, MOST_BOARD_BYTES, BoardError) as source:
        return open_game(name, source, options)


def load_board(board: FilePath) -> Game:
    """Set up whichever game a board file is for, with its default options."""
    with _reading(board, MOST_BOARD_BYTES, BoardError) as source:
        return open_game(game_of(source, PACKAGES), source, {})


def read_record(path: FilePath) -> Record:
    """Read a saved game and replay it, checking every action."""
    with _reading(path, MOST_RECORD_BYTES, RecordError) as text:
        return parse_record(text, open_game)


@contextmanager
def _reading(path: FilePath, most_bytes: int, error: type[TideboxError]) -> Iterator[str]:
    """Give a file's text, and put the file's name before any complaint about it."""
    name = os.fspath(path)
    try:
        yield read_text(name, most_bytes, error)
    except error as cause:
        raise error(f"{name}: {cause}") from None
