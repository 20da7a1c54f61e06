"""What a move meets, and why a choice is a good one, as a child would be told."""

from ..board.parts import GOLD, NEEDED, PIRATE, PLANK, SILVER
from ..bots.goals import distances_for, goals_of
from ..rules import Position
from .types import Meets, Why


def meets(position: Position, space: int) -> Meets:
    """What awaits the piece that ends the pending move on a space."""
    tables, token = position.tables, position.token_at(space)
    if token in (SILVER, GOLD):
        return "token"
    if token in (PIRATE, PLANK):
        return "pirate" if token == PIRATE else "plank"
    if space == tables.storeroom and position.earns_cuff(position.rolled):
        return "cuff"
    if space == tables.chamber:
        return "chamber"
    return "cage" if space == tables.cage else "nothing"


def is_nearer(position: Position, start: int, end: int) -> bool:
    """Whether a move takes its piece towards something that the team needs."""
    distances, goals, gates = distances_for(position.setup), goals_of(position), position.gates
    return distances.to_nearest(end, goals, gates) < distances.to_nearest(start, goals, gates)


def why(position: Position, action: int) -> Why:
    actions = position.tables.actions
    if position.phase == "walk":
        return "rescue" if position.lifebuoys[action - actions.walk] else "either"
    if position.phase == "hang":
        return "lifebuoy"
    if position.phase == "free":
        return "free"
    if position.phase == "unlock":
        return "unlock"
    if action == actions.pass_:
        return "least-bad"
    return _why_move(
        position, position.standing[actions.piece_of(action)], actions.space_of(action)
    )


def _why_move(position: Position, start: int, end: int) -> Why:
    tables, met = position.tables, meets(position, end)
    if met == "chamber":
        return "win" if position.pieces_at(end) == NEEDED - 1 else "chamber"
    if met == "cuff":
        return "cuff"
    if met == "token":
        return "silver" if position.token_at(end) == SILVER else "gold"
    if met != "nothing":
        return "least-bad"
    if tables.board.spaces[end].below and not tables.board.spaces[start].below:
        return "down"
    if position.pieces_at(tables.cage) and position.free_pieces() == NEEDED:
        return "wait"
    return "closer" if is_nearer(position, start, end) else "safe"
