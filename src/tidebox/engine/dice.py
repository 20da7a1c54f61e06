"""Draws chance outcomes. The rules hold no generator; whoever runs a game brings one."""

from random import Random

from tidebox.engine.game import State


def draw(state: State, source: Random) -> int:
    """One outcome of the state's pending random step, by its odds."""
    left = source.random()
    action = 0
    for action, probability in state.chance_outcomes():
        left -= probability
        if left < 0:
            return action
    return action  # Rounding can leave a sliver past the last outcome.
