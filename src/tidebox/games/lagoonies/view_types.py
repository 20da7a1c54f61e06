"""The JSON of a view of Lagoonies.

Lengths are millimetres in the frame of the cover, which never moves: the spindle is at (0, 0), x
runs right and y runs down. Angles are degrees clockwise from the x axis, and the disc turns
clockwise. A hole is named by its index in `Scenery.holes`; a starfish and a hiding place by colour.

Every seat and every spectator sees the same: only what the holes show.
"""

from typing import Literal, NotRequired, get_args

from typing_extensions import TypedDict

from .board.parts import Ghost, Kind, Sight

# `deal` is the setting up, and `jostle` the instant between the roller's `turn` and `Turned`.
# In `lift` the fisher picks which of their lenses to lift; in `fish` it is off.
Phase = Literal["deal", "roll", "turn", "jostle", "search", "lift", "fish", "over"]
PHASES: tuple[Phase, ...] = get_args(Phase)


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


class Counting(TypedDict):
    """The seats that wait for a head start, and the length of the count that is running."""

    seats: list[int]
    seconds: int


class View(TypedDict):
    phase: Phase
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
    # The seat that is being counted out or, while some are `counting`, the next to join the search.
    # The table's `seconds_left` is the count.
    countdown: int | None
    counting: NotRequired[Counting]
    # The seat whose go it is in `lift` and `fish`.
    fisher: int | None
    fishing: Fishing | None
