"""Plays a run of games between bots. Each game depends only on the run's seed and its number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tidebox.bots.levels import seating
from tidebox.bots.selfplay import play_out
from tidebox.engine.box import Level
from tidebox.engine.errors import OptionError
from tidebox.engine.game import Game
from tidebox.engine.record import Record
from tidebox.games import open_game


@dataclass
class Tally:
    """`wins` is per seat. Several seats can win one game, and an unfinished one is no loss."""

    wins: list[int]
    games: int = 0
    unfinished: int = 0

    def add(self, record: Record) -> None:
        self.games += 1
        if outcome := record.state.outcome:
            for seat in outcome.winners:
                self.wins[seat] += 1
        else:
            self.unfinished += 1


def rotations(game: Game) -> list[Game]:
    """The same game with each seat starting."""
    return [
        open_game(game.name, game.board_source, {**game.options, "first": seat})
        for seat in range(game.players)
    ]


def play_run(game: Game, seats: Sequence[Level], games: int, seed: int) -> Iterator[Record]:
    """The games of a run, in order. The start goes round the table."""
    if len(seats) != game.players:
        raise OptionError(f"{game.players} players need {game.players} levels, not {len(seats)}.")
    starts = rotations(game)
    for number in range(games):
        yield play_out(starts[number % len(starts)], f"{seed}/{number}", seat_bot=seating(seats))
