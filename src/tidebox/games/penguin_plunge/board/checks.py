"""Refuses a board on which a game could not be won, and names the cause."""

from tidebox.engine.errors import BoardError
from tidebox.engine.track import check_apart, names, reachable, steps
from .parts import ACTION_PICTURE, RELEASE_FACE, Board


def check_board(board: Board) -> None:
    check_apart(board.spaces)
    _check_deal(board)
    _check_dice(board)
    _check_routes(board)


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
    action_die_is_rolled = ACTION_PICTURE in board.movement_die or "action" in kinds
    tower_fills = action_die_is_rolled and any(face >= 0 for face in board.action_die)
    if tower_fills and RELEASE_FACE not in board.action_die and "release" not in kinds:
        raise BoardError(
            "dice.action: a penguin in the tower could never get out. "
            'Add a "release" face, or a space with kind = "release".'
        )


def _check_routes(board: Board) -> None:
    """A move may always stop early, so any space that can be reached can be landed on."""
    links = {space.name: names(space.onward) for space in board.spaces}
    home = board.colours[0].igloo.name
    from_home = reachable(home, links)
    for name in links:
        if name not in from_home:
            raise BoardError(f"paths: {name!r} cannot be reached from the {home}.")
    backwards: dict[str, list[str]] = {name: [] for name in links}
    for here, there in steps(board.spaces):
        backwards[there.name].append(here.name)
    to_home = reachable(home, backwards)
    for name in links:
        if name not in to_home:
            raise BoardError(f"paths: there is no way back from {name!r} to the {home}.")
