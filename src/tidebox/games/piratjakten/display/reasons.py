"""What a move meets, and why a choice is a good one, as a child would be told."""

from ..board.parts import GOLD, LIFEBUOY, NEEDED, PIRATE, PLANK, SILVER, SIX
from ..bots.dangers import faces_at, has_harmless_choice, is_harmless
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
    distances, goals, gates = distances_for(position.settings), goals_of(position), position.gates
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
    return "safe" if action == actions.pass_ else _why_move(position, action)


def _why_move(position: Position, move: int) -> Why:
    tables, goals = position.tables, goals_of(position)
    start, end = position.standing[tables.actions.piece_of(move)], tables.actions.space_of(move)
    met = meets(position, end)
    if met == "chamber":
        return "win" if position.pieces_at(end) == NEEDED - 1 else "chamber"
    if met == "cuff":
        return "cuff"
    if met == "token" and end in goals:
        return "silver" if position.token_at(end) == SILVER else "gold"
    if LIFEBUOY in faces_at(position, end):
        return "find-lifebuoy"
    if not is_harmless(position, move):
        return "worth-it" if has_harmless_choice(position) else "least-bad"
    if tables.board.spaces[end].below and not tables.board.spaces[start].below:
        return "down"
    can_open_cage = position.pieces_at(tables.cage) and SIX in tables.board.movement_die
    if can_open_cage and position.free_pieces() == NEEDED:
        return "wait"
    on_foot, gates = distances_for(position.settings).on_foot, position.gates
    return "closer" if on_foot(end, goals, gates) < on_foot(start, goals, gates) else "safe"
