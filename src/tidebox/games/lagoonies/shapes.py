"""The JSON that Lagoonies shows to seats. The page's types are generated from these.

Lengths are millimetres in the frame of the cover, which never moves: the spindle is at (0, 0), x
runs right and y runs down. Angles are degrees clockwise from the x axis, and the disc turns
clockwise. A hole is named by its index in `Scenery.holes`; a starfish and a hiding place by colour.

Every seat and every spectator sees the same: only what the holes show.
"""

from typing import Literal

from typing_extensions import TypedDict

from tidebox.engine.box import Event

Ghost = Literal["maggie", "lisa", "don", "luc", "bob", "al"]
Kind = Literal["maggie", "lisa", "don", "luc", "bob", "al", "kraken"]
# In view from above; seen from the side only; or a rim of unknown kind.
Sight = Literal["view", "side", "edge"]
# `deal` is the setting up, and `jostle` the instant between the roller's `turn` and `Turned`.
# In `lift` the fisher picks which of their lenses to lift; in `fish` it is off.
PhaseName = Literal["deal", "roll", "turn", "jostle", "search", "lift", "fish", "over"]


class Tile(TypedDict):
    """A tile with a part in some hole. `hole` is the nearest, and `sight` is as seen through it.

    The id lasts while the tile stays in sight and the disc stands still, and is never used again.
    Ids count up in the order of coming into sight, so they tell nothing. Seed a tile's random
    rotation from its id.
    """

    id: int
    x: float
    y: float
    kind: Kind | None
    hole: int
    sight: Sight


class Starfish(TypedDict):
    """`hole` is the lens that it sits on: null before the claim, and again once that is lifted."""

    colour: str
    seat: int
    hole: int | None


class HidingPlace(TypedDict):
    """`held` is the provisional catch that will go in here if the fisher stops in time."""

    colour: str
    seat: int
    ghosts: list[Ghost]
    held: list[Ghost]


class Reachable(TypedDict):
    """A tile with a part in the open hole, and how it shows through that hole.

    `seen` is whether its face has shown there since the lens came off.
    """

    id: int
    x: float
    y: float
    kind: Kind | None
    sight: Sight
    seen: bool


class Fishing(TypedDict):
    """The open hole. The notation numbers tiles by their place in `reach`, from 1."""

    hole: int
    reach: list[Reachable]
    moves_left: int


class View(TypedDict):
    phase: PhaseName
    # From 1; it is 0 during the deal.
    round: int
    roller: int
    # This round's roll, once it is made.
    pips: int | None
    # The index in `Scenery.window` of the picture that shows. The disc has turned by
    # 360 * stop / len(window) degrees.
    stop: int
    # Null until this round's turn is done.
    target: Ghost | None
    # In the order of their ids.
    tiles: list[Tile]
    # With two players each seat has two starfish and two places; otherwise one.
    starfish: list[Starfish]
    places: list[HidingPlace]
    # For each seat, the ghosts that are safe in its places.
    caught: list[int]
    # The seats that may claim a lens now.
    searching: list[int]
    # The seat that is being counted out. The table's `seconds_left` is the count.
    countdown: int | None
    # The seat whose go it is in `lift` and `fish`.
    fisher: int | None
    fishing: Fishing | None


class Point(TypedDict):
    x: float
    y: float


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
    holes: list[Point]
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


class Scattered(Event):
    """The sea is set up."""

    kind: Literal["scattered"]
    tiles: list[Tile]


class Rolled(Event):
    kind: Literal["rolled"]
    seat: int
    pips: int


class Turned(Event):
    """The disc turns by `degrees`, while `pictures` come into the window one by one.

    The tiles that showed sweep away and `tiles` sweep in, all with new ids. Nothing is told of
    those that only pass by: the page makes up a faceless blur of `afloat` tiles.
    """

    kind: Literal["turned"]
    seat: int
    pictures: list[Ghost]
    degrees: float
    stop: int
    afloat: int
    tiles: list[Tile]


class Called(Event):
    kind: Literal["called"]
    target: Ghost


class Claimed(Event):
    """In a race its `ms` is 0, so that it holds nobody up."""

    kind: Literal["claimed"]
    seat: int
    starfish: str
    hole: int


class TimedOut(Event):
    kind: Literal["timed-out"]
    seat: int


class Lid(Event):
    """A lens comes off, and its starfish goes home; or the lens goes back on."""

    kind: Literal["lifted", "closed"]
    seat: int
    hole: int


class Blocked(Event):
    """Between `lifted` and `closed`: this kraken tile shows, so the hole cannot be fished."""

    kind: Literal["blocked"]
    seat: int
    hole: int
    kraken: int


class Shifted(Event):
    """The fisher moves `tile`.

    `tiles` are all that moved or came into sight, in any hole, as they now lie. `gone` are the ids
    that slid out of sight.
    """

    kind: Literal["dragged", "pulled"]
    seat: int
    tile: int
    tiles: list[Tile]
    gone: list[int]


class Taken(Event):
    """A match leaves the sea for a hiding place or, if provisional, for the table beside it."""

    kind: Literal["taken"]
    seat: int
    tile: int
    ghost: Ghost
    place: str
    provisional: bool


class Dropped(Event):
    """The tile was no match, and drops back where it was."""

    kind: Literal["dropped"]
    seat: int
    tile: int


class Busted(Event):
    """The fisher's move revealed the tile `kraken`, and `closed` follows.

    The provisional catch, which may be empty, goes back into the hole. `returned` are the new ids
    of those of it that lie in sight. `tiles` and `gone` are as in `Shifted`.
    """

    kind: Literal["busted"]
    seat: int
    hole: int
    kraken: int
    lost: list[Ghost]
    returned: list[int]
    tiles: list[Tile]
    gone: list[int]


class Banked(Event):
    """After the fisher's last hole, each place's `held` joins its `ghosts`."""

    kind: Literal["banked"]
    seat: int
    ghosts: list[Ghost]


class Passed(Event):
    """The die passes to this seat, and a new round begins."""

    kind: Literal["passed"]
    seat: int


class Reason(TypedDict):
    """Why a hint is good.

    match       this tile is the ghost that is sought: take it
    pull-match  the ghost shows from the side: pull it in
    explore     nobody knows what this edge is: pull it in and see
    keep-catch  stop, or the kraken may take the catch
    full        stop, for the hiding place is full
    fished-out  stop, for nothing more is to be had here
    best-hole   lift this lens first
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
        "turn",
    ]


Choice = ClaimChoice | LiftChoice | DragChoice | PullChoice | TakeChoice | PlainChoice
Happening = (
    Scattered
    | Rolled
    | Turned
    | Called
    | Claimed
    | TimedOut
    | Lid
    | Blocked
    | Shifted
    | Taken
    | Dropped
    | Busted
    | Banked
    | Passed
)
