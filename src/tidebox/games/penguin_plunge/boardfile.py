"""Reads a Penguin Plunge board file, and refuses one that could not be won."""

from itertools import pairwise
from typing import Final

from tidebox.engine.boardfile import Value, open_board
from tidebox.engine.errors import BoardError
from tidebox.engine.graph import check_apart, reachable
from tidebox.games.penguin_plunge.board import (
    ACTION,
    ACTION_PICTURE,
    FIVE_MORE_FACE,
    HIGHEST_ROLL,
    IGLOO,
    KIND_NAMES,
    POND,
    RELEASE,
    RELEASE_FACE,
    Board,
    Colour,
    Pond,
    Scenery,
    Space,
)

NAME: Final = "penguin-plunge"
MOST_SPACES: Final = 200
# With these two, the routes of one move stay few enough to list.
MOST_LINKS: Final = 4
MOST_PONDS: Final = 6
MOST_FACES: Final = 20
_PICTURE_FACES: Final = {"release": RELEASE_FACE, "five more": FIVE_MORE_FACE}


def read_board(source: str) -> Board:
    file = open_board(
        source, NAME, "paths", "penguins", "dice", "scenery", "colours", "ponds", "spaces"
    )
    spaces: dict[str, Space] = {}
    for name, entry in file["spaces"].named(2, MOST_SPACES).items():
        _read_track_space(spaces, name, entry)
    track = dict(spaces)
    _link_paths(file["paths"], track)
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
    board = Board(
        name=file["name"].text(),
        spaces=list(spaces.values()),
        ponds=ponds,
        colours=colours,
        per_colour=penguins["per_colour"].number(1, 4),
        per_pond=penguins["per_pond"].number(1, 4),
        movement_die=[_movement_face(face) for face in dice["movement"].items(1, MOST_FACES)],
        action_die=[faces[f.one_of(faces, "face")] for f in dice["action"].items(1, MOST_FACES)],
        scenery=_read_scenery(file["scenery"]),
    )
    check_apart([(space.name, space.x, space.y) for space in board.spaces])
    _check_deal(board)
    _check_dice(board)
    _check_routes(board)
    return board


def _add_space(spaces: dict[str, Space], name: str, kind: int, at: dict[str, Value]) -> Space:
    if name in spaces:
        raise BoardError(f"Two places are both called {name!r}. Rename one.")
    spaces[name] = Space(len(spaces), name, kind, at["x"].coordinate(), at["y"].coordinate())
    return spaces[name]


def _read_track_space(spaces: dict[str, Space], name: str, entry: Value) -> None:
    fields = entry.fields("x", "y", kind="plain", bridge=False)
    kind = KIND_NAMES.index(fields["kind"].one_of(KIND_NAMES[:POND], "kind of space"))
    _add_space(spaces, name, kind, fields).on_bridge = fields["bridge"].flag()


def _link_paths(paths: Value, track: dict[str, Space]) -> None:
    for path in paths.items(1, MOST_SPACES):
        stops = [track[stop.one_of(track, "space")] for stop in path.items(2, 2 * MOST_SPACES)]
        for here, there in pairwise(stops):
            if here is there:
                raise path.error(f"{here.name!r} is linked to itself.")
            if there not in here.onward:
                here.onward.append(there)
                there.onward.append(here)
    for space in track.values():
        if len(space.onward) > MOST_LINKS:
            raise paths.error(
                f"{space.name!r} has {len(space.onward)} neighbours; the limit is {MOST_LINKS}."
            )


def _read_pond(
    spaces: dict[str, Space], track: dict[str, Space], number: int, name: str, entry: Value
) -> Pond:
    fields = entry.fields("x", "y", "entrance", "exit")
    pond = Pond(
        space=_add_space(spaces, name, POND, fields),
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
    igloo = _add_space(spaces, f"{name} igloo", IGLOO, place)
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


def _read_scenery(entry: Value) -> Scenery:
    fields = entry.fields("lake", "tower")
    lake = fields["lake"].fields("x", "y", "width", "height")
    tower = fields["tower"].fields("x", "y")
    return Scenery(
        lake_x=lake["x"].coordinate(),
        lake_y=lake["y"].coordinate(),
        lake_width=lake["width"].number(150, 3000),
        lake_height=lake["height"].number(150, 3000),
        tower_x=tower["x"].coordinate(),
        tower_y=tower["y"].coordinate(),
    )


def _check_deal(board: Board) -> None:
    ponds = len(board.ponds)
    if board.per_colour > ponds:
        raise BoardError(
            f"penguins.per_colour: {board.per_colour} of one colour need {board.per_colour} "
            f"different ponds, but the board has {ponds}."
        )
    if board.penguins > ponds * board.per_pond:
        raise BoardError(
            f"penguins.per_pond: the ponds hold {ponds * board.per_pond} little penguins in all, "
            f"but there are {board.penguins}."
        )


def _check_dice(board: Board) -> None:
    if all(face == ACTION_PICTURE for face in board.movement_die):
        raise BoardError("dice.movement: no face is a number, so nobody could walk to a pond.")
    kinds = {space.kind for space in board.spaces}
    action_die_is_rolled = ACTION_PICTURE in board.movement_die or ACTION in kinds
    tower_fills = action_die_is_rolled and any(face >= 0 for face in board.action_die)
    if tower_fills and RELEASE_FACE not in board.action_die and RELEASE not in kinds:
        raise BoardError(
            "dice.action: a penguin in the tower could never get out. "
            'Add a "release" face, or a space with kind = "release".'
        )


def _check_routes(board: Board) -> None:
    """A move may always stop early, so any space that can be reached can be landed on."""
    links = {space.name: [step.name for step in space.onward] for space in board.spaces}
    home = board.colours[0].igloo.name
    from_home = reachable(home, links)
    for name in links:
        if name not in from_home:
            raise BoardError(f"paths: {name!r} cannot be reached from the {home}.")
    for name in links:
        if home not in reachable(name, links):
            raise BoardError(f"paths: there is no way back from {name!r} to the {home}.")
