"""Lets bots play a whole game, the same one for the same seed."""

from random import Random

from mypy_extensions import i64

from tidebox.bots.race_clock import CLOCK, Race
from tidebox.engine.bot import Bot, MakeBot
from tidebox.engine.dice import Dice
from tidebox.engine.game import NO_SEAT, Actions, Deadline, Game, State
from tidebox.engine.measures import Watcher
from tidebox.engine.record import Record, Step

MOST_STEPS = 20_000


class Recorder(Watcher):
    """Writes down each transition, and lets another watcher see it too."""

    def __init__(self, other: Watcher) -> None:
        super().__init__()
        self._other = other
        self.steps: list[Step] = []

    def see(self, state: State, action: i64, seat: i64) -> None:
        self.steps.append(Step(action, None if seat == NO_SEAT else seat))
        self._other.offer(1 + self.alternatives)
        self.alternatives = 0
        self._other.see(state, action, seat)


class Turns:
    """Whose turn it is. In a race, time jumps to whatever is due first."""

    def __init__(self, state: State, bots: list[Bot]) -> None:
        self._state = state
        self._bots = bots
        self._race = Race()
        self._now = 0.0

    def next_to_act(self, deadline: Deadline | None) -> int:
        """A seat, or the `CLOCK`."""
        actors, race = self._state.actors, self._race
        if len(actors) == 1 and deadline is None:
            race.due.clear()
            return actors[0]
        if deadline is not None:
            actors = tuple([seat for seat in actors if self._state.choices(seat)])
        race.follow(self._now, actors, self._seconds_to_act, deadline)
        first = race.first()
        self._now = race.due.pop(first)
        if deadline is not None and first == CLOCK:
            race.due.pop(deadline.seat, None)
        return first

    def _seconds_to_act(self, seat: int) -> float:
        bot = self._bots[seat]
        return bot.seconds_to_act(bot._view_of(self._state, seat))


def play_on(state: State, luck: Dice, most_steps: i64, watcher: Watcher, seat_bot: MakeBot) -> i64:
    """Play on to the end, or for `most_steps` transitions, and return how many were played.

    As at a table, a bot is not asked when it has only one legal action.
    """
    # Separate streams, so that a bot's thinking never changes a roll.
    dice, seeds = luck.branch(0), luck.branch(1)
    game = state.game
    bots = [seat_bot(game, seat, Random(seed_from(seeds))) for seat in range(game.players)]
    turns = Turns(state, bots)
    steps: i64 = 0
    while state.outcome is None and steps < most_steps:
        if state.is_chance:
            seat, action = NO_SEAT, dice.draw(state)
        else:
            deadline = state.deadline()
            seat = turns.next_to_act(deadline)
            if deadline is not None and seat == CLOCK:
                seat, action = deadline.seat, deadline.action
            else:
                action = _choice_of(bots[seat], state, seat, watcher)
        watcher.see(state, action, seat)
        state._step(action, seat)
        steps += 1
    return steps


def record_of(game: Game, steps: list[Step]) -> Record:
    record = Record(game)
    for action, seat in steps:
        record.apply(action, seat)
    return record


def _choice_of(bot: Bot, state: State, seat: int, watcher: Watcher) -> int:
    legal = state.choices(seat)
    if len(legal) == 1:
        return legal[0]
    watcher.offer(len(legal))
    return ask(bot, state, seat, legal)


def ask(bot: Bot, state: State, seat: int, legal: Actions) -> int:
    action = bot._choose_in(state, seat, legal)
    if action not in legal:
        raise state._refusal(action, seat, legal)
    return action


def seed_from(dice: Dice) -> int:
    return dice.below(1 << 31) << 31 | dice.below(1 << 31)
