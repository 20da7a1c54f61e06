"""The loops that `speed` times. Each plays so many whole games from a seed, and gives a count."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
import pyspiel

from tidebox import Game, lab

_GAMES_FOR_MEAN = 1500


def simulate_at_random(name: str, games: int, seed: int) -> int:
    """What `tidebox simulate --seats random,random,random,random --workers 1` runs."""
    return lab.simulate(name, ["random"] * 4, games=games, seed=seed, workers=1).transitions


def simulate_bots(name: str, seats: Sequence[str], games: int, seed: int) -> int:
    run = lab.simulate(name, seats, games=games, seed=seed, workers=1)
    return run.games - run.unfinished


class NativeRollouts:
    """OpenSpiel's quickest loop: a search of one simulation is only its evaluator's rollouts.

    It reports no count, so the transitions are reckoned from the mean length of random games.
    """

    def __init__(self, game: Any) -> None:
        self._game = game
        self._root = game.new_initial_state()
        while self._root.is_chance_node():
            self._root.apply_action(self._root.legal_actions()[0])
        to_root = len(self._root.history())
        self._length = step_spiel(game, _GAMES_FOR_MEAN, 0) / _GAMES_FOR_MEAN - to_root

    def __call__(self, games: int, seed: int) -> float:
        rollouts = pyspiel.RandomRolloutEvaluator(games, seed)
        pyspiel.MCTSBot(self._game, rollouts, 2, 1, 100, False, seed, False).mcts_search(self._root)
        return games * self._length


# The next two are one loop, in each library's own words.


def step_ours(game: Game, games: int, seed: int) -> int:
    random, steps = Random(seed).random, 0
    for _ in range(games):
        state = game.start()
        while not state.is_over:
            if state.is_chance:
                left = random()
                for action, odds in state.chance_outcomes():  # noqa: B007
                    left -= odds
                    if left < 0.0:
                        break
            else:
                legal = state.legal_actions()
                action = legal[int(random() * len(legal))]
            state.apply(action)
            steps += 1
    return steps


def step_spiel(game: Any, games: int, seed: int) -> int:
    random, steps = Random(seed).random, 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                left = random()
                for action, odds in state.chance_outcomes():  # noqa: B007
                    left -= odds
                    if left < 0.0:
                        break
            else:
                legal = state.legal_actions()
                action = legal[int(random() * len(legal))]
            state.apply_action(action)
            steps += 1
    return steps


def spiel_games(game: Any, games: int, seed: int) -> int:
    step_spiel(game, games, seed)
    return games


def step_zoo(env: Any, games: int, seed: int) -> int:
    """An observation and its mask are made at every step. An agent's last, empty step is timed
    and not counted."""
    random, steps = Random(seed).random, 0
    for number in range(games):
        env.reset(seed=None if number else seed)
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                legal = np.flatnonzero(observation["action_mask"])
                env.step(int(legal[int(random() * len(legal))]))
                steps += 1
    return steps
