"""A Lagoonies board. Lengths are hundredths of a millimetre, from the spindle."""

from dataclasses import dataclass
from typing import Final, Literal, final, get_args

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.options import SeatColour
from .geometry import ROUNDING, Rotation

Ghost = Literal["maggie", "lisa", "don", "luc", "bob", "al"]
Kind = Literal[Ghost, "kraken"]
# In view from above; seen from the side only; or a rim of unknown kind.
Sight = Literal["view", "side", "edge"]
GHOSTS: Final[tuple[Ghost, ...]] = get_args(Ghost)
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
KRAKEN: Final = 6

SIGHTS: Final[tuple[Sight, ...]] = get_args(Sight)
IN_VIEW: Final = 0
FROM_SIDE: Final = 1
EDGE: Final = 2
HIDDEN: Final = 3

CORNERS: Final = 4
HIGHEST_ROLL: Final = 12

Point = tuple[int, int]


@final
class Ring:
    """The large disc, and the room that a tile has on it."""

    def __init__(self, inner: int, outer: int, tile_radius: int) -> None:
        self.inner = inner
        self.outer = outer
        self.tile_radius: i64 = tile_radius
        # The limits for tiles' centres. Their margin keeps them true of a view too, which rounds.
        self.apart: i64 = 2 * tile_radius + ROUNDING
        self.nearest: i64 = inner + tile_radius + ROUNDING
        self.farthest: i64 = outer - tile_radius - ROUNDING
        self.moorings = self._moorings()

    def _moorings(self) -> list[Point]:
        """Places for many tiles at once, on circles round the spindle."""
        nearest, width = int(self.nearest) + ROUNDING, int(self.farthest - self.nearest)
        width -= 2 * ROUNDING
        spacing = int(self.apart) + 2 * ROUNDING
        gaps = width // spacing
        places: list[Point] = []
        for circle in range(gaps + 1):
            radius = nearest + width * circle // max(gaps, 1)
            # Six times the radius is at most the perimeter of any polygon from a hexagon up.
            count = 6 * radius // spacing
            for number in range(count):
                x, y = Rotation(number, count).forward(radius, 0)
                places.append((int(x), int(y)))
        return places


@final
class Lens:
    """The size of every hole, and how far from its centre a tile's centre still shows."""

    def __init__(self, radius: int, in_view: int, from_side: int, edge: int, tile: int) -> None:
        self.radius: i64 = radius
        self.in_view: i64 = in_view
        self.from_side: i64 = from_side
        self.edge: i64 = edge
        # How near to a hole's centre a pull brings a tile.
        self.wholly_in_view: i64 = min(radius - tile, in_view)
        # Fewer than forty equal circles never cover 82% of a circle round them.
        self.most_in_reach = 82 * (edge + tile) * (edge + tile) // (100 * tile * tile)

    def sight_at(self, square: i64) -> i64:
        """How a tile shows, from the square of its distance."""
        if square > self.edge * self.edge:
            return HIDDEN
        if square > self.from_side * self.from_side:
            return EDGE
        return FROM_SIDE if square > self.in_view * self.in_view else IN_VIEW


@final
class Stop:
    """One resting place of the disc. Tiles are kept in the disc's frame, so the holes go round."""

    def __init__(self, number: int, window: list[int], holes: list[Point]) -> None:
        self.number = number
        self.ghost = window[number]
        self.turn = Rotation(number, len(window))
        turned = [self.turn.back(x, y) for x, y in holes]
        self.hole_xs = vec[i64]([hole[0] for hole in turned])
        self.hole_ys = vec[i64]([hole[1] for hole in turned])


@final
@dataclass(frozen=True)
class Board:
    """`holes` are in the frame of the cover. `window` holds indices into `GHOSTS`."""

    name: str
    ring: Ring
    lens: Lens
    holes: list[Point]
    window: list[int]
    stops: list[Stop]
    die: list[int]
    colours: tuple[SeatColour, ...]
    per_ghost: int
    krakens: int
    place_holds: int
    jostle: int
    drag_step: int
    most_moves: int
