"""What a table tells the pages that have it open."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from pydantic import TypeAdapter

from tidebox.table.log import Seat, Speed
from tidebox.table.messages.from_page import SeatChange
from tidebox.table.refusal import Code, Reason, Refusal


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
    """A question to one seat: a roll to set off, or else one of the choices.

    `sensible` holds the actions that the guide may point at, the best first.
    """

    seat: int
    id: int
    roll: bool
    choices: list[Offered]
    sensible: list[str]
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
    """The whole view, with the events that led to it. `tempo` multiplies each event's `ms`.

    `seconds_left` stands still in a pause, and while a race is `waiting` for a player to look.
    """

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
    waiting: bool
    ending: Ending | None


@dataclass(kw_only=True)
class Refused(Outgoing):
    type: Literal["refused"] = "refused"
    id: str | None
    reason: Reason
    message: str
    code: Code
    values: dict[str, str | int]

    @staticmethod
    def because(refusal: Refusal, request: str | None = None) -> "Refused":
        return Refused(
            id=request,
            reason=refusal.reason,
            message=str(refusal),
            code=refusal.code,
            values=refusal.values,
        )


Whereabouts = Literal["here", "elsewhere", "away"]


class SeatNow(Seat):
    """`holder` says where the seat's person is. It is null for a free seat and a bot's own."""

    holder: Whereabouts | None


@dataclass
class Knock:
    """A device that waits to be let in to a seat. Its own page knows it by the same `ticket`."""

    seat: int
    ticket: str


@dataclass(kw_only=True)
class Room(Outgoing):
    """Who is at the table, as one page sees it.

    `changes` holds what this page may do with each seat, and `knocks` those that it may answer.
    While the players are `gathering`, the game has not begun. `notices` tell of users' bots that
    have given way, the latest last.
    """

    type: Literal["room"] = "room"
    seats: list[SeatNow]
    changes: list[list[SeatChange]]
    knocks: list[Knock]
    ticket: str
    gathering: bool
    is_host: bool
    takes_part: bool
    host_is_gone: bool
    may_take_over: bool
    locked: bool
    hints: bool
    rematch: str | None
    notices: list[Refused]


@dataclass(kw_only=True)
class Welcome(Outgoing):
    type: Literal["welcome"] = "welcome"
    game: str
    room: Room
    head_starts: list[int]
    scenery: Any
    update: Update


@dataclass(kw_only=True)
class Done(Outgoing):
    """The request with this id is committed."""

    type: Literal["done"] = "done"
    id: str


@dataclass(kw_only=True)
class Pong(Outgoing):
    type: Literal["pong"] = "pong"


@dataclass(kw_only=True)
class Probe(Outgoing):
    type: Literal["probe"] = "probe"


ToPage = Welcome | Update | Room | Hint | Done | Refused | Pong | Probe
_SERIALIZERS = {kind: TypeAdapter(kind).serializer for kind in get_args(ToPage)}
