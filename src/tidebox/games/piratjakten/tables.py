"""Everything that is worked out once per ship, so that the rules can stay plain."""

from collections import Counter
from functools import lru_cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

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
        self.board: Final = board
        self.actions: Final = actions
        self.routes: Final = Routes(board)
        check_landings(board, self.routes)
        self.bags: Final = Bags(actions.flip, len(FACE_NAMES))
        self.silver: Final = self.bags.holding(board.silver)
        self.gold: Final = self.bags.holding(board.gold)
        backs = {SILVER_SPACE: SILVER, GOLD_SPACE: GOLD}
        self.tokens: Final = vec[i64]([backs[s.kind] for s in board.spaces if s.kind in backs])
        self.token_spaces: Final[i64] = len(self.tokens)
        self.movement_die: Final = Chance(
            Counter([actions.roll + pips for pips in board.movement_die])
        )
        self.challenge_die: Final = Chance(
            Counter([actions.challenge + f for f in board.challenge_die])
        )
        self.cage: Final[i64] = board.cage.index
        self.chamber: Final[i64] = board.chamber.index
        self.storeroom: Final[i64] = board.storeroom.index
        self.ashore: Final[i64] = len(board.spaces)
        self.named: Final = {space.name: space.index for space in board.spaces}


@lru_cache(maxsize=16)
def tables_for(board_source: str) -> Tables:
    return Tables(board_source)
