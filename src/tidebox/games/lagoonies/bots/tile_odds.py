"""Counts the tiles that nobody can see, as an attentive player could."""

from typing import final

from ..board.parts import GHOSTS, Board
from ..view_types import View


@final
class Unseen:
    """How many tiles show no face, and how many of those are matches and krakens."""

    def __init__(self, tiles: int, matches: int, krakens: int) -> None:
        self.tiles = tiles
        self.matches = matches
        self.krakens = krakens


def unseen(view: View, board: Board, fears_kraken: bool) -> Unseen:
    """To a player whom the kraken does not bind, it is just another tile that is no match."""
    target = view["target"]
    krakens = board.krakens if fears_kraken else 0
    left = Unseen(len(GHOSTS) * board.per_ghost + krakens, board.per_ghost, krakens)
    for place in view["places"]:
        for ghost in place["ghosts"] + place["held"]:
            left.tiles -= 1
            if ghost == target:
                left.matches -= 1
    for tile in view["tiles"]:
        kind = tile["kind"]
        if kind is None or (kind == "kraken" and not fears_kraken):
            continue
        left.tiles -= 1
        if kind == target:
            left.matches -= 1
        elif kind == "kraken":
            left.krakens -= 1
    return left
