"""Reads a Penguin Plunge board file."""

from typing import Final

from tidebox.engine.board_file import MOST_FACES, Value, open_board
from tidebox.engine.errors import BoardError
from tidebox.engine.track import check_links, link_paths, read_spot
from .checks import check_board
from .parts import (
    ACTION_PICTURE,
    FIVE_MORE_FACE,
    HIGHEST_ROLL,
    RELEASE_FACE,
    Board,
    Colour,
    Kind,
    Pond,
    Space,
)

NAME: Final = "penguin-plunge"
# With these two, the routes of one move stay few enough to list.
MOST_SPACES: Final = 200
MOST_PONDS: Final = 6
_TRACK_KINDS: Final[tuple[Kind, ...]] = ("plain", "action", "release")
_PICTURE_FACES: Final = {"release": RELEASE_FACE, "five more": FIVE_MORE_FACE}


def read_board(source: str) -> Board:
    file = open_board(
        source, NAME, "paths", "penguins", "dice", "scenery", "colours", "ponds", "spaces"
    )
    spaces: dict[str, Space] = {}
    for name, entry in file["spaces"].named(2, MOST_SPACES).items():
        _read_track_space(spaces, name, entry)
    track = dict(spaces)
    paths = file["paths"].items(1, MOST_SPACES)
    link_paths(paths, 2 * MOST_SPACES, lambda stop: track[stop.one_of(track, "space")])
    check_links(track.values())
    ponds = [
        _read_pond(spaces, track, number, name, entry)
        for number, (name, entry) in enumerate(file["ponds"].named(1, MOST_PONDS).items())
    ]
    colours = [
        _read_colour(spaces, track, number, name, entry)
        for number, (name, entry) in enumerate(file["colours"].named(2, 4).items())
    ]
    penguins = file["penguins"].fields("per_colour", "per_pond")
    dice = file["dice"].fields("movement", "action")
    faces = {colour.name: number for number, colour in enumerate(colours)} | _PICTURE_FACES
    per_colour = penguins["per_colour"].number(1, 4)
    scenery = file["scenery"].fields("lake", "tower")
    lake = scenery["lake"].fields("x", "y", "width", "height")
    board = Board(
        name=file["name"].text(),
        spaces=list(spaces.values()),
        ponds=ponds,
        colours=colours,
        littles=[{"colour": c.name, "number": n + 1} for c in colours for n in range(per_colour)],
        per_colour=per_colour,
        per_pond=penguins["per_pond"].number(1, 4),
        movement_die=[_movement_face(face) for face in dice["movement"].items(1, MOST_FACES)],
        action_die=[faces[f.one_of(faces, "face")] for f in dice["action"].items(1, MOST_FACES)],
        lake=read_spot(lake),
        lake_size=(lake["width"].number(150, 3000), lake["height"].number(150, 3000)),
        tower=read_spot(scenery["tower"].fields("x", "y")),
    )
    check_board(board)
    return board


def _add_space(spaces: dict[str, Space], name: str, kind: Kind, at: dict[str, Value]) -> Space:
    if name in spaces:
        raise BoardError(f"Two places are both called {name!r}. Rename one.")
    spaces[name] = Space(len(spaces), name, at, kind)
    return spaces[name]


def _read_track_space(spaces: dict[str, Space], name: str, entry: Value) -> None:
    fields = entry.fields("x", "y", kind="plain", bridge=False)
    kind = fields["kind"].one_of(_TRACK_KINDS, "kind of space")
    _add_space(spaces, name, kind, fields).on_bridge = fields["bridge"].flag()


def _read_pond(
    spaces: dict[str, Space], track: dict[str, Space], number: int, name: str, entry: Value
) -> Pond:
    fields = entry.fields("x", "y", "entrance", "exit")
    pond = Pond(
        space=_add_space(spaces, name, "pond", fields),
        entrance=track[fields["entrance"].one_of(track, "space")],
        exit=track[fields["exit"].one_of(track, "space")],
    )
    pond.space.number = number
    pond.entrance.onward.append(pond.space)
    pond.space.onward.append(pond.exit)
    return pond


def _read_colour(
    spaces: dict[str, Space], track: dict[str, Space], number: int, name: str, entry: Value
) -> Colour:
    if name in _PICTURE_FACES:
        raise entry.error("that name belongs to a face of the action die.")
    fields = entry.fields("paint", "igloo")
    place = fields["igloo"].fields("x", "y", "door")
    igloo = _add_space(spaces, f"{name} igloo", "igloo", place)
    igloo.number = number
    door = track[place["door"].one_of(track, "space")]
    door.onward.append(igloo)
    igloo.onward.append(door)
    return Colour(name, fields["paint"].paint(), igloo)


def _movement_face(face: Value) -> int:
    if isinstance(face.raw, str) and not face.raw.strip().isdigit():
        face.one_of(["action"], "face")
        return ACTION_PICTURE
    return face.number(1, HIGHEST_ROLL)
