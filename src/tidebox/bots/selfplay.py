"""Lets bots play a whole game, the same one for the same seed."""

from random import Random

from tidebox.engine.dice import draw
from tidebox.engine.game import Game
from tidebox.engine.record import Record
from tidebox.games import find_box


def play_out(game: Game, seed: int, most_steps: int = 20_000) -> Record:
    """A game between bots. One that reaches `most_steps` is left unfinished, and is no loss."""
    # Separate streams, so that a bot's thinking never changes a roll.
    dice = Random(f"{seed} dice")
    box = find_box(game.name)
    bots = [box.bot(game, seat, Random(f"{seed} seat {seat}")) for seat in range(game.players)]
    record = Record(game)
    state = record.state
    while not state.is_over and len(record.steps) < most_steps:
        if state.is_chance:
            record.apply(draw(state, dice))
        else:
            seat = state.actors[0]
            record.apply(bots[seat].choose(state.view(seat), state.legal_actions(seat)), seat)
    return record
