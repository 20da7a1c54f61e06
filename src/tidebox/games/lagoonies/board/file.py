"""Reads a Lagoonies board file."""

import re
from itertools import combinations
from typing import Final

from tidebox.engine.board_file import MOST_FACES, Value, open_board
from tidebox.engine.errors import quoted
from tidebox.engine.options import SeatColour
from .checks import check_board
from .geometry import MILLIMETRE, Rotation, in_millimetres, length_of
from .parts import CORNERS, GHOSTS, HIGHEST_ROLL, Board, Lens, Point, Ring, Stop

NAME: Final = "lagoonies"
MOST_HOLES: Final = 24
MOST_STOPS: Final = 36
_ABSURD: Final = 1_000_000
_FULL_TURN: Final = 360 * MILLIMETRE


def read_board(source: str) -> Board:
    file = open_board(
        source, NAME, "window", "die", "holes", "sizes", "sight", "tiles", "motion", "colours"
    )
    sizes = file["sizes"].fields("ring_inner", "ring_outer", "tile_radius", "hole_radius")
    tiles = file["tiles"].fields("per_ghost", "krakens", "place_holds")
    motion = file["motion"].fields("jostle", "drag_step", "most_moves")
    ring = _read_ring(sizes)
    tile = int(ring.tile_radius)
    lens = _read_lens(sizes["hole_radius"], file["sight"], tile)
    holes = _read_holes(file["holes"], ring, lens)
    window = [GHOSTS.index(p.one_of(GHOSTS, "ghost")) for p in file["window"].items(2, MOST_STOPS)]
    board = Board(
        name=file["name"].text(),
        ring=ring,
        lens=lens,
        holes=holes,
        window=window,
        stops=[Stop(number, window, holes) for number in range(len(window))],
        die=[face.number(1, HIGHEST_ROLL) for face in file["die"].items(1, MOST_FACES)],
        colours=tuple(
            [
                SeatColour(name, entry.fields("paint")["paint"].paint())
                for name, entry in file["colours"].named(CORNERS, CORNERS).items()
            ]
        ),
        per_ghost=tiles["per_ghost"].number(1, 20),
        krakens=tiles["krakens"].number(1, 6),
        place_holds=tiles["place_holds"].number(1, 12),
        # With less of a jostle, a tile could stay between the holes for ever.
        jostle=_hundredths(motion["jostle"], tile // 5, 2 * tile),
        # A longer step could carry one tile past another.
        drag_step=_hundredths(motion["drag_step"], MILLIMETRE // 2, tile),
        most_moves=motion["most_moves"].number(5, 2000),
    )
    check_board(board)
    return board


def _hundredths(value: Value, least: int, most: int) -> int:
    raw = value.raw
    if isinstance(raw, str) and re.fullmatch(r"\s*-?[0-9]{1,9}([.,][0-9]{1,9})?\s*", raw):
        raw = float(raw.replace(",", "."))
    if isinstance(raw, int) and not isinstance(raw, bool) and abs(raw) < _ABSURD:
        raw = float(raw)
    if isinstance(raw, float) and abs(raw) < _ABSURD:
        hundredths = round(raw * MILLIMETRE)
        if least <= hundredths <= most:
            return hundredths
    limits = f"from {in_millimetres(least):g} to {in_millimetres(most):g}"
    raise value.error(f"must be a number {limits}, not {quoted(value.raw)}.")


def _read_ring(sizes: dict[str, Value]) -> Ring:
    tile = _hundredths(sizes["tile_radius"], 4 * MILLIMETRE, 30 * MILLIMETRE)
    inner = _hundredths(sizes["ring_inner"], 2 * tile, 16 * tile)
    # Wide enough for one tile to be pushed past another.
    outer = _hundredths(sizes["ring_outer"], inner + 5 * tile, 24 * tile)
    return Ring(inner, outer, tile)


def _read_lens(hole_radius: Value, sight: Value, tile: int) -> Lens:
    radius = _hundredths(hole_radius, tile * 6 // 5, 3 * tile)
    limits = sight.fields("in_view", "from_side", "edge")
    in_view = _hundredths(limits["in_view"], tile, radius + tile)
    from_side = _hundredths(limits["from_side"], in_view, radius + tile)
    edge = _hundredths(limits["edge"], from_side, radius + tile)
    return Lens(radius, in_view, from_side, edge, tile)


def _read_holes(entries: Value, ring: Ring, lens: Lens) -> list[Point]:
    holes: list[Point] = []
    radius = int(lens.radius)
    if ring.outer - ring.inner < 2 * radius:
        raise entries.error("a hole is wider than the ring.")
    for entry in entries.items(1, MOST_HOLES):
        circle = entry.fields("distance", count=1, angle=0)
        count = circle["count"].number(1, MOST_HOLES)
        distance = _hundredths(circle["distance"], ring.inner + radius, ring.outer - radius)
        first = _hundredths(circle["angle"], -_FULL_TURN, _FULL_TURN)
        for number in range(count):
            turn = Rotation(first * count + number * _FULL_TURN, _FULL_TURN * count)
            x, y = turn.forward(distance, 0)
            holes.append((int(x), int(y)))
    if not CORNERS <= len(holes) <= MOST_HOLES:
        raise entries.error(f"needs from {CORNERS} to {MOST_HOLES} holes, but has {len(holes)}.")
    for one, other in combinations(range(len(holes)), 2):
        if length_of(holes[one][0] - holes[other][0], holes[one][1] - holes[other][1]) < 2 * radius:
            raise entries.error(f"holes {one + 1} and {other + 1} overlap.")
    return holes
