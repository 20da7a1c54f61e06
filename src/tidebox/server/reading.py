"""Turns what a page sent into a typed message, or a refusal that names the fault."""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from tidebox.server.guard import MOST_MESSAGE_BYTES
from tidebox.table.messages import Refusal

T = TypeVar("T")


def read_message(shape: TypeAdapter[T], data: str | bytes, most: int = MOST_MESSAGE_BYTES) -> T:
    if len(data) > most:
        raise Refusal("malformed", f"A message may be at most {most} bytes.")
    try:
        return shape.validate_json(data)
    except ValidationError as cause:
        fault = cause.errors()[0]
        where = ".".join(str(part) for part in fault["loc"]) or "message"
        raise Refusal("malformed", f"{where[:80]}: {fault['msg'][:200]}.") from None
