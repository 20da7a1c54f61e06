"""The keys of a Penguin Plunge board file, and the board that is made from them."""

from typing import Final

from tidebox.engine.board_file import BoardFormat, read_draft
from tidebox.engine.board_values import (
    BLANK,
    DIE_NOTE,
    MOST_FACES,
    SPOT,
    Choice,
    Face,
    Flag,
    Listed,
    Name,
    Named,
    Number,
    Paint,
    Table,
    Whole,
)
from tidebox.engine.problems import nowhere
from tidebox.engine.track_checks import PATHS_NOTE, SCALE_NOTE
from .checks import check_board
from .layout import Layout, action_faces
from .parts import HIGHEST_ROLL, MOVEMENT_FACES, Board, Colour, Pond
from .scenery import with_scenery

NAME: Final = "penguin-plunge"
# With these two, the routes of one move stay few enough to list.
MOST_SPACES: Final = 200
MOST_PONDS: Final = 6

_SPACE: Final = Table(
    SPOT | {"kind": Choice(("plain", "action", "release"), "kind of space"), "bridge": Flag()},
    {"kind": "plain", "bridge": False},
)
_COLOUR: Final = Table({"paint": Paint(), "igloo": Table(SPOT | {"door": Name()})})
_DICE: Final = Table(
    {
        "movement": Listed(Face(HIGHEST_ROLL, ("action", BLANK)), 1, MOST_FACES),
        "action": Listed(Name(), 1, MOST_FACES),
    }
)
_SCENERY: Final = Table(
    {"lake": Table(SPOT | {"width": Number(), "height": Number()}), "tower": Table(SPOT)},
    {"lake": None, "tower": None},
)
FORMAT: Final = BoardFormat(
    game=NAME,
    shape=Table(
        {
            "paths": Listed(Listed(Name(), 2, 2 * MOST_SPACES), 0, 2 * MOST_SPACES),
            "penguins": Table({"per_colour": Whole(1, 4), "per_pond": Whole(1, 4)}),
            "dice": _DICE,
            "scenery": _SCENERY,
            "colours": Named(_COLOUR, 2, 4, "{} igloo"),
            "ponds": Named(Table(SPOT | {"entrance": Name(), "exit": Name()}), 1, MOST_PONDS),
            "spaces": Named(_SPACE, 2, MOST_SPACES),
        },
        {"scenery": None},
    ),
    notes={
        "": f"A board for Penguin Plunge. {SCALE_NOTE}",
        "paths": PATHS_NOTE,
        "penguins": "The little penguins of each colour, and the most that a pond holds.",
        "dice": DIE_NOTE,
        "scenery": "Only for the picture, and optional: the lake's centre, and the tower's foot.",
        "colours": "The colours, clockwise. An igloo is a spur, one step from its door.",
        "ponds": "A pond lies one step past its entrance, and its exit one step past the pond.",
        "spaces": 'kind is "plain" unless given as "action" or "release". bridge is only for show.',
    },
    check=check_board,
    fill=with_scenery,
)


def read_board(source: str) -> Board:
    draft = read_draft(source, FORMAT)
    layout = Layout(draft, nowhere())
    track, faces = layout.track, action_faces(draft)
    per_colour = draft["penguins"]["per_colour"]
    lake = draft["scenery"]["lake"]
    return Board(
        name=draft["name"],
        spaces=layout.spaces,
        ponds=[
            Pond(space, track[pond["entrance"]], track[pond["exit"]])
            for space, pond in zip(layout.ponds, draft["ponds"].values(), strict=True)
        ],
        colours=[
            Colour(name, colour["paint"], igloo)
            for igloo, (name, colour) in zip(layout.igloos, draft["colours"].items(), strict=True)
        ],
        littles=[
            {"colour": c, "number": n + 1} for c in draft["colours"] for n in range(per_colour)
        ],
        per_colour=per_colour,
        per_pond=draft["penguins"]["per_pond"],
        movement_die=[MOVEMENT_FACES.index(str(face)) for face in draft["dice"]["movement"]],
        action_die=[faces[face] for face in draft["dice"]["action"]],
        lake={"x": lake["x"], "y": lake["y"]},
        lake_size=(lake["width"], lake["height"]),
        tower=draft["scenery"]["tower"],
    )
