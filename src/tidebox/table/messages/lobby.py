"""What a page asks of the lobby, and its answers."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from tidebox.engine.board_file import MOST_BOARD_BYTES
from tidebox.engine.bot import Level
from tidebox.engine.options import RuleValue, Setting
from tidebox.table.log import Player, Seat, SeatLevel, Speed
from tidebox.table.messages.from_page import Incoming, Word
from tidebox.table.messages.to_page import Ending


class ColourOnOffer(BaseModel):
    name: str
    look: int
    paint: str


class RuleOnOffer(BaseModel):
    name: str
    values: list[RuleValue]
    default: RuleValue


class GameOnOffer(BaseModel):
    """`board` is the text of a board file that the page sent, and null for the built-in one.

    `head_starts` says what each step gives, by the game's own names.
    """

    name: str
    board: str | None
    colours: list[ColourOnOffer]
    default_colours: list[str]
    default_level: Level
    own_bots: list[str] = []
    fewest_players: int
    house_rules: list[RuleOnOffer]
    seat_rules: list[str]
    is_team: bool
    head_starts: list[dict[str, int]]


class NewSeat(Incoming):
    """A guest is a person who will join from another device. `bot` is one of `own_bots`."""

    colour: Word
    player: Player | Literal["guest"]
    level: SeatLevel | None = None
    bot: Word | None = None


class NewTable(Incoming):
    game: Word
    seats: list[NewSeat] = Field(max_length=16)
    first: int = 0
    rules: dict[str, Setting] = Field(default={})
    speed: Speed = "normal"
    hints: bool = True
    board: str | None = Field(default=None, max_length=MOST_BOARD_BYTES)


class TableCard(BaseModel):
    """A table, as the shelf lists it. One whose card is damaged has no seats."""

    id: str
    game: str
    seats: list[Seat]
    played_at: float
    is_over: bool
    winners: list[int]
    is_host: bool


class Shelf(BaseModel):
    """Some of a device's tables, of `length` in all."""

    cards: list[TableCard]
    length: int
    is_owner: bool


class Way(BaseModel):
    """The table to go to."""

    id: str
    is_over: bool = False


class OpenedRecord(Way):
    """`twice` names the keys that its file repeats, of which the last counted."""

    twice: list[str]


class StepChange(BaseModel):
    change: Literal["more", "less"]
    seats: list[int]
    step: int


class LevelChange(BaseModel):
    change: Literal["gentler", "keener"]
    seats: list[int]
    level: Level


# What a rematch may change, to be more even.
Evening = StepChange | LevelChange


class Join(Incoming):
    code: Word


class Invitation(BaseModel):
    """How to join a table. `qr` is the link's code, as rows of 0 and 1."""

    code: str
    link: str
    qr: list[str]
    reaches_others: bool


class Frame(BaseModel):
    events: list[Any]
    view: Any


class Replay(BaseModel):
    """Some frames of a finished game, of `length` in all. Frame 0 is the empty board."""

    game: str
    seats: list[Seat]
    scenery: Any
    ending: Ending | None
    length: int
    frames: list[Frame]
