"""What can happen in Piratjakten, as a page is told it."""

from typing import Literal

from tidebox.engine.events import Event
from tidebox.engine.track import names

from .board.parts import ChallengeName, FaceName, GearName
from .state import Tabletop


class PirateEvent(Event):
    pass


class Rolled(PirateEvent):
    seat: int
    pips: int


class Passed(PirateEvent):
    """No piece can walk so many steps."""

    steps: int


class Moved(PirateEvent):
    piece: int
    route: list[str]

    def __init__(self, before: Tabletop, piece: int, end: int) -> None:
        self.piece, self.route = piece, names(before.route(piece, end))


class Flipped(PirateEvent):
    space: str
    face: FaceName


class Collected(PirateEvent):
    gear: GearName
    space: str


class SetAside(PirateEvent):
    space: str
    face: FaceName


class Snored(PirateEvent):
    """So many steps into the storeroom earn no cuff."""

    steps: int


class Met(PirateEvent):
    piece: int
    space: str
    hazard: Literal["pirate", "plank"]


class Challenged(PirateEvent):
    seat: int
    piece: int
    face: ChallengeName


class Walked(PirateEvent):
    piece: int
    plank: int
    rescued: bool


class Hung(PirateEvent):
    space: str
    plank: int


class Caged(PirateEvent):
    piece: int


class Freed(PirateEvent):
    pieces: list[int]
    space: str


class HatchesOpened(PirateEvent):
    pass


class Unlocked(PirateEvent):
    space: str
    door: int


class Won(PirateEvent):
    pass


class Lost(PirateEvent):
    pass
