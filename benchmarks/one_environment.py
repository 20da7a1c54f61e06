"""Prints the steps a second of one Gymnasium environment, for each game that is named.

`benchmarks.batch` also runs this on an older Tidebox, so it uses only what that had.
"""

import sys
import time
from random import Random

import gymnasium

import tidebox.adapters.gymnasium  # noqa: F401 - registers the games.

SECONDS = 0.2


def steps_a_second(env: gymnasium.Env[object, int]) -> float:
    pick, steps, start = Random(0).random, 0, time.process_time()
    _, info = env.reset()
    while (seconds := time.process_time() - start) < SECONDS:
        for _ in range(100):
            legal = info["action_mask"].nonzero()[0]
            _, _, terminated, truncated, info = env.step(legal[int(pick() * len(legal))])
            if terminated or truncated:
                _, info = env.reset()
        steps += 100
    return steps / seconds


if __name__ == "__main__":
    for name in sys.argv[1:]:
        env = gymnasium.make(f"tidebox/{name}-v1", players=2, bots="normal")
        steps_a_second(env)  # This fills the tables that are made on first use.
        print(steps_a_second(env))
