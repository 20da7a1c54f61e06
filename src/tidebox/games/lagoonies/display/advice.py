"""Which choice the guide points at and a hint gives."""

from dataclasses import replace
from random import Random

from tidebox.engine.game import Actions
from ..bots.levels import Diver
from ..bots.skills import STRONG
from ..rules import Position
from ..view import glance_at

_UNERRING = replace(
    STRONG, eyes=replace(STRONG.eyes, spots_in_view=100, spots_from_side=100, confuses=0)
)


def sensible(position: Position) -> Actions:
    """What `strong` would do if its eyes never slipped. The search is the game, and gets none."""
    if position.phase == "search":
        return ()
    diver = Diver(_UNERRING, position.settings, position.actors[0], Random(0))
    return (diver.choose(glance_at(position), position.legal_actions()),)
