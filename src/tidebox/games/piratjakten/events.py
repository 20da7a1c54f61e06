"""What can happen in Piratjakten, as a page is told it."""

from typing import Literal

from tidebox.engine.events import Event
from tidebox.engine.track import names
from .board.parts import ChallengeName, FaceName, GearName
from .state import Tabletop


class Rolled(Event):
    """A blank has no pips."""

    seat: int
    pips: int


class Passed(Event):
    """No piece can walk so many steps."""

    steps: int


class Moved(Event):
    piece: int
    route: list[str]

    def __init__(self, before: Tabletop, piece: int, end: int) -> None:
        self.piece, self.route = piece, names(before.route(piece, end))


class Flipped(Event):
    space: str
    face: FaceName


class Collected(Event):
    gear: GearName
    space: str


class SetAside(Event):
    space: str
    face: FaceName


class Snored(Event):
    """So many steps into the storeroom earn no cuff."""

    steps: int


class Met(Event):
    piece: int
    space: str
    hazard: Literal["pirate", "plank"]


class Challenged(Event):
    seat: int
    piece: int
    face: ChallengeName


class Escaped(Event):
    """Thanks to the head start, the piece walks the plank and not into the cage."""

    piece: int


class Walked(Event):
    piece: int
    plank: int
    rescued: bool


class Hung(Event):
    space: str
    plank: int


class Caged(Event):
    piece: int


class Freed(Event):
    pieces: list[int]
    space: str


class HatchesOpened(Event):
    pass


class Unlocked(Event):
    space: str
    door: int


class Won(Event):
    pass


class Lost(Event):
    pass
