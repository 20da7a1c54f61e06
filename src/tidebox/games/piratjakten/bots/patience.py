"""Stalling costs nothing in this game, so every bot's patience has to run out."""

from typing import Final, final

from ..rules import Position

# Turns without progress. After the first, a bot minds danger less and less. After the second it
# plays at random, and random play ends any game on a valid ship.
_CALM: Final = 60
_SPENT: Final = 240


@final
class Patience:
    """Counts one seat's choices since anything happened that cannot be taken back."""

    def __init__(self) -> None:
        self._progress: list[int] = []
        self._turns = 0

    def note(self, position: Position) -> None:
        tables = position.tables
        progress = [position.silver.size, position.gold.size, *position.gear]
        progress += [position.pieces_at(tables.ashore), position.pieces_at(tables.chamber)]
        self._turns = self._turns + position.settings.players if progress == self._progress else 0
        self._progress = progress

    def caution(self) -> float:
        """From 1, at first, down to nothing."""
        return min(1.0, max(0.0, (_SPENT - self._turns) / (_SPENT - _CALM)))

    def is_spent(self) -> bool:
        return self._turns >= _SPENT
