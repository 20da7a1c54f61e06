"""What can happen in Penguin Plunge, as a page is told it."""

from typing import Literal

from tidebox.engine.events import Event
from tidebox.engine.track import names
from .board.parts import Die, Space
from .board.ponds import LAKE
from .state import Tabletop
from .view_types import Penguin

WhyNothing = Literal["no-move", "none-in-ponds", "tower-empty"]


class Dealt(Event):
    penguin: Penguin
    pond: int


class Rolled(Event):
    seat: int
    die: Die
    face: str


class Moved(Event):
    """The first `walked` steps of the route are walked, and any others jumped."""

    seat: int
    route: list[str]
    walked: int

    def __init__(self, before: Tabletop, end: Space) -> None:
        route, self.walked = before.reach().way_to(end.index, before.standing)
        self.seat, self.route = before.turn, names(route)


class Towered(Event):
    seat: int
    penguin: Penguin


class Plunged(Event):
    seat: int
    penguins: list[Penguin]

    def __init__(self, after: Tabletop) -> None:
        self.seat, self.penguins = after.turn, after.penguins_at(LAKE)


class Placed(Event):
    penguin: Penguin
    pond: int


class Collected(Event):
    seat: int
    penguin: Penguin


class Nothing(Event):
    seat: int
    why: WhyNothing
