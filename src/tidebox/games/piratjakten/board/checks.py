"""Refuses a ship on which a game could not be won, and names the space at fault."""

from tidebox.engine.errors import BoardError
from tidebox.engine.track import check_apart, check_links, names, reachable
from .parts import CUFF, FACE_NAMES, LANTERN, NET, SLEDGEHAMMER, Board, Space
from .routes import HATCHES, SHUT, Routes, door_gate

Links = dict[str, list[str]]


def check_board(board: Board) -> None:
    """All that can be checked without the routes of the moves. It also marks the lower decks."""
    check_apart(board.spaces)
    check_links(board.spaces)
    _check_cage_and_hatch(board)
    _mark_lower_decks(board)
    _check_decks(board)
    _check_tokens(board)


def _check_cage_and_hatch(board: Board) -> None:
    sides = board.cage.onward
    if len(sides) != 2:
        raise BoardError(
            f"paths: the cage, {board.cage.name!r}, needs a space on either side, "
            f"but has {len(sides)}."
        )
    for side in sides:
        if side.kind in ("silver", "gold", "storeroom"):
            raise BoardError(
                f"spaces.{side.name}: freed pieces step out here, so it cannot hold a token."
            )
    if not board.of_kind("hatch"):
        raise BoardError('spaces: some space must have kind = "hatch", or nobody could go below.')


def _check_tokens(board: Board) -> None:
    for colour, mix in (("silver", board.silver), ("gold", board.gold)):
        spaces = len([space for space in board.spaces if space.kind == colour])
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


def _mark_lower_decks(board: Board) -> None:
    """The lower decks are whatever cannot be walked to from a boat while the hatches are shut."""
    links = {space.name: names(_on_its_level(space)) for space in board.spaces}
    upstairs: set[str] = set()
    for start in board.of_kind("start"):
        upstairs |= reachable(start.name, links)
    for space in board.spaces:
        space.below = space.name not in upstairs


def _check_decks(board: Board) -> None:
    """What walking alone can show, whatever the die."""
    hatches = board.of_kind("hatch")
    for hatch in hatches:
        if not hatch.below and not hatch.onward[-1].below:
            raise BoardError(
                f"paths: {hatch.onward[-1].name!r} lies under the hatch {hatch.name!r}, but a path "
                "joins it to the upper decks. Only hatches may lead down, and nothing leads up."
            )
    first = board.of_kind("start")[0]
    links = {space.name: names(_on_its_level(space)) for space in board.spaces}
    past_the_cage = reachable(first.name, links)
    upstairs = reachable(first.name, links | {board.cage.name: []})
    for space in board.spaces:
        if space.name in past_the_cage and space.name not in upstairs:
            raise BoardError(f"paths: {space.name!r} can be reached only through the cage.")
        is_upper = not space.below or space.kind not in ("plain", "gold", "chamber")
        if is_upper and space.name not in upstairs:
            raise BoardError(
                f"paths: {space.name!r} belongs on the upper decks, "
                f"but cannot be reached from {first.name!r} without going below."
            )
        if not space.below and (space.kind == "gold" or space in board.doors):
            what = "holds a gold token" if space.kind == "gold" else "is a door of the chamber"
            raise BoardError(f"paths: {space.name!r} {what}, so it must be on the lower decks.")
    _check_lower_decks_join(board, hatches[0].onward[-1], links)


def _check_lower_decks_join(board: Board, foot: Space, links: Links) -> None:
    joined = reachable(foot.name, links)
    doors = [door.name for door in board.doors]
    through_the_chamber = reachable(doors[0], links) | reachable(doors[1], links)
    for space in board.spaces:
        if space.below and space.kind != "chamber" and space.name not in joined:
            if {foot.name, space.name} <= through_the_chamber:
                raise BoardError(
                    f"paths: {foot.name!r} and {space.name!r} join only through the chamber."
                )
            raise BoardError(f"paths: {space.name!r} cannot be reached from {foot.name!r}.")


def check_landings(board: Board, routes: Routes) -> None:
    """Moves are exact, so a die can put a space out of reach. A move on one level can be walked
    back, so whatever one piece can land on, the others can too."""
    first = board.of_kind("start")[0]
    upstairs = reachable(first.name, _landings(board, routes, SHUT, board.movement_die))
    for space in board.spaces:
        matters = space.kind not in ("plain", "cage") or space in board.cage.onward
        if matters and not space.below and space.name not in upstairs:
            raise _out_of_reach(space, first)
    by_even = _landings(board, routes, SHUT, [n for n in board.movement_die if n % 2 == 0])
    if board.gear[CUFF] and not any(board.storeroom.name in by_even[name] for name in upstairs):
        raise BoardError(
            f"dice.movement: no even roll ends in the storeroom, {board.storeroom.name!r}."
        )
    landings = _landings(board, routes, HATCHES, board.movement_die)
    landed_on = reachable(first.name, landings)
    gold = board.of_kind("gold")
    for space in gold:
        if space.name not in landed_on:
            raise _out_of_reach(space, first)
    downstairs = reachable(gold[0].name, landings)
    for space in board.spaces:
        if space.below and space.name in landed_on and space.name not in downstairs:
            raise _out_of_reach(gold[0], space)
    for number, door in enumerate(board.doors):
        unlocked = _landings(board, routes, HATCHES | door_gate(number), board.movement_die)
        if board.chamber.name not in reachable(gold[0].name, unlocked):
            raise BoardError(f"dice.movement: no move enters the chamber from {door.name!r}.")


def _on_its_level(space: Space) -> list[Space]:
    onward = space.onward[:-1] if space.kind == "hatch" else space.onward
    return [there for there in onward if there.kind != "chamber"]


def _landings(board: Board, routes: Routes, gates: int, rolls: list[int]) -> Links:
    spaces = board.spaces
    return {
        space.name: [spaces[e].name for n in set(rolls) for e in routes.ends(gates, n, space.index)]
        for space in spaces
    }


def _out_of_reach(space: Space, start: Space) -> BoardError:
    return BoardError(
        f"dice.movement: with this die, no piece from {start.name!r} can ever land on "
        f"{space.name!r}, a {space.kind} space."
    )
