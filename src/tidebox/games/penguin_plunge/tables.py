"""Everything that is worked out once per board, so that the rules can stay plain."""

from collections import Counter
from functools import lru_cache
from typing import Final, final

from tidebox.engine.game import Chance
from tidebox.games.penguin_plunge.actions import ActionTable
from tidebox.games.penguin_plunge.boardfile import read_board
from tidebox.games.penguin_plunge.ponds import Ponds
from tidebox.games.penguin_plunge.routes import Routes


@final
class Tables:
    def __init__(self, board_source: str) -> None:
        board = read_board(board_source)
        actions = ActionTable(board)
        self.board: Final = board
        self.actions: Final = actions
        self.routes: Final = Routes(board)
        self.ponds: Final = Ponds(board, actions)
        self.movement_die: Final = Chance(
            Counter([actions.roll + face for face in board.movement_die])
        )
        self.action_die: Final = Chance(
            Counter([actions.action_roll + face for face in board.action_die])
        )


@lru_cache(maxsize=16)
def tables_for(board_source: str) -> Tables:
    return Tables(board_source)
