"""Reads a Piratjakten board file."""

from typing import Final

from tidebox.engine.board_file import MOST_FACES, Value, open_board
from tidebox.engine.track import link_paths, read_spot
from .checks import check_board
from .parts import (
    CHALLENGE_NAMES,
    FACE_NAMES,
    GEAR_NAMES,
    KINDS,
    LANTERN,
    LIFEBUOY,
    MOST_PIECES,
    NEEDED,
    NET,
    PIRATE,
    PLANK,
    SIX,
    SLEDGEHAMMER,
    Board,
    Kind,
    Plank,
    Space,
)

NAME: Final = "piratjakten"
# With more, the routes of every move would be too many to list.
MOST_SPACES: Final = 150
# With these two, the mixes of tokens that can be left stay few enough to weigh.
MOST_SILVER: Final = 30
MOST_GOLD: Final = 12
MOST_GEAR: Final = 3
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
    chamber = _only(file["spaces"], spaces, "chamber")
    link_paths(file["paths"].items(1, 2 * MOST_SPACES), 2 * MOST_SPACES, lambda s: _stop(s, spaces))
    doors = _link_doors(file["doors"], spaces, chamber)
    for space in spaces.values():
        _link_hatch(space, entries[space.name]["down"], spaces)
    gear = file["gear"].fields(*GEAR_NAMES)
    tokens = file["tokens"].fields("silver", "gold")
    dice = file["dice"].fields("movement", "challenge")
    board = Board(
        name=file["name"].text(),
        spaces=list(spaces.values()),
        named=spaces,
        storeroom=_only(file["spaces"], spaces, "storeroom"),
        cage=_only(file["spaces"], spaces, "cage"),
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
    check_board(board)
    return board


def _read_spaces(entries: dict[str, dict[str, Value]]) -> dict[str, Space]:
    """The token spaces are numbered first, so that a position's list of tokens stays short."""
    kinds = {
        name: fields["kind"].one_of(KINDS, "kind of space") for name, fields in entries.items()
    }
    order = sorted(entries, key=lambda name: kinds[name] not in ("silver", "gold"))
    return {name: Space(n, name, entries[name], kinds[name]) for n, name in enumerate(order)}


def _only(where: Value, spaces: dict[str, Space], kind: Kind) -> Space:
    found = [space for space in spaces.values() if space.kind == kind]
    if not found:
        raise where.error(f'one space must have kind = "{kind}".')
    if len(found) > 1:
        raise where.error(
            f"{found[0].name!r} and {found[1].name!r} are both a {kind}; a ship has one."
        )
    return found[0]


def _stop(name: Value, spaces: dict[str, Space]) -> Space:
    space = spaces[name.one_of(spaces, "space")]
    if space.kind == "chamber":
        raise name.error(f"{space.name!r} is the chamber, which only its two doors lead to.")
    return space


def _link_doors(entry: Value, spaces: dict[str, Space], chamber: Space) -> list[Space]:
    doors = [_stop(door, spaces) for door in entry.items(2, 2)]
    if doors[0] is doors[1]:
        raise entry.error(f"{doors[0].name!r} is there twice. The chamber lies between two doors.")
    for door in doors:
        door.onward.append(chamber)
    return doors


def _link_hatch(space: Space, down: Value, spaces: dict[str, Space]) -> None:
    """A hatch's way down is the last of its `onward` spaces."""
    if space.kind == "hatch":
        if down.raw is None:
            raise down.error("is missing. A hatch names the space that it leads down to.")
        space.onward.append(_stop(down, spaces))
    elif down.raw is not None:
        raise down.error('only a space with kind = "hatch" leads down.')


def _read_plank(name: str, entry: Value, spaces: dict[str, Space]) -> Plank:
    fields = entry.fields("x", "y", "lifebuoy", "start")
    lifebuoy = fields["lifebuoy"].fields("x", "y")
    start = _stop(fields["start"], spaces)
    if start.kind != "start":
        raise fields["start"].error(f'{start.name!r} must have kind = "start".')
    return Plank(name, read_spot(fields), read_spot(lifebuoy), start)


def _read_mix(entry: Value, faces: tuple[int, ...], most: int) -> list[int]:
    fields = entry.fields(**{FACE_NAMES[face]: 0 for face in faces})
    counts = [fields[name].number(0, most) if name in fields else 0 for name in FACE_NAMES]
    if sum(counts) > most:
        raise entry.error(f"there are {sum(counts)} tokens; the limit is {most}.")
    return counts
