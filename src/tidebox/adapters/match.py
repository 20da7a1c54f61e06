"""One game as the environments play it: the dice roll by themselves, and so do the bots."""

from __future__ import annotations

from operator import index
from typing import Final, SupportsIndex, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tidebox.bots.selfplay import ask
from tidebox.engine.bot import Bot
from tidebox.engine.dice import Dice
from tidebox.engine.errors import OptionError
from tidebox.engine.game import CHANCE, NO_SEAT, NOTHING, SEVERAL, State

Transitions = list[tuple[int, int]]
# An episode cannot be empty, so a game that ends before the learner's turn is dealt again.
MOST_DEALS: Final = 1000


@final
class Match:
    """`seat` is the one to act, or `NO_SEAT` at the end. `race` picks it where several may act.

    `log`, if there is one, gets every action with its seat.
    """

    def __init__(self, state: State, dice: Dice, race: Dice, log: Transitions | None) -> None:
        self.state = state
        self.seat: i64 = NO_SEAT
        self.log = log
        self._dice = dice
        self._race = race

    def apply(self, action: SupportsIndex) -> None:
        """Raises `IllegalAction`, and changes nothing, if the action is not allowed."""
        self.state.apply(action, self.seat)
        self._note(index(action), self.seat)
        self.move_on()

    def play(self, action: i64) -> None:
        """Play an action that is known to be legal."""
        self._step(action, self.seat)
        self.move_on()

    def let_play(self, bots: dict[int, Bot]) -> None:
        """Go on until it is the turn of a seat that has no bot."""
        while (bot := bots.get(self.seat)) is not None:
            legal = self.state._choices_of(self.seat).listed()
            self.play(ask(bot, self.state, self.seat, legal))

    def mask(self, seat: i64, actions: int) -> bytearray:
        """All 0, unless it is that seat's turn."""
        mask = vec[u8]([0] * actions)
        if seat == self.seat:
            self.state._choices_of(seat).mark(mask, 0)
        return bytearray(mask)

    def move_on(self) -> None:
        state = self.state
        while state._next == CHANCE:
            self._step(self._dice.outcome(state._chance), NO_SEAT)
        if state._next == NOTHING:
            self.seat = NO_SEAT
        elif state._next == SEVERAL:
            self.seat = self._race.pick(state.actors)
        else:
            self._race.below(1)  # Released seeds count on a draw for every decision.
            self.seat = state._next

    def _step(self, action: i64, seat: i64) -> None:
        self.state._step(action, seat)
        self._note(action, seat)

    def _note(self, action: i64, seat: i64) -> None:
        if self.log is not None:
            self.log.append((int(action), int(seat)))

    def __reduce__(self) -> tuple[object, ...]:
        return _resumed, (self.state, self._dice, self._race, self.log, self.seat)


def begin(state: State, luck: Dice, log: Transitions | None) -> Match:
    """A match at its first decision. Its streams are separate, so a race never changes a roll."""
    match = Match(state, luck.branch(0), luck.branch(1), log)
    match.move_on()
    return match


def never_a_turn(seat: int) -> OptionError:
    return OptionError(f"On this board the game ends before seat {seat} has a turn.")


def _resumed(state: State, dice: Dice, race: Dice, log: Transitions | None, seat: int) -> Match:
    match = Match(state, dice, race, log)
    match.seat = seat
    return match
