"""Which choices the guide may point at and a hint may give, the best first."""

from tidebox.engine.evaluation import after
from tidebox.engine.game import Actions
from ..bots.distances import distances_for
from ..rules import Position


def sensible(position: Position) -> Actions:
    """As a parent counts floes: one's own way first, and then the rivals'."""
    seat, choices = position.turn, position.legal_actions()
    steps_left = distances_for(position.tables).steps_left
    rivals = [rival for rival in range(position.settings.players) if rival != seat]

    def cost(action: int) -> tuple[int, int]:
        result = after(position, action)
        own = -1 if result.is_over else steps_left(result, seat)
        return own, -sum(steps_left(result, rival) for rival in rivals)

    if position.phase == "pick":
        wanted, first = position.wanted_by(seat), position.tables.actions.tower
        # Of equals, the highest number goes to the tower: it is needed last.
        choices = tuple(a for a in reversed(choices) if a - first != wanted) or choices
    return tuple(sorted(choices, key=cost))
