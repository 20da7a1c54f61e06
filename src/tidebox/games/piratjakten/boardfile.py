"""Reads a Piratjakten board file, and refuses a ship that is put together wrongly."""

from itertools import pairwise
from typing import Final

from tidebox.engine.boardfile import Value, open_board
from tidebox.engine.errors import BoardError
from tidebox.engine.graph import check_apart
from tidebox.games.piratjakten.board import (
    CAGE,
    CHALLENGE_NAMES,
    CHAMBER,
    FACE_NAMES,
    GEAR_NAMES,
    GOLD_SPACE,
    HATCH,
    KIND_NAMES,
    LANTERN,
    LIFEBUOY,
    MOST_PIECES,
    NEEDED,
    NET,
    PIRATE,
    PLANK,
    SILVER_SPACE,
    SIX,
    SLEDGEHAMMER,
    START,
    STOREROOM,
    Board,
    Plank,
    Space,
)
from tidebox.games.piratjakten.survey import check_decks, mark_lower_decks

NAME: Final = "piratjakten"
# With these two, the routes of every move stay few enough to list.
MOST_SPACES: Final = 150
MOST_LINKS: Final = 4
# With these two, the mixes of tokens that can be left stay few enough to weigh.
MOST_SILVER: Final = 30
MOST_GOLD: Final = 12
MOST_GEAR: Final = 3
MOST_FACES: Final = 20
_SILVER_FACES: Final = (LANTERN, NET, LIFEBUOY, PIRATE, PLANK)
_GOLD_FACES: Final = (SLEDGEHAMMER, LIFEBUOY, PIRATE, PLANK)


def read_board(source: str) -> Board:
    keys = ("pieces", "paths", "doors", "gear", "tokens", "dice", "planks", "spaces")
    file = open_board(source, NAME, *keys)
    entries = {
        name: entry.fields("x", "y", kind="plain", down=None)
        for name, entry in file["spaces"].named(2, MOST_SPACES).items()
    }
    spaces = _read_spaces(entries)
    chamber = _only(file["spaces"], spaces, CHAMBER)
    _link_paths(file["paths"], spaces)
    doors = _link_doors(file["doors"], spaces, chamber)
    for space in spaces.values():
        _link_hatch(space, entries[space.name]["down"], spaces)
    gear = file["gear"].fields(*GEAR_NAMES)
    tokens = file["tokens"].fields("silver", "gold")
    dice = file["dice"].fields("movement", "challenge")
    board = Board(
        name=file["name"].text(),
        spaces=list(spaces.values()),
        storeroom=_only(file["spaces"], spaces, STOREROOM),
        cage=_only(file["spaces"], spaces, CAGE),
        chamber=chamber,
        doors=doors,
        planks=[_read_plank(n, entry, spaces) for n, entry in file["planks"].named(2, 2).items()],
        pieces=file["pieces"].number(NEEDED, MOST_PIECES),
        gear=[gear[name].number(0, MOST_GEAR) for name in GEAR_NAMES],
        silver=_read_mix(tokens["silver"], _SILVER_FACES, MOST_SILVER),
        gold=_read_mix(tokens["gold"], _GOLD_FACES, MOST_GOLD),
        movement_die=[face.number(1, SIX) for face in dice["movement"].items(1, MOST_FACES)],
        challenge_die=[
            CHALLENGE_NAMES.index(face.one_of(CHALLENGE_NAMES, "face"))
            for face in dice["challenge"].items(1, MOST_FACES)
        ],
    )
    check_apart([(space.name, space.x, space.y) for space in board.spaces])
    _check_links(board)
    mark_lower_decks(board)
    check_decks(board)
    _check_tokens(board)
    return board


def _read_spaces(entries: dict[str, dict[str, Value]]) -> dict[str, Space]:
    """The token spaces are numbered first, so that a position's list of tokens stays short."""
    kinds = {
        name: KIND_NAMES.index(fields["kind"].one_of(KIND_NAMES, "kind of space"))
        for name, fields in entries.items()
    }
    spaces: dict[str, Space] = {}
    for name in sorted(entries, key=lambda name: kinds[name] not in (SILVER_SPACE, GOLD_SPACE)):
        x, y = entries[name]["x"].coordinate(), entries[name]["y"].coordinate()
        spaces[name] = Space(len(spaces), name, kinds[name], x, y)
    return spaces


def _only(where: Value, spaces: dict[str, Space], kind: int) -> Space:
    found = [space for space in spaces.values() if space.kind == kind]
    if not found:
        raise where.error(f'one space must have kind = "{KIND_NAMES[kind]}".')
    if len(found) > 1:
        raise where.error(
            f"{found[0].name!r} and {found[1].name!r} are both a {KIND_NAMES[kind]}; "
            "a ship has one."
        )
    return found[0]


def _stop(name: Value, spaces: dict[str, Space]) -> Space:
    space = spaces[name.one_of(spaces, "space")]
    if space.kind == CHAMBER:
        raise name.error(f"{space.name!r} is the chamber, which only its two doors lead to.")
    return space


def _link_paths(paths: Value, spaces: dict[str, Space]) -> None:
    for path in paths.items(1, 2 * MOST_SPACES):
        for here, there in pairwise([_stop(s, spaces) for s in path.items(2, 2 * MOST_SPACES)]):
            if here is there:
                raise path.error(f"{here.name!r} is linked to itself.")
            if there not in here.onward:
                here.onward.append(there)
                there.onward.append(here)


def _link_doors(entry: Value, spaces: dict[str, Space], chamber: Space) -> list[Space]:
    doors = [_stop(door, spaces) for door in entry.items(2, 2)]
    if doors[0] is doors[1]:
        raise entry.error(f"{doors[0].name!r} is there twice. The chamber lies between two doors.")
    for door in doors:
        door.onward.append(chamber)
    return doors


def _link_hatch(space: Space, down: Value, spaces: dict[str, Space]) -> None:
    """A hatch's way down is the last of its `onward` spaces."""
    if space.kind == HATCH:
        if down.raw is None:
            raise down.error("is missing. A hatch names the space that it leads down to.")
        space.onward.append(_stop(down, spaces))
    elif down.raw is not None:
        raise down.error('only a space with kind = "hatch" leads down.')


def _read_plank(name: str, entry: Value, spaces: dict[str, Space]) -> Plank:
    fields = entry.fields("x", "y", "lifebuoy", "start")
    lifebuoy = fields["lifebuoy"].fields("x", "y")
    start = _stop(fields["start"], spaces)
    if start.kind != START:
        raise fields["start"].error(f'{start.name!r} must have kind = "start".')
    return Plank(
        name=name,
        x=fields["x"].coordinate(),
        y=fields["y"].coordinate(),
        lifebuoy_x=lifebuoy["x"].coordinate(),
        lifebuoy_y=lifebuoy["y"].coordinate(),
        start=start,
    )


def _read_mix(entry: Value, faces: tuple[int, ...], most: int) -> list[int]:
    fields = entry.fields(**{FACE_NAMES[face]: 0 for face in faces})
    counts = [fields[name].number(0, most) if name in fields else 0 for name in FACE_NAMES]
    if sum(counts) > most:
        raise entry.error(f"there are {sum(counts)} tokens; the limit is {most}.")
    return counts


def _check_links(board: Board) -> None:
    for space in board.spaces:
        if len(space.onward) > MOST_LINKS:
            raise BoardError(
                f"paths: {space.name!r} has {len(space.onward)} neighbours; "
                f"the limit is {MOST_LINKS}."
            )
    sides = board.cage.onward
    if len(sides) != 2:
        raise BoardError(
            f"paths: the cage, {board.cage.name!r}, needs a space on either side, "
            f"but has {len(sides)}."
        )
    for side in sides:
        if side.kind in (SILVER_SPACE, GOLD_SPACE, STOREROOM):
            raise BoardError(
                f"spaces.{side.name}: freed pieces step out here, so it cannot hold a token."
            )
    if not board.of_kind(HATCH):
        raise BoardError('spaces: some space must have kind = "hatch", or nobody could go below.')


def _check_tokens(board: Board) -> None:
    for kind, mix in ((SILVER_SPACE, board.silver), (GOLD_SPACE, board.gold)):
        spaces, colour = len(board.of_kind(kind)), KIND_NAMES[kind]
        if spaces != sum(mix):
            raise BoardError(
                f"tokens.{colour}: there are {sum(mix)} tokens for {spaces} {colour} spaces."
            )
    for face in (LANTERN, NET):
        if board.silver[face] < board.gear[face]:
            raise BoardError(
                f"tokens.silver.{FACE_NAMES[face]}: the team needs {board.gear[face]}, "
                f"but there are only {board.silver[face]}."
            )
    if not board.gold[SLEDGEHAMMER]:
        raise BoardError("tokens.gold.sledgehammer: without one, no padlock could be broken.")
