"""The keys of a Lagoonies board file, and the board that is made from them."""

from typing import Final

from tidebox.engine.board_file import BoardFormat, read_draft
from tidebox.engine.board_values import (
    DIE_NOTE,
    MOST_FACES,
    Choice,
    Face,
    Listed,
    Named,
    Number,
    Paint,
    Table,
    Whole,
    pips_of,
)
from tidebox.engine.options import SeatColour
from .checks import MOST_HOLES, check_board
from .layout import holes_of, hundredths, lens_of, ring_of
from .parts import CORNERS, GHOSTS, HIGHEST_ROLL, Board, Stop

NAME: Final = "lagoonies"
MOST_STOPS: Final = 36

_CIRCLE: Final = Table(
    {"count": Whole(1, MOST_HOLES), "distance": Number(), "angle": Number()},
    {"count": 1, "angle": 0},
)
_SIZES: Final = ("ring_inner", "ring_outer", "tile_radius", "hole_radius")
FORMAT: Final = BoardFormat(
    game=NAME,
    shape=Table(
        {
            "window": Listed(Choice(GHOSTS, "ghost"), 2, MOST_STOPS),
            "die": Listed(Face(HIGHEST_ROLL), 1, MOST_FACES),
            "holes": Listed(_CIRCLE, 1, MOST_HOLES),
            "sizes": Table(dict.fromkeys(_SIZES, Number())),
            "sight": Table(dict.fromkeys(["in_view", "from_side", "edge"], Number())),
            "tiles": Table(
                {"per_ghost": Whole(1, 20), "krakens": Whole(1, 6), "place_holds": Whole(1, 12)}
            ),
            "motion": Table(
                {"jostle": Number(), "drag_step": Number(), "most_moves": Whole(5, 2000)}
            ),
            "colours": Named(Table({"paint": Paint()}), CORNERS, CORNERS),
        }
    ),
    notes={
        "": "A board for Lagoonies. Lengths are millimetres. Angles are degrees, clockwise from "
        "three o'clock.",
        "window": "The pictures on the small disc, in the order in which they pass the window.",
        "die": DIE_NOTE,
        "holes": "Each entry spaces `count` holes evenly round the spindle, the first at `angle`.",
        "sizes": "The tiles lie between the ring's two radii.",
        "sight": "The farthest that a tile's centre can be from a hole's, and still show this way.",
        "tiles": "Krakens play only in their variant. `place_holds` ghosts fill a hiding place.",
        "motion": "A turn of the disc shakes a tile by up to `jostle`. `most_moves` limits the "
        "drag steps, pulls and takes in one hole.",
        "colours": "The corners, clockwise from the upper left. Of two players, one has the first "
        "two.",
    },
    check=check_board,
)


def read_board(source: str) -> Board:
    draft = read_draft(source, FORMAT)
    holes = [hole for circle in draft["holes"] for hole in holes_of(circle)]
    window = [GHOSTS.index(ghost) for ghost in draft["window"]]
    tiles, motion = draft["tiles"], draft["motion"]
    return Board(
        name=draft["name"],
        ring=ring_of(draft),
        lens=lens_of(draft),
        holes=holes,
        window=window,
        stops=[Stop(number, window, holes) for number in range(len(window))],
        die=pips_of(draft["die"]),
        colours=tuple(SeatColour(name, each["paint"]) for name, each in draft["colours"].items()),
        per_ghost=tiles["per_ghost"],
        krakens=tiles["krakens"],
        place_holds=tiles["place_holds"],
        jostle=hundredths(motion["jostle"]),
        drag_step=hundredths(motion["drag_step"]),
        most_moves=motion["most_moves"],
    )
