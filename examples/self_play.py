"""Trains a network to play Penguin Plunge by self-play: `python examples/self_play.py`.

One network plays both seats of a `Batch`, and learns by PPO, in plain NumPy. It knows nothing of
the board, and is paid only for penguins and for wins. Our bots just measure it.
"""

import time
from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations, cycle, pairwise, permutations
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tidebox
from tidebox import lab
from tidebox.adapters.batch import Batch, Step

Array = NDArray[Any]

NAME, COLOURS = "penguin-plunge", ("yellow", "red", "green", "purple")
SAVED = Path(__file__).resolve().with_suffix(".npz")
INPUTS, WIDTH, MOVES, ACTIONS = 229, 128, 55, 115
GAMES, STEPS, MINIBATCH = 512, 16, 512
RATE, GAMMA, LAMBDA, CLIP, ENTROPY, VALUE = 3e-3, 0.995, 0.8, 0.2, 0.06, 8.0

# The network gets the colours in the order own, rival's, unused, so one lesson serves for all.
LAYOUT = {part: cells for part, (cells, _) in Batch(NAME, 1).layout.items()}
CELLS, CHOICES = (np.tile(np.arange(size), (4, 4, 1)) for size in (INPUTS, ACTIONS))
for order in permutations(range(4)):
    cells, choices = CELLS[order[:2]], CHOICES[order[:2]]
    towers, places = np.split(choices[MOVES:], [12])
    for part in cells[LAYOUT["pick"]], cells[LAYOUT["penguins"]], towers, places:
        part[:] = np.sort(part).reshape(4, -1)[list(order)].ravel()


def by_role(observations: Array, masks: Array) -> tuple[Array, Array, Array]:
    """The network's inputs and masks, and the action that each of its outputs stands for."""
    own, rival = observations[:, LAYOUT["colour"]].reshape(-1, 2, 4).argmax(2).T
    rows, choices = np.arange(len(masks))[:, None], CHOICES[own, rival]
    inputs = observations.take(CELLS[own, rival] + rows * INPUTS)
    return inputs, masks.take(choices + rows * ACTIONS), choices


def forward(weights: list[Array], inputs: Array, masks: Array) -> tuple[Array, Array, list[Array]]:
    """Each action's probability, the value for the seat that is to act, and each layer's input."""
    layers = [inputs]
    for matrix in weights[:-1]:
        layers.append(np.maximum(layers[-1] @ matrix, 0))
    outputs = layers[-1] @ weights[-1]
    logits = outputs[:, :-1] - np.float32(1e6) * (1 - masks)
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True), outputs[:, -1], layers


def choose(weights: list[Array], observation: Array, mask: Array) -> int:
    inputs, masks, choices = by_role(observation[None], mask[None])
    return int(choices[0, forward(weights, inputs, masks)[0].argmax()])


def play(
    weights: list[Array], batch: Batch, step: Step, rng: np.random.Generator
) -> tuple[list[Array], Step]:
    """Some steps of every game, each with its advantage and its return."""
    rows, seen, values, rewards, carries = np.arange(GAMES), list[Any](), [], [], []
    while True:
        inputs, masks, choices = by_role(step.observations, step.masks)
        odds, value, _ = forward(weights, inputs, masks)
        values.append(value)
        if len(seen) == STEPS:
            break
        so_far = odds.cumsum(1)
        picks = (so_far >= (1 - rng.random((GAMES, 1), np.float32)) * so_far[:, -1:]).argmax(1)
        seen.append((inputs, masks, picks, odds[rows, picks]))
        seats, step = step.seats, batch.step(choices[rows, picks])
        rewards.append(step.rewards[rows, seats])
        # What is good for the rival is as bad for the seat that has just acted.
        sign = np.where(step.seats == seats, 1, -1) * ~(step.terminated | step.truncated)
        carries.append(GAMMA * sign)
    advantages = np.zeros((STEPS + 1, GAMES), np.float32)
    for t in reversed(range(STEPS)):
        ahead = values[t + 1] + LAMBDA * advantages[t + 1]
        advantages[t] = rewards[t] + carries[t] * ahead - values[t]
    columns = [np.concatenate(column) for column in zip(*seen, strict=True)]
    return [*columns, advantages[:-1].ravel(), (advantages + values)[:-1].ravel()], step


def gradients(weights: list[Array], played: list[Array], entropy: float) -> list[Array]:
    """Of PPO's clipped objective, with a bonus for entropy, less the value's squared error."""
    inputs, masks, picks, before, advantages, returns = played
    odds, values, layers = forward(weights, inputs, masks)
    rows, logs = np.arange(len(picks)), np.log(odds + 1e-20)
    ratios = odds[rows, picks] / before
    pulls = ratios * advantages / advantages.std() * ((ratios - 1) * np.sign(advantages) < CLIP)
    slope = -odds * (pulls[:, None] + entropy * (logs - (odds * logs).sum(1, keepdims=True)))
    slope[rows, picks] += pulls
    slopes = [np.column_stack([slope, 2 * VALUE * (returns - values)])]
    for matrix, layer in zip(weights[:0:-1], layers[:0:-1], strict=True):
        slopes.insert(0, slopes[0] @ matrix.T * (layer > 0))
    return [layer.T @ slope for layer, slope in zip(layers, slopes, strict=True)]


def train(rounds: int, seed: int = 0) -> Iterator[list[Array]]:
    """Gives the weights after each round of play and learning."""
    rng, shapes = np.random.default_rng(seed), pairwise([INPUTS, WIDTH, WIDTH, ACTIONS + 1])
    weights = [0.1 * rng.standard_normal(shape, np.float32) for shape in shapes]
    weights[-1] *= 0.1
    means, squares = [0 * w for w in weights], [0 * w + 1 for w in weights]
    batches = [
        Batch(NAME, GAMES, int(rng.integers(2**63)), colours=pair, shaped=True, gamma=GAMMA)
        for pair in combinations(COLOURS, 2)
    ]
    steps = {batch: batch.reset() for batch in batches}
    for done, batch in zip(range(rounds), cycle(batches)):
        left = 1 - done / rounds
        played, steps[batch] = play(weights, batch, steps[batch], rng)
        for rows in rng.permutation(GAMES * STEPS).reshape(-1, MINIBATCH):
            slopes = gradients(weights, [column[rows] for column in played], ENTROPY * left)
            for matrix, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)  # Adam
                square += 0.01 * (slope * slope - square)
                matrix += RATE * left * mean / np.sqrt(square + 1e-4)
        yield weights


def wins(weights: list[Array], level: str, games: int, seed: int) -> float:
    """The percentage that it wins. The two take turns to start."""
    bot = tidebox.policy_bot(partial(choose, weights))
    return 100 * lab.simulate(NAME, [bot, level], games=games, seed=seed, workers=1).wins[0] / games


@cache
def saved() -> list[Array]:
    with np.load(SAVED) as file:
        return list(file.values())


Trained = tidebox.policy_bot(lambda *seen: choose(saved(), *seen), tidebox.load(NAME))


def main(rounds: int = 640, games: int = 2000) -> None:
    print("Million steps  CPU seconds  Wins against easy, %  Against normal, %")
    for done, weights in enumerate(train(rounds), 1):
        if done in [rounds >> halvings for halvings in range(5)]:
            easy, normal = (wins(weights, level, games // 4, done) for level in ("easy", "normal"))
            millions = done * GAMES * STEPS / 1e6
            print(f"{millions:13.1f}{time.process_time():13.0f}{easy:22.1f}{normal:19.1f}")
    np.savez(SAVED, *weights)
    for level, count in ("easy", games), ("normal", games), ("strong", games // 4):
        print(f"It wins {wins(weights, level, count, 0):.1f}% of {count} games against {level}.")
    print(f'Play against it:\n  tidebox --bot Trained="{SAVED.with_suffix(".py")}:Trained"')


if __name__ == "__main__":
    main()
