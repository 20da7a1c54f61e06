"""Lets bots play a whole game, the same one for the same seed."""

from collections.abc import Sequence
from random import Random

from tidebox.engine.box import Bot, MakeBot
from tidebox.engine.dice import draw
from tidebox.engine.game import Game, State
from tidebox.engine.record import Record
from tidebox.games import find_box


class Race:
    """When several seats may act at once, the bot that would be quickest at a table goes first."""

    def __init__(self, bots: Sequence[Bot]) -> None:
        self._bots = bots
        self._now = 0.0
        self._due: dict[int, float] = {}

    def next_to_act(self, state: State) -> int:
        if len(state.actors) == 1:
            self._due.clear()
            return state.actors[0]
        for seat in state.actors:
            if seat not in self._due:
                self._due[seat] = self._now + self._bots[seat].seconds_to_act(state.view(seat))
        quickest = min(state.actors, key=self._due.__getitem__)
        self._now = self._due.pop(quickest)
        return quickest


def play_out(
    game: Game,
    seed: int | str,
    most_steps: int = 20_000,
    seat_bot: MakeBot | None = None,
) -> Record:
    """A game between bots. One that reaches `most_steps` is left unfinished, and is no loss.

    `seat_bot` makes each seat's player, in place of the game's usual one.
    """
    # Separate streams, so that a bot's thinking never changes a roll.
    dice = Random(f"{seed} dice")
    seat_bot = seat_bot or find_box(game.name).bots["normal"]
    bots = [seat_bot(game, seat, Random(f"{seed} seat {seat}")) for seat in range(game.players)]
    record = Record(game)
    state = record.state
    race = Race(bots)
    while not state.is_over and len(record.steps) < most_steps:
        if state.is_chance:
            record.apply(draw(state, dice))
        else:
            seat = race.next_to_act(state)
            record.apply(bots[seat].choose(state.view(seat), state.legal_actions(seat)), seat)
    return record
