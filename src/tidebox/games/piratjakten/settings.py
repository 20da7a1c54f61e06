"""What is fixed before a game starts: the ship, its tables, the seats and the house rules."""

from collections.abc import Mapping
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.chance import die
from tidebox.engine.game import Actions, Game, tables_for
from tidebox.engine.options import HouseRule, Offer, SeatColour
from .actions import ActionTable
from .board.bags import Bags
from .board.file import NAME, read_board
from .board.parts import FACE_NAMES, GOLD, NEEDED, SILVER
from .board.routes import Routes

RULES_VERSION: Final = 1
HOUSE_RULES: Final = (
    HouseRule("cuff_roll", ("even", "exact"), "even"),
    HouseRule("plank_tokens_stay", (True, False), True),
    HouseRule("six_frees", ("all", "one"), "all"),
    HouseRule("six_also_moves", (False, True), False),
)
# The pieces belong to nobody, so a colour only tells whose turn it is.
COLOURS: Final = (
    SeatColour("red", "#f2594b"),
    SeatColour("yellow", "#ffc53d"),
    SeatColour("green", "#3cb878"),
    SeatColour("blue", "#3f9be8"),
    SeatColour("purple", "#9466e0"),
    SeatColour("orange", "#ff9240"),
)


@final
class Tables:
    """Worked out once per ship, so that the rules can stay plain.

    `cage`, `chamber`, `storeroom` and `ashore` are places where a piece can be. Only the spaces
    before `token_spaces` ever hold a token.
    """

    def __init__(self, board_source: str) -> None:
        board = read_board(board_source)
        actions = ActionTable(board)
        self.board: Final = board
        self.actions: Final = actions
        self.routes: Final = Routes(board)
        self.bags: Final = Bags(actions.flip, len(FACE_NAMES))
        self.silver: Final = self.bags.holding(board.silver)
        self.gold: Final = self.bags.holding(board.gold)
        backs = {"silver": SILVER, "gold": GOLD}
        self.tokens: Final = vec[i64]([backs[s.kind] for s in board.spaces if s.kind in backs])
        self.token_spaces: Final[i64] = len(self.tokens)
        self.movement_die: Final = die(actions.roll, board.movement_die)
        self.challenge_die: Final = die(actions.challenge, board.challenge_die)
        self.cage: Final[i64] = board.cage.index
        self.chamber: Final[i64] = board.chamber.index
        self.storeroom: Final[i64] = board.storeroom.index
        self.ashore: Final[i64] = len(board.spaces)


class Settings(Game):
    def __init__(self, board_source: str, keywords: Mapping[str, object]) -> None:
        tables = tables_for(Tables, board_source)
        most = tables.board.pieces
        pieces = HouseRule("pieces", tuple(range(most, NEEDED - 1, -1)), most)
        offer = Offer(COLOURS, 1, (pieces, *HOUSE_RULES), is_team=True)
        super().__init__(
            NAME, RULES_VERSION, board_source, tables.actions.notation, offer, keywords
        )
        rules = self.chosen.rules
        self.tables: Final = tables
        self.pieces: Final = int(str(rules["pieces"]))
        self.cuffs_need_even = rules["cuff_roll"] == "even"
        self.plank_tokens_stay = rules["plank_tokens_stay"] is True
        self.six_frees_all = rules["six_frees"] == "all"
        self.six_also_moves = rules["six_also_moves"] is True
        self.team: Actions = tuple(range(self.players))
        starts = tables.board.of_kind("start")
        self.boats = vec[i64]([starts[n % len(starts)].index for n in range(self.pieces)])
        extra = self.help_at(self.chosen.head_starts[0])["lifebuoys"]
        self.extra_lifebuoys: Final = extra
        self.lifebuoys: Final = vec[i64]([extra - extra // 2, extra // 2])

    def help_at(self, step: int) -> dict[str, int]:
        """So many more lifebuoys hang under the planks from the start."""
        return {"lifebuoys": step}

    def takes_cuff(self, steps: int) -> bool:
        """J6: the roll must be even, unless the house rule takes any that ends there exactly."""
        return steps > 0 and (steps % 2 == 0 or not self.cuffs_need_even)
