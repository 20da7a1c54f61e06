"""A trial of a board by bots. The page carries its games from one request to the next."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tidebox.engine.board_file import MOST_BOARD_BYTES
from tidebox.engine.game import MOST_SEATS
from tidebox.table.messages.from_page import Incoming, Word

MOST_GAMES = 2000
# Its seconds, and a bit for each seat that won. One that was cut short has null for those.
TrialGame = tuple[
    Annotated[int, Field(ge=0, le=10**9)], Annotated[int, Field(ge=0, lt=2**MOST_SEATS)] | None
]


class TrialWish(Incoming):
    """Without `players`, every colour plays. A team has no use for them."""

    game: Word
    board: str = Field(max_length=MOST_BOARD_BYTES)
    players: int | None = None
    level: Literal["easy", "normal"] = "normal"
    so_far: list[TrialGame] = Field(default=[], max_length=MOST_GAMES)


class Figure(BaseModel):
    """An estimate, with its 95% interval."""

    value: float
    low: float
    high: float


class Length(BaseModel):
    """In minutes. A tenth of the games are below `short`, and a tenth above `long`."""

    median: Figure
    short: float
    long: float


class ColourResult(BaseModel):
    """`wins` is a percentage of the games that it played in. `edge` is set only if it is sure."""

    name: str
    look: int
    paint: str
    wins: Figure
    edge: Literal["favoured", "held-back"] | None


class Contest(BaseModel):
    """In percent. No colour's interval reaches further than `doubt` from the `fair_share`."""

    players: int
    player_counts: list[int]
    colours: list[ColourResult]
    starter_wins: Figure
    fair_share: float
    doubt: float


class Trial(BaseModel):
    """A game has either `team_wins`, in percent, or a `contest`."""

    games: list[TrialGame]
    most_games: int
    cut_short: int
    length: Length
    team_wins: Figure | None
    contest: Contest | None
