"""The keys of a Piratjakten board file, and the ship that is made from them."""

from typing import Final

from tidebox.engine.board_file import BoardFormat, read_draft
from tidebox.engine.board_values import (
    BLANK,
    DIE_NOTE,
    MOST_FACES,
    SPOT,
    Choice,
    Face,
    Listed,
    Name,
    Named,
    Table,
    Whole,
    pips_of,
)
from tidebox.engine.problems import nowhere
from tidebox.engine.track_checks import PATHS_NOTE, SCALE_NOTE
from .checks import MOST_TOKENS, check_board
from .layout import Layout
from .parts import (
    CHALLENGE_NAMES,
    FACE_NAMES,
    GEAR_NAMES,
    HIGHEST_ROLL,
    KINDS,
    MOST_PIECES,
    NEEDED,
    Board,
    Plank,
)
from .scenery import with_planks

NAME: Final = "piratjakten"
# With more, the routes of every move would be too many to list.
MOST_SPACES: Final = 150
MOST_GEAR: Final = 3


def _mix(colour: str, *faces: str) -> Table:
    return Table(dict.fromkeys(faces, Whole(0, MOST_TOKENS[colour])), dict.fromkeys(faces, 0))


_TOKENS: Final = Table(
    {
        "silver": _mix("silver", "lantern", "net", "lifebuoy", "pirate", "plank"),
        "gold": _mix("gold", "sledgehammer", "lifebuoy", "pirate", "plank"),
    }
)
_DICE: Final = Table(
    {
        "movement": Listed(Face(HIGHEST_ROLL), 1, MOST_FACES),
        "challenge": Listed(Choice(CHALLENGE_NAMES, "face", {BLANK: "happy"}), 1, MOST_FACES),
    }
)
_PLANK: Final = Table(
    SPOT | {"lifebuoy": Table(SPOT), "start": Name()},
    dict.fromkeys(["x", "y", "lifebuoy", "start"]),
)
_SPACE: Final = Table(
    SPOT | {"kind": Choice(KINDS, "kind of space"), "down": Name()}, {"kind": "plain", "down": None}
)
FORMAT: Final = BoardFormat(
    game=NAME,
    shape=Table(
        {
            "pieces": Whole(NEEDED, MOST_PIECES),
            "paths": Listed(Listed(Name(), 2, 2 * MOST_SPACES), 0, 2 * MOST_SPACES),
            "doors": Listed(Name(), 2, 2),
            "gear": Table(dict.fromkeys(GEAR_NAMES, Whole(0, MOST_GEAR))),
            "tokens": _TOKENS,
            "dice": _DICE,
            "planks": Named(_PLANK, 2, 2),
            "spaces": Named(_SPACE, 2, MOST_SPACES),
        },
        {"planks": None},
    ),
    notes={
        "": f"A ship for Piratjakten. {SCALE_NOTE} The hull is drawn around the spaces.",
        "pieces": "The most pieces, and the number unless the players choose fewer.",
        "paths": f"{PATHS_NOTE} A steep link is drawn as a ladder.",
        "doors": "The two spaces from which a padlocked door leads into the chamber.",
        "gear": "What opens the hatches. The storeroom holds this many cuffs.",
        "tokens": "One token for each silver space, and one for each gold space.",
        "dice": DIE_NOTE,
        "planks": "Optional. A plank is nailed down at x and y, and reaches out over the spot "
        "where its lifebuoys float. A piece that is rescued there goes back to that start space.",
        "spaces": 'A space is "plain" unless its kind is "start", "silver", "gold", "storeroom", '
        '"cage", "hatch" or "chamber". A hatch leads one way, down, to the lower decks.',
    },
    check=check_board,
    fill=with_planks,
)


def read_board(source: str) -> Board:
    draft = read_draft(source, FORMAT)
    layout = Layout(draft, nowhere())
    silver, gold = draft["tokens"]["silver"], draft["tokens"]["gold"]
    return Board(
        name=draft["name"],
        spaces=layout.spaces,
        named=layout.named,
        storeroom=layout.of_kind("storeroom")[0],
        cage=layout.of_kind("cage")[0],
        chamber=layout.of_kind("chamber")[0],
        doors=layout.doors,
        planks=[
            Plank(name, {"x": p["x"], "y": p["y"]}, p["lifebuoy"], layout.named[p["start"]])
            for name, p in draft["planks"].items()
        ],
        pieces=draft["pieces"],
        gear=[draft["gear"][name] for name in GEAR_NAMES],
        silver=[silver.get(name, 0) for name in FACE_NAMES],
        gold=[gold.get(name, 0) for name in FACE_NAMES],
        movement_die=pips_of(draft["dice"]["movement"]),
        challenge_die=[CHALLENGE_NAMES.index(face) for face in draft["dice"]["challenge"]],
    )
