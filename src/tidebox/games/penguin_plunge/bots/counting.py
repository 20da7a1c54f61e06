"""Weighs each choice by the floes that are then left to walk."""

from typing import Final, final

from ..rules import Position
from ..settings import Settings
from .distances import distances_for


@final
class Counting:
    """Among choices that are as good as each other, the earlier wins."""

    def __init__(self, game: Settings, seat: int) -> None:
        self._distances: Final = distances_for(game.tables)
        self._players: Final = game.players
        self._seat: Final = seat
        self._trial: Final = Position(game).set_up()

    def ranked(self, position: Position, moves: list[int]) -> list[int]:
        """The move that leaves the shortest way comes first."""
        count = len(moves)
        keys = [self._way_to_go(self._after(position, moves[n])) * count + n for n in range(count)]
        keys.sort()
        return [moves[key % count] for key in keys]

    def scores(self, position: Position, move: int) -> bool:
        """Whether it collects a penguin, or wins."""
        result = self._after(position, move)
        return result.is_over or result.carried[self._seat] != position.carried[self._seat]

    def least_harmful(self, position: Position, actions: list[int], is_kind: bool) -> int:
        """Where the little penguins are best put: for everybody, or to hold the leader up."""
        harms = [self._harm(self._after(position, action), is_kind) for action in actions]
        return actions[harms.index(min(harms))]

    def _after(self, position: Position, action: int) -> Position:
        """It lasts until the next call, since making a position costs more than the move."""
        self._trial.become(position)
        self._trial._step(action, position.turn)
        return self._trial

    def _way_to_go(self, result: Position) -> int:
        return -1 if result.is_over else self._distances.steps_left(result, self._seat)

    def _harm(self, result: Position, is_kind: bool) -> float:
        rivals = [self._distances.steps_left(result, seat) for seat in range(self._players)]
        own = rivals.pop(self._seat)
        least, total = rivals[0], 0
        for steps in rivals:
            least, total = min(least, steps), total + steps
        return float(own + total) if is_kind else own - (0.5 * least + 0.25 * total / len(rivals))
