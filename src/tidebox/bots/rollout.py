"""Plays a game at random, as quickly as the engine can: no views, and no second check."""

from mypy_extensions import i64

from tidebox.engine.choices import Choices
from tidebox.engine.dice import Dice
from tidebox.engine.game import CHANCE, NO_SEAT, NOTHING, SEVERAL, State
from tidebox.engine.measures import Watcher


def roll_out(state: State, luck: Dice, most_steps: i64, watcher: Watcher) -> i64:
    """Play on to the end, or for `most_steps` transitions, and return how many were played."""
    # Separate streams, so that a choice never changes a roll.
    dice, rng = luck.branch(0), luck.branch(1)
    choices = Choices(state.game.notation)
    steps: i64 = 0
    while steps < most_steps and (seat := state._next) != NOTHING:
        if seat == CHANCE:
            action = dice.outcome(state._chance)
        else:
            if seat == SEVERAL:
                seat = rng.pick(state.actors)
            choices.clear()
            state._offer(seat, choices)
            action = choices.nth(rng.below(choices.count))
            watcher.offer(choices.count)
        watcher.see(state, action, seat)
        state._play(action, seat)
        state._wait()
        steps += 1
    state._offered_to = NO_SEAT  # As `_step` would have done each time.
    return steps
