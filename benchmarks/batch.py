"""A batch's speed beside Pgx: `python -m benchmarks.batch [--before PYTHON] [--rounds N]`.

It needs `pgx` and `jax`. `--before` is a Python with an older Tidebox, beside which one Gymnasium
environment is timed. Every contender runs one slice a round, on one core, timed by CPU time.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from importlib.metadata import version
from math import inf
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.figures import Report, median_of
from tidebox.adapters.batch import Batch

SIZE = 1024
SLICE_SECONDS = 0.2
# Until then the games are all in their opening.
WARM_UP_STEPS = 100
# Each game's peer, and the least ratio that it must reach.
AIMS = {"penguin-plunge": ("2048", 1), "piratjakten": ("2048", 0.5), "lagoonies": ("backgammon", 1)}
GAIN_AIM = 3

# Steps a batch for ever, and gives the CPU time of each step.
Stepper = Iterator[float]


def at_random(masks: NDArray[Any], rng: np.random.Generator) -> NDArray[np.int32]:
    legal, rows = np.flatnonzero(masks.view(np.bool_)), np.arange(SIZE + 1) * masks.shape[1]
    firsts = legal.searchsorted(rows)
    return np.asarray(legal[rng.integers(firsts[:-1], firsts[1:])] - rows[:-1], np.int32)


def ours(name: str, bots: str | None = None) -> Stepper:
    batch, rng = Batch(name, SIZE, 0, players=2, bots=bots), np.random.default_rng(0)
    step = batch.reset()
    while True:
        actions, start = at_random(step.masks, rng), time.process_time()
        step = batch.step(actions)
        yield time.process_time() - start


def theirs(name: str, is_bare: bool = False) -> Stepper:
    """Like a batch, it restarts games within its step, unless it `is_bare`. Its keys are free."""
    import jax  # Only now, so that it sees one core.
    import pgx
    from pgx.experimental import auto_reset

    env, rng, key = pgx.make(name), np.random.default_rng(0), jax.random.PRNGKey(0)
    split = jax.jit(lambda key: (jax.random.split(key)[0], jax.random.split(key, SIZE + 1)[1:]))

    def restarted(state: Any, key: Any) -> Any:
        return jax.lax.cond(state.terminated, lambda: env.init(key), lambda: state)

    step = jax.jit(jax.vmap(env.step if is_bare else auto_reset(env.step, env.init)))
    restart, state = jax.jit(jax.vmap(restarted)), jax.jit(jax.vmap(env.init))(split(key)[1])
    while True:
        actions = jax.numpy.asarray(at_random(np.asarray(state.legal_action_mask), rng))
        key, keys = split(key)
        arguments, start = jax.block_until_ready((state, actions, keys)), time.process_time()
        state = jax.block_until_ready(step(*arguments))
        seconds = time.process_time() - start
        if is_bare:
            state = restart(state, keys)
        yield seconds


def one_slice(stepper: Stepper) -> float:
    steps, seconds = 0, 0.0
    while seconds < SLICE_SECONDS:
        steps, seconds = steps + SIZE, seconds + next(stepper)
    return steps / seconds


def one_environment(python: str) -> list[float]:
    command = [python, str(Path(__file__).with_name("one_environment.py")), *AIMS]
    return [float(rate) for rate in subprocess.check_output(command, text=True).split()]


def compare(
    report: Report, rates: dict[str, list[float]], our: str, peer: str, aim: float = 0
) -> None:
    ratios = [a / b for a, b in zip(rates[our], rates[peer], strict=True)]
    report.show(f"{our} / {peer}", median_of(ratios), (aim, inf) if aim else None, "x")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--before", metavar="PYTHON")
    arguments = parser.parse_args()
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    peers = f"Pgx {version('pgx')} on JAX {version('jax')}"
    report = Report(f"Batches of {SIZE} beside {peers}; {arguments.rounds} rounds")
    steppers = {peer: theirs(peer) for peer, _ in AIMS.values()}
    steppers |= {f"bare {peer}": theirs(peer, is_bare=True) for peer, _ in AIMS.values()}
    steppers |= {name: ours(name) for name in AIMS}
    steppers |= {f"{name} against normal": ours(name, "normal") for name in AIMS}
    for stepper in steppers.values():
        for _ in range(WARM_UP_STEPS):
            next(stepper)
    rates: dict[str, list[float]] = {label: [] for label in steppers}
    pythons = {"one": sys.executable, "before": arguments.before} if arguments.before else {}
    for _ in range(arguments.rounds):
        for label, stepper in steppers.items():
            rates[label].append(one_slice(stepper))
        for label, python in pythons.items():
            for name, rate in zip(AIMS, one_environment(python), strict=True):
                rates.setdefault(f"{name}, {label}", []).append(rate)
    for label, sample in rates.items():
        print(f"{label:<34}{median_of(sample).value:>12,.0f} steps a second")
    for name, (peer, aim) in AIMS.items():
        compare(report, rates, name, peer, aim)
        compare(report, rates, name, f"bare {peer}", aim)
        if arguments.before:
            compare(report, rates, f"{name}, one", f"{name}, before", GAIN_AIM)
    return report.status


if __name__ == "__main__":
    sys.exit(main())
