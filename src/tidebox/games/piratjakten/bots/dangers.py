"""What a choice can do to the piece that makes it, before the turn is over."""

from __future__ import annotations

from typing import Final

from ..board.parts import GOLD, PIRATE, PLANK, SILVER, TO_THE_CAGE, TO_THE_PLANK
from ..rules import Position

UNHARMED: Final = 0
RESCUED: Final = 1
CAGED: Final = 2
ASHORE: Final = 3


def faces_at(position: Position, space: int) -> list[int]:
    """What lies on a space or, if that is face down, everything that it may turn out to be."""
    token = position.token_at(space)
    if token not in (SILVER, GOLD):
        return [token]
    bag = position.silver if token == SILVER else position.gold
    return [face for face, count in enumerate(bag.counts) if count]


def fates(position: Position, action: int) -> set[int]:
    """Every way in which it can end for the piece."""
    tables, actions = position.tables, position.tables.actions
    if position.phase == "walk":
        # The piece is on the plank already, so a lifebuoy is the best that it can have.
        return {UNHARMED if position.lifebuoys[action - actions.walk] else ASHORE}
    if action >= actions.pass_:
        return {UNHARMED}
    space = actions.space_of(action)
    if space == tables.cage:
        return {CAGED}
    wet = RESCUED if position.lifebuoys[0] + position.lifebuoys[1] else ASHORE
    held = RESCUED if position.escapes_cage() else CAGED
    found: set[int] = set()
    for face in faces_at(position, space):
        if face == PIRATE:
            for side in tables.board.challenge_die:
                found.add(
                    wet if side == TO_THE_PLANK else held if side == TO_THE_CAGE else UNHARMED
                )
        else:
            found.add(wet if face == PLANK else UNHARMED)
    return found


def is_harmless(position: Position, action: int) -> bool:
    return fates(position, action) == {UNHARMED}


def has_harmless_choice(position: Position) -> bool:
    return any(is_harmless(position, action) for action in position.legal_actions())
