"""Holds OpenSpiel's value iteration against the solver: `python -m benchmarks.agreement`."""

import sys
from typing import Any

import pyspiel
from open_spiel.python.algorithms.get_all_states import get_all_states
from open_spiel.python.algorithms.value_iteration import value_iteration

import tidebox
import tidebox.adapters.openspiel

MOST_GAP = 1e-6


def greatest_gap(name: str, board: str) -> tuple[float, int, float]:
    """The greatest difference in seat 0's value, over how many positions, and its first chance."""
    ours = tidebox.load(name, board=board)
    solution = tidebox.solve(ours)
    game = pyspiel.load_game(f"tidebox_{name.replace('-', '_')}", {"board": board})
    values, states = _deeply(game)
    gap = 0.0
    for key, state in states.items():
        # A rival's win costs as much as one's own pays. A solo game has no rival.
        chances = [solution.chance(state.game_state, seat) for seat in range(ours.players)]
        gap = max(gap, abs(chances[0] - sum(chances[1:]) - values[key]))
    return gap, len(states), solution.chance(ours.start())


def _deeply(game: Any) -> tuple[dict[str, float], dict[str, Any]]:
    """OpenSpiel lists the positions by recursion, thousands of calls deep."""
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(10**6)
    try:
        values = value_iteration(game, -1, 1e-10, cyclic_game=True)
        return values, get_all_states(game, to_string=str)
    finally:
        sys.setrecursionlimit(depth)


def main() -> int:
    gaps = []
    for name, board in (("penguin-plunge", "micro"), ("piratjakten", "tiny")):
        gap, positions, chance = greatest_gap(name, board)
        print(
            f"{name}: seat 0 wins {chance:.6f}; {positions} positions differ by {gap:.1e} at most"
        )
        gaps.append(gap)
    return int(max(gaps) >= MOST_GAP)


if __name__ == "__main__":
    sys.exit(main())
