"""Refuses a ship on which a game could not be won, and names the space at fault."""

from tidebox.engine.errors import BoardError
from tidebox.engine.graph import reachable
from tidebox.games.piratjakten.board import (
    CAGE,
    CHAMBER,
    CUFF,
    GOLD_SPACE,
    HATCH,
    KIND_NAMES,
    PLAIN,
    START,
    Board,
    Space,
)
from tidebox.games.piratjakten.routes import HATCHES, SHUT, Routes, door_gate

Links = dict[str, list[str]]


def mark_lower_decks(board: Board) -> None:
    """The lower decks are whatever cannot be walked to from a boat while the hatches are shut."""
    links = {space.name: [s.name for s in _on_its_level(space)] for space in board.spaces}
    upstairs: set[str] = set()
    for start in board.of_kind(START):
        upstairs |= reachable(start.name, links)
    for space in board.spaces:
        space.below = space.name not in upstairs


def check_decks(board: Board) -> None:
    """What walking alone can show, whatever the die."""
    hatches = board.of_kind(HATCH)
    for hatch in hatches:
        if not hatch.below and not hatch.onward[-1].below:
            raise BoardError(
                f"paths: {hatch.onward[-1].name!r} lies under the hatch {hatch.name!r}, but a path "
                "joins it to the upper decks. Only hatches may lead down, and nothing leads up."
            )
    first = board.of_kind(START)[0]
    links = {space.name: [s.name for s in _on_its_level(space)] for space in board.spaces}
    past_the_cage = reachable(first.name, links)
    upstairs = reachable(first.name, links | {board.cage.name: []})
    for space in board.spaces:
        if space.name in past_the_cage and space.name not in upstairs:
            raise BoardError(f"paths: {space.name!r} can be reached only through the cage.")
        is_upper = not space.below or space.kind not in (PLAIN, GOLD_SPACE, CHAMBER)
        if is_upper and space.name not in upstairs:
            raise BoardError(
                f"paths: {space.name!r} belongs on the upper decks, "
                f"but cannot be reached from {first.name!r} without going below."
            )
        if not space.below and (space.kind == GOLD_SPACE or space in board.doors):
            what = "holds a gold token" if space.kind == GOLD_SPACE else "is a door of the chamber"
            raise BoardError(f"paths: {space.name!r} {what}, so it must be on the lower decks.")
    _check_lower_decks_join(board, hatches[0].onward[-1], links)


def _check_lower_decks_join(board: Board, foot: Space, links: Links) -> None:
    joined = reachable(foot.name, links)
    doors = [door.name for door in board.doors]
    through_the_chamber = reachable(doors[0], links) | reachable(doors[1], links)
    for space in board.spaces:
        if space.below and space.kind != CHAMBER and space.name not in joined:
            if {foot.name, space.name} <= through_the_chamber:
                raise BoardError(
                    f"paths: {foot.name!r} and {space.name!r} join only through the chamber."
                )
            raise BoardError(f"paths: {space.name!r} cannot be reached from {foot.name!r}.")


def check_landings(board: Board, routes: Routes) -> None:
    """Moves are exact, so a die can put a space out of reach. A move on one level can be walked
    back, so whatever one piece can land on, the others can too."""
    first = board.of_kind(START)[0]
    upstairs = reachable(first.name, _landings(board, routes, SHUT, board.movement_die))
    for space in board.spaces:
        matters = space.kind not in (PLAIN, CAGE) or space in board.cage.onward
        if matters and not space.below and space.name not in upstairs:
            raise _out_of_reach(space, first)
    by_even = _landings(board, routes, SHUT, [n for n in board.movement_die if n % 2 == 0])
    if board.gear[CUFF] and not any(board.storeroom.name in by_even[name] for name in upstairs):
        raise BoardError(
            f"dice.movement: no even roll ends in the storeroom, {board.storeroom.name!r}."
        )
    landings = _landings(board, routes, HATCHES, board.movement_die)
    landed_on = reachable(first.name, landings)
    gold = board.of_kind(GOLD_SPACE)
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
    onward = space.onward[:-1] if space.kind == HATCH else space.onward
    return [there for there in onward if there.kind != CHAMBER]


def _landings(board: Board, routes: Routes, gates: int, rolls: list[int]) -> Links:
    spaces = board.spaces
    return {
        space.name: [
            spaces[e].name for n in set(rolls) for e in routes.reach(gates, n, space.index)
        ]
        for space in spaces
    }


def _out_of_reach(space: Space, start: Space) -> BoardError:
    return BoardError(
        f"dice.movement: with this die, no piece from {start.name!r} can ever land on "
        f"{space.name!r}, a {KIND_NAMES[space.kind]} space."
    )
