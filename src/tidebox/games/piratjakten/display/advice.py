"""Which choices the guide may point at, and which a hint may give."""

from tidebox.engine.game import Actions
from ..bots.dangers import ASHORE, CAGED, fates, has_harmless_choice
from ..bots.heuristics import Heuristics
from ..rules import Position


def sensible(position: Position) -> Actions:
    """The least dangerous, by an attentive parent's rules of thumb."""
    heuristics, choices = Heuristics(position), without_needless_losses(position)
    least = min(map(heuristics.danger, choices))
    safest = [action for action in choices if heuristics.danger(action) == least]
    return tuple(sorted(safest, key=heuristics.gain, reverse=True))


def without_needless_losses(position: Position) -> Actions:
    choices = position.legal_actions()
    if not has_harmless_choice(position):
        return choices
    return tuple(action for action in choices if not fates(position, action) <= {CAGED, ASHORE})
