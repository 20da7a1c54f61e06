"""What a page and the server say to each other. The page's types are generated from these.

They ship together with the page, and are no part of the public interface.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from tidebox.engine.boardfile import MOST_BOARD_BYTES
from tidebox.engine.box import Level
from tidebox.engine.options import RuleValue, Setting
from tidebox.table.log import Player, Seat, Speed

Reason = Literal[
    "malformed",
    "illegal",
    "stale",
    "paused",
    "not-yours",
    "not-saved",
    "no-table",
    "damaged",
    "taken",
    "locked",
    "no-code",
    "too-early",
    "too-fast",
    "too-many",
    "bad-record",
    "bad-board",
]
Word = Annotated[str, Field(min_length=1, max_length=200)]


class Refusal(Exception):
    """A request that changed nothing. The page words `reason`; the message gives the details."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason: Reason = reason


class Incoming(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Act(Incoming):
    """Answers a prompt with one of its actions or, with no action, rolls."""

    type: Literal["act"]
    id: Word
    seat: int
    prompt: int
    action: Word | None = None


class Undo(Incoming):
    type: Literal["undo"]
    id: Word
    choice: int


class Pause(Incoming):
    type: Literal["pause"]
    id: Word
    paused: bool


class SetSpeed(Incoming):
    type: Literal["speed"]
    id: Word
    speed: Speed


class ChangeSeat(Incoming):
    """Sit down, free the seat, lend it to a bot, or give it back to its holder."""

    type: Literal["seat"]
    id: Word
    seat: int
    change: Literal["take", "free", "bot", "back"]


class Lock(Incoming):
    type: Literal["lock"]
    id: Word
    locked: bool


class AllowHints(Incoming):
    type: Literal["hints"]
    id: Word
    allowed: bool


class AskHint(Incoming):
    """Is answered by a `Hint` and then `Done`. It changes nothing, so it is not logged."""

    type: Literal["hint"]
    id: Word
    seat: int
    prompt: int


class Ping(Incoming):
    type: Literal["ping"]


class Echo(Incoming):
    """Answers a probe at once, so that the table can measure this page's lag."""

    type: Literal["echo"]


Request = Act | Undo | Pause | SetSpeed | ChangeSeat | Lock | AllowHints
FromPage = Annotated[Request | AskHint | Ping | Echo, Field(discriminator="type")]


class Outgoing:
    """These are dataclasses: validating what the table itself has made would only slow it."""

    _text: str | None = None

    @property
    def text(self) -> str:
        """Written once, however many pages are sent it."""
        if self._text is None:
            self._text = _SERIALIZERS[type(self)].to_json(self).decode()
        return self._text


@dataclass
class Offered:
    action: str
    meaning: Any


@dataclass
class Prompt:
    """A question to one seat: a roll to set off, or else one of the choices."""

    seat: int
    id: int
    roll: bool
    choices: list[Offered]
    can_hint: bool


@dataclass(kw_only=True)
class Hint(Outgoing):
    """The choice that a strong bot would make for a prompt, and the game's reason for it."""

    type: Literal["hint"] = "hint"
    seat: int
    prompt: int
    action: str
    reason: Any


@dataclass
class Ending:
    winners: list[int]
    reason: str


@dataclass(kw_only=True)
class Update(Outgoing):
    """The whole view, with the events that led to it. `tempo` multiplies each event's `ms`."""

    type: Literal["update"] = "update"
    version: int
    view: Any
    events: list[Any]
    prompts: list[Prompt]
    undo: int | None
    paused: bool
    speed: Speed
    tempo: float
    seconds_left: float | None
    ending: Ending | None


class SeatNow(Seat):
    """`holder` says where the seat's person is. It is null for a free seat and a bot's own."""

    holder: Literal["here", "elsewhere", "away"] | None


@dataclass(kw_only=True)
class Room(Outgoing):
    """Who is at the table, as one page sees it."""

    type: Literal["room"] = "room"
    seats: list[SeatNow]
    is_host: bool
    locked: bool
    hints: bool
    rematch: str | None


@dataclass(kw_only=True)
class Welcome(Outgoing):
    type: Literal["welcome"] = "welcome"
    game: str
    room: Room
    scenery: Any
    update: Update


@dataclass(kw_only=True)
class Done(Outgoing):
    """The request with this id is committed."""

    type: Literal["done"] = "done"
    id: str


@dataclass(kw_only=True)
class Refused(Outgoing):
    type: Literal["refused"] = "refused"
    id: str | None
    reason: Reason
    message: str

    @staticmethod
    def because(refusal: Refusal, request: str | None = None) -> "Refused":
        return Refused(id=request, reason=refusal.reason, message=str(refusal))


@dataclass(kw_only=True)
class Pong(Outgoing):
    type: Literal["pong"] = "pong"


@dataclass(kw_only=True)
class Probe(Outgoing):
    type: Literal["probe"] = "probe"


ToPage = Welcome | Update | Room | Hint | Done | Refused | Pong | Probe
_SERIALIZERS = {kind: TypeAdapter(kind).serializer for kind in get_args(ToPage)}


class ColourOnOffer(BaseModel):
    name: str
    look: int
    paint: str


class RuleOnOffer(BaseModel):
    name: str
    values: list[RuleValue]
    default: RuleValue


class GameOnOffer(BaseModel):
    """`board` is the text of a board file that the page sent, and null for the built-in one."""

    name: str
    board: str | None
    colours: list[ColourOnOffer]
    default_colours: list[str]
    default_level: Level
    fewest_players: int
    house_rules: list[RuleOnOffer]
    seat_rules: list[str]


class NewSeat(Incoming):
    """A guest is a person who will join from another device."""

    colour: Word
    player: Player | Literal["guest"]
    level: Level | None = None


class NewTable(Incoming):
    game: Word
    seats: list[NewSeat] = Field(max_length=16)
    first: int = 0
    rules: dict[str, Setting] = {}
    speed: Speed = "normal"
    hints: bool = True
    board: str | None = Field(default=None, max_length=MOST_BOARD_BYTES)


class TableCard(BaseModel):
    """A table, as the home screen lists it."""

    id: str
    game: str
    seats: list[Seat]
    played_at: float
    is_over: bool
    is_host: bool


class Way(BaseModel):
    """The table to go to."""

    id: str
    is_over: bool = False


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
    length: int
    frames: list[Frame]
