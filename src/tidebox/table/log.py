"""What the store keeps of a table. These shapes are a stored format: change them by migration.

An entry's `id` is that of the person's request which made it, if one did. A device is known by
a hash of its key.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter
from pydantic.json_schema import SkipJsonSchema

from tidebox.bots.levels import read_level
from tidebox.engine.bot import Level

# Many times the longest game, and few enough for its record to stay readable.
MOST_ENTRIES = 100_000

Player = Literal["person", "bot"]
SeatLevel = Annotated[Level, BeforeValidator(read_level)]
Speed = Literal["slow", "normal", "fast", "instant"]


class Seat(BaseModel):
    """`level` is that of the bot which plays it, or would if it were lent to one. `look` is its
    colour's place among those on offer, by which the page tells it apart without colour.
    `bot` is the name of a user's bot that plays it instead, as long as that can.
    """

    colour: str
    look: int
    paint: str
    player: Player
    level: SeatLevel
    bot: str | None = None


class HeldSeat(Seat):
    """A person's seat with no holder is free. A bot's seat with one is being kept for them.

    An `unconfirmed` holder has shown nothing but the table's code: nobody has let them in.
    """

    holder: str | None = None
    unconfirmed: bool | None = None

    @property
    def is_free(self) -> bool:
        return self.player == "person" and self.holder is None

    @property
    def is_bots(self) -> bool:
        """A seat that is only lent to a bot is still a person's."""
        return self.player == "bot" and self.holder is None


class Played(BaseModel):
    """A step of the game, in record notation."""

    kind: Literal["played"] = "played"
    step: str
    id: str | None = None


class Undone(BaseModel):
    kind: SkipJsonSchema[Literal["undone"]] = "undone"
    id: str


class Paused(BaseModel):
    kind: SkipJsonSchema[Literal["paused"]] = "paused"
    paused: bool
    by: SkipJsonSchema[str | None] = None
    id: str | None = None


class SpeedSet(BaseModel):
    kind: SkipJsonSchema[Literal["speed"]] = "speed"
    speed: Speed
    id: str | None = None


class HintsSet(BaseModel):
    kind: SkipJsonSchema[Literal["hints"]] = "hints"
    allowed: bool
    id: str | None = None


class Counted(BaseModel):
    """What is left of the running clock, if any, and of each racing bot's search, by seat."""

    kind: Literal["counted"] = "counted"
    seconds_left: float
    searches: dict[int, float] | None = None
    id: None = None


class Seated(BaseModel):
    kind: Literal["seated"] = "seated"
    seat: int
    player: Player
    holder: str | None = None
    unconfirmed: bool | None = None
    id: str | None = None


class Knocked(BaseModel):
    """A device asks for a seat that is not free."""

    kind: Literal["knocked"] = "knocked"
    seat: int
    device: str
    id: str | None = None


class TurnedAway(BaseModel):
    """A knock is refused, or withdrawn."""

    kind: Literal["turned-away"] = "turned-away"
    seat: int
    device: str
    id: str | None = None


class Left(BaseModel):
    """A device has left for good. Bots play on for it, and a pause of its own is over."""

    kind: Literal["left"] = "left"
    device: str
    id: None = None


class Gathering(BaseModel):
    """The waiting room opens. A log without this entry never had one."""

    kind: Literal["gathering"] = "gathering"
    id: None = None


class Started(BaseModel):
    """The waiting room closes, and bots get the seats that are still free."""

    kind: Literal["started"] = "started"
    id: str | None = None


class Locked(BaseModel):
    kind: SkipJsonSchema[Literal["locked"]] = "locked"
    locked: bool
    id: str | None = None


class Rematched(BaseModel):
    kind: Literal["rematched"] = "rematched"
    table: str
    id: str | None = None


class HostChanged(BaseModel):
    kind: Literal["host"] = "host"
    host: str
    id: str | None = None


SeatingEntry = (
    Seated
    | Knocked
    | TurnedAway
    | Left
    | Gathering
    | Started
    | Locked
    | HintsSet
    | Rematched
    | HostChanged
)
Entry = Annotated[
    Played | Undone | Paused | SpeedSet | Counted | SeatingEntry, Field(discriminator="kind")
]
ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)
SEATS = TypeAdapter(list[HeldSeat])
