"""Everything that is worked out once per ship, so that the rules can stay plain."""

from collections import Counter
from functools import lru_cache
from typing import final

from tidebox.engine.game import Chance
from tidebox.games.piratjakten.actions import ActionTable
from tidebox.games.piratjakten.bags import Bags
from tidebox.games.piratjakten.board import (
    FACE_NAMES,
    GOLD,
    GOLD_SPACE,
    SILVER,
    SILVER_SPACE,
)
from tidebox.games.piratjakten.boardfile import read_board
from tidebox.games.piratjakten.routes import Routes
from tidebox.games.piratjakten.survey import check_landings


@final
class Tables:
    """`cage`, `chamber`, `storeroom` and `ashore` are places where a piece can be. Only the
    spaces before `token_spaces` ever hold a token."""

    def __init__(self, board_source: str) -> None:
        board = read_board(board_source)
        actions = ActionTable(board)
        self.board = board
        self.actions = actions
        self.routes = Routes(board)
        check_landings(board, self.routes)
        self.bags = Bags(actions.flip, len(FACE_NAMES))
        self.silver = self.bags.holding(board.silver)
        self.gold = self.bags.holding(board.gold)
        backs = {SILVER_SPACE: SILVER, GOLD_SPACE: GOLD}
        self.tokens = [backs[space.kind] for space in board.spaces if space.kind in backs]
        self.token_spaces = len(self.tokens)
        self.movement_die = Chance(Counter([actions.roll + pips for pips in board.movement_die]))
        self.challenge_die = Chance(Counter([actions.challenge + f for f in board.challenge_die]))
        self.cage = board.cage.index
        self.chamber = board.chamber.index
        self.storeroom = board.storeroom.index
        self.ashore = len(board.spaces)
        self.named = {space.name: space.index for space in board.spaces}


@lru_cache(maxsize=16)
def tables_for(board_source: str) -> Tables:
    return Tables(board_source)
