"""Makes stepping a game from Python a tenth quicker."""

from typing import SupportsIndex, final

from tidebox.engine.chance import Odds
from tidebox.engine.game import Actions
from .rules import Position


@final
class QuickPosition(Position):
    """Python calls a compiled method quickly only on the very class that defines it."""

    def chance_outcomes(self) -> Odds:
        return super().chance_outcomes()

    def legal_actions(self, seat: SupportsIndex | None = None) -> Actions:
        return super().legal_actions(seat)

    def apply(self, action: SupportsIndex, seat: SupportsIndex | None = None) -> None:
        super().apply(action, seat)
