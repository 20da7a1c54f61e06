"""Refuses a board whose tiles would jam, or on which a game could not be won."""

from math import gcd
from typing import Final

from tidebox.engine.errors import BoardError
from .parts import CORNERS, GHOSTS, Board

# In a fuller sea the tiles jam, and a lost catch finds no room.
MOST_PERCENT_MOORED: Final = 70


def check_board(board: Board) -> None:
    count = len(GHOSTS) * board.per_ghost + board.krakens
    room = len(board.ring.moorings) * MOST_PERCENT_MOORED // 100
    if count > room:
        raise BoardError(f"tiles: {count} tiles would jam: this ring has room for {room}.")
    stride = gcd(len(board.window), *board.die)
    sought = len(set(board.window[::stride])) * board.per_ghost
    needed = CORNERS * board.place_holds
    if sought < needed:
        raise BoardError(
            f"tiles: the hiding places hold {needed} ghosts, but with this window and die "
            f"only {sought} are ever sought."
        )
