"""What the store keeps of a table. These shapes are a stored format: change them by migration.

An entry's `id` is that of the person's request which made it, if one did.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

Player = Literal["person", "bot"]
Speed = Literal["slow", "normal", "fast", "instant"]


class Seat(BaseModel):
    colour: str
    paint: str
    player: Player


class Played(BaseModel):
    """A step of the game, in record notation."""

    kind: Literal["played"] = "played"
    step: str
    id: str | None = None


class Undone(BaseModel):
    kind: Literal["undone"] = "undone"
    id: str


class Paused(BaseModel):
    kind: Literal["paused"] = "paused"
    paused: bool
    id: str | None = None


class SpeedSet(BaseModel):
    kind: Literal["speed"] = "speed"
    speed: Speed
    id: str | None = None


Entry = Annotated[Played | Undone | Paused | SpeedSet, Field(discriminator="kind")]
ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)
SEATS = TypeAdapter(list[Seat])
