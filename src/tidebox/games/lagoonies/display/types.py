"""The JSON of Lagoonies' scenery, choices and reasons, in the same units as a view."""

from typing import Literal

from typing_extensions import TypedDict

from tidebox.engine.diagram import Spot
from ..board.parts import Ghost


class ColourArt(TypedDict):
    """`seat` is null for a colour that nobody plays."""

    name: str
    paint: str
    seat: int | None


class Scenery(TypedDict):
    # The tiles lie between these radii. Inside is the rock island with the window.
    ring_inner: float
    ring_outer: float
    tile_radius: float
    hole_radius: float
    holes: list[Spot]
    # The greatest distance from a hole's centre to a tile's, for each `Sight`.
    in_view: float
    from_side: float
    edge: float
    # How far one drag action moves a tile.
    drag_step: float
    # The pictures on the small disc, in the order in which they pass the window.
    window: list[Ghost]
    die: list[int]
    # The four corners, clockwise from the upper left.
    colours: list[ColourArt]
    # How many ghosts fill one hiding place.
    place_holds: int
    search: Literal["race", "turns"]
    # Null without the countdown.
    countdown_seconds: int | None
    # The seats that the kraken binds. If there are none, the sea has no kraken tiles.
    kraken_binds: list[int]
    # For each seat: the seconds that it waits for the others' head starts, and the ghosts that each
    # of its hiding places starts with.
    waits: list[int]
    at_home: list[int]


class ClaimChoice(TypedDict):
    """Offered for each free lens with each starfish in hand. It never tells a match.

    `which` counts the seat's own starfish from 0, in the order of `View.starfish`.
    """

    kind: Literal["claim"]
    hole: int
    which: int


class LiftChoice(TypedDict):
    """Asked only of a fisher who has two lenses left to lift."""

    kind: Literal["lift"]
    hole: int


class TileChoice(TypedDict):
    """`is_match` is whether the tile shows the face that is sought, so it is false for an edge."""

    tile: int
    is_match: bool


class DragChoice(TileChoice):
    """One step of a tile that is in view or seen from the side, at 22.5 * direction degrees.

    All 16 directions are always offered. The finger stays in the hole, so the tile's centre stays
    within `from_side` of the hole's and slides along that limit. A jammed tile moves less or not
    at all. Each step counts against `moves_left`.
    """

    kind: Literal["drag"]
    direction: int


class PullChoice(TileChoice):
    """Pulls an edge, or a tile seen from the side, fully into view."""

    kind: Literal["pull"]


class TakeChoice(TileChoice):
    """Offered for every tile in view, match or not, with each of one's places that has room."""

    kind: Literal["take"]
    place: str


class PlainChoice(TypedDict):
    """`turn` is the roller turning the kraken figure; `stop` puts the lens back."""

    kind: Literal["turn", "stop"]


class Reason(TypedDict):
    """Why a hint is good.

    match       this tile is the ghost that is sought: take it
    pull-match  the ghost shows from the side: pull it in
    explore     nobody knows what this edge is: pull it in and see
    keep-catch  stop, or the kraken may take the catch
    full        stop, for the hiding place is full
    fished-out  stop, for no match shows here
    best-hole   lift this lens first, for it shows more matches
    either-hole both lenses will be lifted, so start with this one
    turn        turn the kraken figure
    """

    kind: Literal[
        "match",
        "pull-match",
        "explore",
        "keep-catch",
        "full",
        "fished-out",
        "best-hole",
        "either-hole",
        "turn",
    ]


Choice = ClaimChoice | LiftChoice | DragChoice | PullChoice | TakeChoice | PlainChoice
