"""What is fixed before a game starts: the board, its tables, the seats and the house rules."""

from collections.abc import Mapping
from typing import Final, final

from tidebox.engine.chance import die
from tidebox.engine.game import Game, tables_for
from tidebox.engine.options import HouseRule, Offer
from .actions import DRAWS, ActionTable
from .board.file import NAME, read_board
from .board.parts import GHOSTS, KRAKEN

RULES_VERSION: Final = 1
HOUSE_RULES: Final = (
    HouseRule("search", ("race", "turns"), "race"),
    HouseRule("countdown", (False, True), False),
)
COUNTDOWN_SECONDS: Final = 10
COUNT_PER_STEP: Final = 3


@final
class Tables:
    """Worked out once per board, so that the rules can stay plain."""

    def __init__(self, board_source: str) -> None:
        board = read_board(board_source)
        actions = ActionTable(board)
        self.board = board
        self.actions = actions
        self.die = die(actions.no_pips, board.die)
        self.shuffle = die(actions.shuffle, range(DRAWS))
        self.scatter = die(actions.scatter, range(DRAWS))
        self.jostle = die(actions.jostle, range(DRAWS))


class Settings(Game):
    """`bag` is the kinds of the tiles in play: L15's krakens join only if they bind a seat.

    Only the first `afloat` of them go into the sea. The rest are in the hiding places from the
    start, `at_home[seat]` in each. `waits` is the seconds that each seat counts before it searches.
    """

    def __init__(self, board_source: str, keywords: Mapping[str, object]) -> None:
        tables = tables_for(Tables, board_source)
        board = tables.board
        offer = Offer(board.colours, 2, HOUSE_RULES, ("kraken",))
        super().__init__(
            NAME, RULES_VERSION, board_source, tables.actions.notation, offer, keywords
        )
        self.tables = tables
        self.colours = _colours_played(self.chosen.colours, [c.name for c in board.colours])
        self.corners_each = len(self.colours) // self.players
        self.is_race = self.chosen.rules["search"] == "race"
        self.counts_down = self.chosen.rules["countdown"] is True
        self.fears_kraken = [self.chosen.binds("kraken", seat) for seat in range(self.players)]
        krakens = board.krakens if any(self.fears_kraken) else 0
        helps = [self.help_at(step) for step in self.chosen.head_starts]
        counts = [given["count"] for given in helps]
        self.waits = [max(counts) - count for count in counts]
        self.at_home = [given["ghosts"] for given in helps]
        # The kinds come in turn, so that those at home leave the sea evenly mixed.
        ghosts, home = list(range(len(GHOSTS))) * board.per_ghost, sum(self.at_home)
        home *= self.corners_each
        self.bag = ghosts[home:] + [KRAKEN] * krakens + ghosts[:home]
        self.afloat = len(self.bag) - home

    def help_at(self, step: int) -> dict[str, int]:
        """What the others count to, and the ghosts at home: about a ninth of each place a step."""
        holds = self.tables.board.place_holds
        return {"count": COUNT_PER_STEP * step, "ghosts": min((step * holds + 4) // 9, holds - 1)}


def _colours_played(chosen: tuple[str, ...], corners: list[str]) -> list[str]:
    """L2: each seat's colours in turn. Each of two players also gets the next corner."""
    if len(chosen) > 2:
        return list(chosen)
    one, other = corners.index(chosen[0]), corners.index(chosen[1])
    if one ^ 1 == other:
        # They have split one of the printed pairs, so they share the board the other way.
        return [corners[corner] for corner in (one, 3 - one, other, 3 - other)]
    return [corners[corner] for corner in (one, one ^ 1, other, other ^ 1)]
