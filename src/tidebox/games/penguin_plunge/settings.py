"""What is fixed before a game starts: the board, its tables, the seats and the house rules."""

from collections.abc import Mapping
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.chance import die
from tidebox.engine.game import Game, tables_for
from tidebox.engine.options import HouseRule, Offer, SeatColour
from .actions import ActionTable
from .board.file import NAME, read_board
from .board.parts import STEPS_PER_FISH
from .board.ponds import Ponds
from .board.routes import Routes

RULES_VERSION: Final = 1
HOUSE_RULES: Final = (
    HouseRule("five_more", ("exact", "up_to"), "exact"),
    HouseRule("collect_in_place", (False, True), False),
)


@final
class Tables:
    """Worked out once per board, so that the rules can stay plain."""

    def __init__(self, board_source: str) -> None:
        board = read_board(board_source)
        actions = ActionTable(board)
        self.board: Final = board
        self.actions: Final = actions
        self.routes: Final = Routes(board)
        self.ponds: Final = Ponds(board, actions.deal)
        self.movement_die: Final = die(actions.roll, board.movement_die)
        self.action_die: Final = die(actions.action_roll, board.action_die)


class Settings(Game):
    def __init__(self, board_source: str, keywords: Mapping[str, object]) -> None:
        tables = tables_for(Tables, board_source)
        colours = tuple([SeatColour(c.name, c.paint) for c in tables.board.colours])
        offer = Offer(colours, 2, HOUSE_RULES)
        super().__init__(
            NAME, RULES_VERSION, board_source, tables.actions.notation, offer, keywords
        )
        self.tables: Final = tables
        names = [colour.name for colour in colours]
        self.colour_of_seat: Final = vec[i64]([names.index(name) for name in self.chosen.colours])
        self.five_is_exact = self.chosen.rules["five_more"] == "exact"
        self.collects_in_place = self.chosen.rules["collect_in_place"] is True
        self.fish: Final = vec[i64]([self.help_at(at)["fish"] for at in self.chosen.head_starts])

    def help_at(self, step: int) -> dict[str, int]:
        return {"fish": step, "steps_each": STEPS_PER_FISH}

    def fish_left(self, seat: i64, carried: i64) -> i64:
        """P15: each little penguin on the cap has eaten one."""
        left = self.fish[seat] - carried
        return max(0, left)
