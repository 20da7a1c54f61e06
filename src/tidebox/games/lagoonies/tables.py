"""Everything that is worked out once per board, so that the rules can stay plain."""

from collections import Counter
from functools import lru_cache
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import Chance
from tidebox.games.lagoonies.actions import LOTS, ActionTable
from tidebox.games.lagoonies.board import Board
from tidebox.games.lagoonies.boardfile import read_board
from tidebox.games.lagoonies.geometry import Rotation


@final
class Stop:
    """One resting place of the disc. Tiles are kept in the disc's frame, so the holes go round."""

    def __init__(self, board: Board, number: int) -> None:
        self.number = number
        self.ghost = board.window[number]
        self.turn = Rotation(number, len(board.window))
        holes = [self.turn.back(x, y) for x, y in board.holes]
        self.hole_xs = vec[i64]([hole[0] for hole in holes])
        self.hole_ys = vec[i64]([hole[1] for hole in holes])


@final
class Tables:
    def __init__(self, board_source: str) -> None:
        board = read_board(board_source)
        actions = ActionTable(board)
        self.board = board
        self.actions = actions
        self.stops = [Stop(board, number) for number in range(len(board.window))]
        self.moorings = board.ring.moorings()
        self.die = Chance(Counter([actions.roll + pips - 1 for pips in board.die]))
        self.shuffle = _lottery(actions.shuffle)
        self.scatter = _lottery(actions.scatter)
        self.jostle = _lottery(actions.jostle)


def _lottery(first: int) -> Chance:
    return Chance(dict.fromkeys(range(first, first + LOTS), 1))


@lru_cache(maxsize=16)
def tables_for(board_source: str) -> Tables:
    return Tables(board_source)
