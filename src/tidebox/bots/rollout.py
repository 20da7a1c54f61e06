"""Plays a game at random, as quickly as the engine can: no views, and no second check."""

from mypy_extensions import i64

from tidebox.engine.dice import Dice
from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.study import Watcher


def roll_out(state: State, luck: Dice, most_steps: i64, watcher: Watcher) -> i64:
    """Play on to the end, or for `most_steps` transitions, and return how many were played."""
    # Separate streams, so that a choice never changes a roll.
    dice, whim = luck.branch(0), luck.branch(1)
    steps: i64 = 0
    while steps < most_steps:
        chance = state._chance
        if chance is not None:
            seat, action = NO_SEAT, dice.outcome(chance)
        elif state.outcome is None:
            seat = whim.pick(state.actors) if len(state.actors) > 1 else state.actors[0]
            count = state._count_legal(seat)
            action = state._nth_legal(seat, whim.below(count))
            watcher.had_choice |= count > 1
        else:
            break
        watcher.see(state, action, seat)
        state._play(action, seat)
        steps += 1
    return steps
