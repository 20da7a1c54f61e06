"""Finds whatever would keep a sea from being built, would jam its tiles, or could not be won."""

from functools import reduce
from itertools import combinations
from math import gcd
from operator import getitem
from typing import Any, Final, Literal

from tidebox.engine.board_file import Draft
from tidebox.engine.board_values import numbers_on
from tidebox.engine.problems import Key, Where
from .geometry import MILLIMETRE, in_millimetres, length_of
from .layout import FULL_TURN, holes_of, hundredths, ring_of
from .parts import CORNERS, GHOSTS

Fault = Literal["tiles-jam", "ghosts-too-few", "hole-too-wide", "holes-overlap"]
At = Where[Fault]

MOST_HOLES: Final = 24
MOST_TILES_ACROSS: Final = 24
# In a fuller sea the tiles jam, and a lost catch finds no room.
MOST_PERCENT_MOORED: Final = 70


def check_board(draft: Draft, at: At) -> None:
    _check_ghosts(draft, at)
    _check_sizes(draft, at)
    if at.is_sound("sizes"):
        _check_holes(draft, at)
        _check_room(draft, at.to("tiles"))


def _check_room(draft: Draft, at: At) -> None:
    count = len(GHOSTS) * draft["tiles"]["per_ghost"] + draft["tiles"]["krakens"]
    room = len(ring_of(draft).moorings) * MOST_PERCENT_MOORED // 100
    if count > room and at.is_sound("per_ghost") and at.is_sound("krakens"):
        text = f"{count} tiles would jam: this ring has room for {room}."
        at.error("tiles-jam", text, count=count, room=room)


def _check_ghosts(draft: Draft, at: At) -> None:
    rolls = numbers_on(draft["die"], at.to("die"))
    if not (at.is_sound("window") and at.is_sound("die") and at.is_sound("tiles")):
        return
    stride = gcd(len(draft["window"]), *rolls)
    sought = len(set(draft["window"][::stride])) * draft["tiles"]["per_ghost"]
    needed = CORNERS * draft["tiles"]["place_holds"]
    if sought < needed:
        text = (
            f"the hiding places hold {needed} ghosts, but with this window and die "
            f"only {sought} are ever sought."
        )
        at.to("tiles", "place_holds").error("ghosts-too-few", text, needed=needed, count=sought)


def _check_sizes(draft: Draft, at: At) -> None:
    """Each length is held against those before it, as far as they are sound."""
    if not (tile := _length(draft, at, ("sizes", "tile_radius"), 4 * MILLIMETRE, 30 * MILLIMETRE)):
        return
    if inner := _length(draft, at, ("sizes", "ring_inner"), 2 * tile, 16 * tile):
        # Wide enough for one tile to be pushed past another.
        _length(draft, at, ("sizes", "ring_outer"), inner + 5 * tile, MOST_TILES_ACROSS * tile)
    if radius := _length(draft, at, ("sizes", "hole_radius"), tile * 6 // 5, 3 * tile):
        least = tile
        for key in draft["sight"]:
            least = _length(draft, at, ("sight", key), least, radius + tile) or least
    # With less of a jostle, a tile could stay between the holes for ever.
    _length(draft, at, ("motion", "jostle"), tile // 5, 2 * tile)
    # A longer step could carry one tile past another.
    _length(draft, at, ("motion", "drag_step"), MILLIMETRE // 2, tile)


def _check_holes(draft: Draft, at: At) -> None:
    inner, outer, _, radius = map(hundredths, draft["sizes"].values())
    if outer - inner < 2 * radius:
        at.to("holes").error("hole-too-wide", "a hole is wider than the ring.")
        return
    count = 0
    for n, circle in enumerate(draft["holes"]):
        numbers = range(count, min(count + circle["count"], MOST_HOLES))
        here = at.on(*[f"hole {number + 1}" for number in numbers])
        _length(draft, here, ("holes", n, "distance"), inner + radius, outer - radius)
        _length(draft, here, ("holes", n, "angle"), -FULL_TURN, FULL_TURN)
        count += max(circle["count"], 0)
    if not at.is_sound("holes"):
        return
    if not CORNERS <= count <= MOST_HOLES:
        text = f"needs from {CORNERS} to {MOST_HOLES} holes, but has {count}."
        at.to("holes").error("board-count", text, least=CORNERS, most=MOST_HOLES, count=count)
        return
    holes = [hole for circle in draft["holes"] for hole in holes_of(circle)]
    pairs = [
        (one, other)
        for (one, a), (other, b) in combinations(enumerate(holes, 1), 2)
        if length_of(a[0] - b[0], a[1] - b[1]) < 2 * radius
    ]
    if pairs:
        one, other = pairs[0]
        here = at.to("holes").on(*[f"hole {n}" for n in sorted({n for p in pairs for n in p})])
        here.error("holes-overlap", f"holes {one} and {other} overlap.", one=one, other=other)


def _length(draft: Draft, at: At, key: Key, least: int, most: int) -> int | None:
    """In hundredths of a millimetre, if it is sound."""
    here = at.to(*key)
    value: Any = reduce(getitem, key, draft)  # type: ignore[arg-type]
    here.note_limits(in_millimetres(least), in_millimetres(most))
    if here.is_sound() and not least <= hundredths(value) <= most:
        low, high = (f"{in_millimetres(limit):g}" for limit in (least, most))
        text = f"must be a number from {low} to {high}, not {value:g}."
        here.error("board-length", text, least=low, most=high)
    return hundredths(value) if here.is_sound() else None
