"""The JSON of Penguin Plunge's scenery, choices and reasons."""

from typing import Literal

from typing_extensions import TypedDict

from tidebox.engine.diagram import Spot
from ..view_types import Penguin


class SpaceArt(TypedDict):
    name: str
    kind: str
    x: int
    y: int
    bridge: bool


class PondArt(TypedDict):
    space: str
    entrance: str
    exit: str


class ColourArt(TypedDict):
    name: str
    paint: str
    igloo: str


class LakeArt(Spot):
    width: int
    height: int


class Scenery(TypedDict):
    spaces: list[SpaceArt]
    links: list[list[str]]
    ponds: list[PondArt]
    colours: list[ColourArt]
    per_colour: int
    per_pond: int
    movement_die: list[str]
    action_die: list[str]
    lake: LakeArt
    tower: Spot
    five_is_exact: bool
    collects_in_place: bool
    # Each seat's colour.
    seats: list[str]
    steps_per_fish: int
    # For each seat and number of penguins on its cap, the fish that are left of its head start.
    fish: list[list[int]]


class MoveChoice(TypedDict):
    kind: Literal["move"]
    route: list[str]
    gains: bool


class TowerChoice(TypedDict):
    kind: Literal["tower"]
    penguin: Penguin


class PlaceChoice(TypedDict):
    kind: Literal["place"]
    penguin: Penguin
    pond: int


class PlainChoice(TypedDict):
    kind: Literal["pull", "pass"]


class AboutPenguin(TypedDict):
    """Why a hint is good, when that has to do with one little penguin."""

    kind: Literal[
        "collect",  # It is in the pond where the move ends.
        "approach",  # The move leads towards it.
        "free",  # It is in the tower, and the move opens that or leads to a release space.
        "lock-up",  # A rival needs it.
        "least-missed",  # It goes to the tower because no other would be missed less.
        "keep-near",  # It is the player's own, and no pond on offer is nearer.
        "send-far",  # It is a rival's, and no pond on offer is further from them.
        "fits",  # This pond has room for it.
        "make-room",  # Nobody is collecting its colour.
    ]
    penguin: Penguin


class PlainReason(TypedDict):
    kind: Literal["win", "homeward", "extra-roll", "open-tower", "good-spot"]


Reason = AboutPenguin | PlainReason
Choice = MoveChoice | TowerChoice | PlaceChoice | PlainChoice
