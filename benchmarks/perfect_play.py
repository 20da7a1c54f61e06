"""How far each level falls short of perfect play, on the boards that the solver can finish.

python -m benchmarks.perfect_play [GAMES] [GAME BOARD]

A bot plays a perfect rival, or is the whole team. The solver prices each of its choices: the best
chance on offer, less the chance after the one made. A game's prices sum, on average, to exactly
the perfect win rate less the bot's, with far less noise than counting wins. The bot never sees
the solver's table.
"""

import sys
from random import Random

import tidebox
from benchmarks.figures import Report, mean_of, percentage
from tests.playing import play_out
from tidebox.bots.levels import make_bot
from tidebox.engine.bot import Bot, Level
from tidebox.engine.evaluation import Evaluator
from tidebox.engine.game import Actions, Game, Json
from tidebox.games import GAMES, find_game

BOARDS = ("tiny", "small")
LEVELS: tuple[Level, ...] = ("easy", "normal", "strong")
# No bot was tuned on these.
SEEDS = "perfect play"


class Marked(Bot):
    """Plays as `bot` does, or perfectly without one, and notes what each choice gave away."""

    def __init__(self, solution: tidebox.Solution, reader: Evaluator, bot: Bot | None) -> None:
        self._solution = solution
        self._reader = reader
        self._bot = bot
        self.given_away = 0.0

    def choose(self, view: Json, legal: Actions) -> int:
        moves = self._solution.moves(self._reader.read(view))
        action = self._bot.choose(view, legal) if self._bot else moves[0].action
        self.given_away += moves[0].chance - next(m.chance for m in moves if m.action == action)
        return action


def play(
    solution: tidebox.Solution, reader: Evaluator, level: Level, seat: int, number: int
) -> tuple[tidebox.Outcome | None, float]:
    players: list[Marked] = []

    def seat_bot(game: Game, at: int, whim: Random) -> Bot:
        bot = make_bot(game, at, whim, level) if at == seat else None
        players.append(Marked(solution, reader, bot))
        return players[-1]

    record = play_out(solution.game, f"{SEEDS} {number}", seat_bot=seat_bot)
    return record.state.outcome, 100 * players[seat].given_away


def measure(report: Report, name: str, board: str, count: int) -> None:
    game = tidebox.load(name, board=board)
    solution = tidebox.solve(game)
    make_reader = find_game(name).evaluator
    assert make_reader
    seats = [number % game.players for number in range(count)]
    perfect = sum(solution.chance(game.start(), seat) for seat in seats) / count
    print(f"{name}, {board}: {solution.states:,} positions; perfect play wins {perfect:.2%}")
    for level in LEVELS:
        games = [play(solution, make_reader(game), level, s, n) for n, s in enumerate(seats)]
        ended = [(end, seat) for (end, _), seat in zip(games, seats, strict=True) if end]
        report.finished(f"  {level}", len(ended), count)
        wins = sum(seat in end.winners for end, seat in ended)
        report.show(f"  {level} wins", percentage(wins, len(ended)), unit="%")
        shortfall = mean_of([points for _, points in games])
        report.show(
            "    points short of perfect", shortfall, (-1, 1) if level == "strong" else None
        )


def main(count: int, only: list[str]) -> int:
    report = Report("Bots against perfect play")
    for name in GAMES:
        for board in BOARDS if find_game(name).evaluator else ():
            if only in ([], [name, board]):
                measure(report, name, board, count)
    return report.status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 600, sys.argv[2:]))
