"""The mean number of turns that it takes to get somewhere, with nobody in the way."""

from functools import lru_cache
from typing import Final

from ..board.parts import ACTION_PICTURE, FIVE_MORE, STEPS_PER_FISH, Space
from ..settings import Tables

FAR: Final = 10_000.0


class ExpectedTurns:
    """`five_more` is the chance of that face on the action die, or 0 to leave it out.
    `fish` are those of a head start, which add to each roll."""

    def __init__(self, tables: Tables, five_more: float, five_is_exact: bool, fish: int) -> None:
        self._tables = tables
        self._five_more = five_more
        self._five_is_exact = five_is_exact
        self._extra = STEPS_PER_FISH * fish
        self._known: list[list[float] | None] = [None] * len(tables.board.spaces)

    def to(self, goal: Space) -> list[float]:
        """From each space, the turns until a move ends on the goal."""
        turns = self._known[goal.index]
        if turns is None:
            turns = self._known[goal.index] = self._solve(goal)
        return turns

    def _solve(self, goal: Space) -> list[float]:
        board, routes = self._tables.board, self._tables.routes
        rolls = [face + self._extra for face in board.rolls]
        # How many faces of the movement die a picture and then five more is worth.
        lucky = board.movement_die.count(ACTION_PICTURE) * self._five_more
        colour = goal.number % len(board.colours)  # Matters only when the goal is an igloo.
        starts = range(len(board.spaces))
        moves = [[routes.reach(colour, s, r, False).destinations() for r in rolls] for s in starts]
        fives = [
            routes.reach(colour, s, FIVE_MORE, self._five_is_exact).destinations() for s in starts
        ]
        turns = [FAR] * len(starts)
        # The turns still needed after a move that ends on each space.
        landed = [FAR] * len(starts)
        landed[goal.index] = 0.0
        change = FAR
        while change > 0.001:
            change = 0.0
            for start in starts:
                five = _least(landed, fives[start], turns[start])
                # Any other picture, or a blank, wastes the turn, which is then simply taken again.
                total = len(board.movement_die) + lucky * five
                for ends in moves[start]:
                    total += _least(landed, ends, turns[start])
                mean = min(total / (len(rolls) + lucky), FAR)
                change = max(change, turns[start] - mean)
                turns[start] = mean
                if start != goal.index:
                    bonus = self._five_more if board.spaces[start].is_action else 0.0
                    landed[start] = mean + bonus * (five - mean)
        return turns


def _least(landed: list[float], ends: tuple[int, ...], passing: float) -> float:
    least = FAR if ends else passing
    for end in ends:
        least = min(least, landed[end])
    return least


@lru_cache(maxsize=32)
def expected_turns_for(
    tables: Tables, five_more: float, five_is_exact: bool, fish: int
) -> ExpectedTurns:
    return ExpectedTurns(tables, five_more, five_is_exact, fish)
