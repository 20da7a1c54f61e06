"""What the workshop is told about a board in the making."""

from typing import Any

from pydantic import BaseModel


class BoardProblem(BaseModel):
    """`key` leads to the value at fault, and `places` are the names to mark."""

    code: str
    values: dict[str, str | int]
    message: str
    key: list[str | int]
    places: list[str]
    is_error: bool


class Limit(BaseModel):
    least: float
    most: float


class CheckedDraft(BaseModel):
    """`limits` go by key, as messages spell it."""

    is_playable: bool
    problems: list[BoardProblem]
    limits: dict[str, Limit]


class ReadDraft(BaseModel):
    """`lost` are the file's problems that `board` no longer shows, such as an unknown key."""

    game: str
    board: dict[str, Any]
    lost: list[BoardProblem]
