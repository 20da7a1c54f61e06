"""What a page asks of its table. A request that extends a log entry is logged as that entry."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tidebox.table.log import HintsSet, Locked, Paused, SpeedSet, Undone
from tidebox.table.refusal import Refusal

MOST_MESSAGE_BYTES = 8 * 1024
T = TypeVar("T")
Word = Annotated[str, Field(min_length=1, max_length=200)]


class Incoming(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Act(Incoming):
    """Answers a prompt with one of its actions or, with no action, rolls."""

    type: Literal["act"]
    id: Word
    seat: int
    prompt: int
    action: Word | None = None


class Undo(Incoming, Undone):
    type: Literal["undo"]
    id: Word
    choice: int


class Pause(Incoming, Paused):
    type: Literal["pause"]
    id: Word


class SetSpeed(Incoming, SpeedSet):
    type: Literal["speed"]
    id: Word


class Lock(Incoming, Locked):
    type: Literal["lock"]
    id: Word


class AllowHints(Incoming, HintsSet):
    type: Literal["hints"]
    id: Word


SeatChange = Literal["take", "free", "bot", "back", "knock", "withdraw"]


class ChangeSeat(Incoming):
    """Sit down, free the seat, lend it to a bot, give it back, ask for it, or stop asking."""

    type: Literal["seat"]
    id: Word
    seat: int
    change: SeatChange


class AnswerKnock(Incoming):
    type: Literal["answer"]
    id: Word
    seat: int
    ticket: Word
    welcome: bool


class Start(Incoming):
    """Ends the waiting room without those who are missing."""

    type: Literal["start"]
    id: Word


class TakeOver(Incoming):
    """Makes this device the host."""

    type: Literal["take-over"]
    id: Word


class AskHint(Incoming):
    """Is answered by a `Hint` and then `Done`. It changes nothing, so it is not logged."""

    type: Literal["hint"]
    id: Word
    seat: int
    prompt: int


class Ping(Incoming):
    """`looking` says whether the page is on a screen. A page that says so must keep saying it."""

    type: Literal["ping"]
    looking: bool | None = None


class Echo(Incoming):
    """Answers a probe at once, so that the table can measure this page's lag."""

    type: Literal["echo"]


SeatRequest = ChangeSeat | AnswerKnock | Start | TakeOver
Change = Undo | Pause | SetSpeed | SeatRequest | Lock | AllowHints
Request = Act | AskHint | Change
FromPage = Annotated[Request | Ping | Echo, Field(discriminator="type")]


def read_message(shape: TypeAdapter[T], data: str | bytes, most: int = MOST_MESSAGE_BYTES) -> T:
    if len(data) > most:
        raise Refusal("malformed", f"A message may be at most {most} bytes.")
    try:
        return shape.validate_json(data)
    except ValidationError as cause:
        fault = cause.errors()[0]
        where = ".".join(str(part) for part in fault["loc"]) or "message"
        raise Refusal("malformed", f"{where[:80]}: {fault['msg'][:200]}.") from None
