"""Teaches an agent Penguin Plunge by Q-learning: `python examples/q_learning.py`.

It needs the `pettingzoo` extra. The agent knows nothing of the board, and is paid only for winning.
Its table has a row for each errand: how many penguins it carries, and where the next one is.
"""

import numpy as np
from numpy.typing import NDArray

from tidebox.adapters.gymnasium import env

RATE = 0.1
DISCOUNT = 0.97
EXPLORE = 0.05


class Agent:
    def __init__(self, board: str | None, seed: int) -> None:
        self.game = env("penguin-plunge", board=board, bots="random", max_steps=500)
        self.game.reset(seed=seed)
        self.rng = np.random.default_rng(seed)
        errands = [self.game.layout[part][1][-1] for part in ("carried", "goal")]
        # Hoping for the best from every action makes it try them all.
        self.values = np.ones((*errands, len(self.game.action_masks())))

    def row(self, observation: NDArray[np.float32]) -> NDArray[np.float64]:
        """In each part of the observation, the agent's own seat comes first."""
        parts = [self.game.layout[part] for part in ("carried", "goal")]
        carried, goal = (observation[cells].reshape(shape)[0].argmax() for cells, shape in parts)
        return self.values[carried, goal, :]

    def play(self, learns: bool) -> bool:
        """Play one game, and say whether the agent won it."""
        observation, info = self.game.reset()
        row, legal = self.row(observation), np.flatnonzero(info["action_mask"])
        while True:
            explores = learns and self.rng.random() < EXPLORE
            action = self.rng.choice(legal) if explores else legal[row[legal].argmax()]
            observation, reward, terminated, truncated, info = self.game.step(action)
            if truncated:
                return False  # Unfinished is not lost, so there is nothing to learn from it.
            next_row, legal = self.row(observation), np.flatnonzero(info["action_mask"])
            if learns:
                target = reward if terminated else DISCOUNT * next_row[legal].max()
                row[action] += RATE * (target - row[action])
            if terminated:
                return reward > 0
            row = next_row


def train(board: str | None = None, rounds: int = 10, games: int = 200, seed: int = 0) -> list[int]:
    """The wins in 200 trial games, before any training and after each round of it."""
    agent, trials = Agent(board, seed), []
    for done in range(rounds + 1):
        for _ in range(games if done else 0):
            agent.play(learns=True)
        trials.append(sum(agent.play(learns=False) for _ in range(200)))
        print(f"After {done * games:>5} games it beats random in {trials[-1]:>3} of 200")
        if trials[-1] >= 196:
            break
    return trials


if __name__ == "__main__":
    train()
