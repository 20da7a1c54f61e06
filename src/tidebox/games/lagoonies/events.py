"""What can happen in Lagoonies, as a page is told it. A tile is named by its id in the view."""

from tidebox.engine.events import Event
from .board.parts import GHOSTS, Ghost
from .state.corners import Corner
from .state.cover import NO_ID
from .state.tabletop import Tabletop
from .view_types import Tile


class Scattered(Event):
    """The sea is set up."""

    tiles: list[Tile]

    def __init__(self, after: Tabletop) -> None:
        self.tiles = after.cover.all_drawn()


class Rolled(Event):
    seat: int
    pips: int


class Turned(Event):
    """The disc turns by `degrees`, while `pictures` come into the window one by one.

    The tiles that showed sweep away and `tiles` sweep in, all with new ids. Nothing is told of
    those that only pass by: the page makes up a faceless blur of `afloat` tiles.
    """

    seat: int
    pictures: list[Ghost]
    degrees: float
    stop: int
    afloat: int
    tiles: list[Tile]

    def __init__(self, after: Tabletop) -> None:
        cover, window = after.cover, after.board.window
        self.seat, self.stop = after.roller, cover.stop.number
        passing = range(self.stop - after.pips + 1, self.stop + 1)
        self.pictures = [GHOSTS[window[at % len(window)]] for at in passing]
        self.degrees = 360 * after.pips / len(window)
        self.afloat = sum(map(cover.sea.is_afloat, range(len(cover.kinds))))
        self.tiles = cover.all_drawn()


class Called(Event):
    target: Ghost


class Claimed(Event):
    seat: int
    starfish: str
    hole: int


class TimedOut(Event):
    seat: int


class Lifted(Event):
    """A lens comes off, and its starfish goes home."""

    seat: int
    hole: int


class Blocked(Event):
    """Between `lifted` and `closed`: this kraken tile shows, so the hole cannot be fished."""

    seat: int
    hole: int
    kraken: int


class Taken(Event):
    """A match leaves the sea for a hiding place or, if provisional, for the table beside it."""

    seat: int
    tile: int
    ghost: Ghost
    place: str
    provisional: bool

    def __init__(self, before: Tabletop, tile: int, corner: Corner) -> None:
        self.seat, self.place = corner.seat, corner.colour
        self.tile, self.ghost = before.cover.ids[tile], GHOSTS[before.cover.kinds[tile]]
        self.provisional = before.settings.fears_kraken[corner.seat]


class Dropped(Event):
    """The tile was no match, and drops back where it was."""

    seat: int
    tile: int


class Dragged(Event):
    """The fisher slides `tile`. `tiles` are all that moved or came into sight, in any hole, as
    they now lie. `gone` are the ids that slid out of sight."""

    seat: int
    tile: int
    tiles: list[Tile]
    gone: list[int]

    def __init__(self, after: Tabletop, tile: int) -> None:
        self.seat, self.tile = after.fisher, after.cover.ids[tile]
        self.tiles, self.gone = after.cover.changes()


class Pulled(Dragged):
    """The same, for a tile that is pulled fully into view."""

    def __init__(self, after: Tabletop, tile: int) -> None:
        super().__init__(after, tile)


class Busted(Event):
    """The fisher's move revealed the tile `kraken`, and `closed` follows.

    The provisional catch, which may be empty, goes back into the hole. `returned` are the new ids
    of those of it that lie in sight. `tiles` and `gone` are as in `Dragged`.
    """

    seat: int
    hole: int
    kraken: int
    lost: list[Ghost]
    returned: list[int]
    tiles: list[Tile]
    gone: list[int]

    def __init__(self, after: Tabletop, kraken: int, lost: list[int]) -> None:
        self.seat, self.hole, self.kraken = after.fisher, after.hole, kraken
        self.lost = after.ghosts_of(lost)
        self.returned = sorted({after.cover.ids[tile] for tile in lost} - {NO_ID})
        self.tiles, self.gone = after.cover.changes()


class Closed(Event):
    """The lens goes back on."""

    seat: int
    hole: int


class Banked(Event):
    """After the fisher's last hole, each place's `held` joins its `ghosts`."""

    seat: int
    ghosts: list[Ghost]


class Passed(Event):
    """The die passes to this seat, and a new round begins."""

    seat: int
