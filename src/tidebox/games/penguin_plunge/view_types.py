"""The JSON of a view of Penguin Plunge."""

from typing import Literal, get_args

from typing_extensions import TypedDict

Phase = Literal["deal", "roll", "move", "action-roll", "move-five", "pick", "pull", "place", "over"]
PHASES: tuple[Phase, ...] = get_args(Phase)


class Penguin(TypedDict):
    colour: str
    number: int


class Pal(TypedDict):
    colour: str
    space: str
    carried: int
    wants: Penguin | None


class View(TypedDict):
    phase: Phase
    turn: int
    steps: int | None
    pick: str | None
    pals: list[Pal]
    ponds: list[list[Penguin]]
    tower: list[Penguin]
    lake: list[Penguin]
