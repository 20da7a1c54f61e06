"""What a page and the server say to each other. The page's types are generated from these.

They ship together with the page, and are no part of the public interface.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tidebox.engine.options import RuleValue, Setting
from tidebox.table.log import Player, Seat, Speed

Reason = Literal[
    "malformed", "illegal", "stale", "paused", "not-yours", "not-saved", "no-table", "damaged"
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


class Ping(Incoming):
    type: Literal["ping"]


Request = Act | Undo | Pause | SetSpeed
FromPage = Annotated[Request | Ping, Field(discriminator="type")]


class Offered(BaseModel):
    action: str
    meaning: Any


class Prompt(BaseModel):
    """A question to one seat: a roll to set off, or else one of the choices."""

    seat: int
    id: int
    roll: bool
    choices: list[Offered]


class Ending(BaseModel):
    winners: list[int]
    reason: str


class Update(BaseModel):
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


class Welcome(BaseModel):
    type: Literal["welcome"] = "welcome"
    game: str
    seats: list[Seat]
    scenery: Any
    update: Update


class Done(BaseModel):
    """The request with this id is committed."""

    type: Literal["done"] = "done"
    id: str


class Refused(BaseModel):
    type: Literal["refused"] = "refused"
    id: str | None
    reason: Reason
    message: str

    @staticmethod
    def because(refusal: Refusal, request: str | None = None) -> "Refused":
        return Refused(id=request, reason=refusal.reason, message=str(refusal))


class Pong(BaseModel):
    type: Literal["pong"] = "pong"


ToPage = Welcome | Update | Done | Refused | Pong


class ColourOnOffer(BaseModel):
    name: str
    paint: str


class RuleOnOffer(BaseModel):
    name: str
    values: list[RuleValue]
    default: RuleValue


class GameOnOffer(BaseModel):
    name: str
    colours: list[ColourOnOffer]
    default_colours: list[str]
    fewest_players: int
    house_rules: list[RuleOnOffer]
    seat_rules: list[str]


class NewSeat(Incoming):
    colour: Word
    player: Player


class NewTable(Incoming):
    game: Word
    seats: list[NewSeat] = Field(max_length=16)
    first: int = 0
    rules: dict[str, Setting] = {}
    speed: Speed = "normal"


class TableCard(BaseModel):
    """A table, as the home screen lists it."""

    id: str
    game: str
    seats: list[Seat]
    played_at: float
