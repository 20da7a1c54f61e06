"""Whether each level beats the one below on the full board, and how long `strong` thinks.

python -m benchmarks.levels [--browser] [GAMES] [GAME]

Two seats, with the start going round. Rivals play each other; a team is two of one level, and
every level gets the same seeds. Lagoonies is measured in `benchmarks.lagoonies`.
With `--browser`, `strong` does only as much work as it does on the static site.
"""

import sys
import time
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import tidebox
from benchmarks.figures import Estimate, Report, mean_of, percentage
from tests.playing import play_out
from tidebox.bots import levels as bot_levels
from tidebox.bots.levels import make_bot
from tidebox.engine.bot import LEVELS, Bot, Level
from tidebox.engine.game import Actions, Game, Json
from tidebox.games import GAMES, find_game

LEAST_SHARE = {"easy": 50, "normal": 65, "strong": 55}
MOST_THINKING_MS = 200
# No bot was tuned on these.
SEEDS = "levels"


class Timed(Bot):
    def __init__(self, bot: Bot, times: list[float]) -> None:
        self._bot = bot
        self._times = times

    def choose(self, view: Json, legal: Actions) -> int:
        started = time.process_time()
        action = self._bot.choose(view, legal)
        if len(legal) > 1:
            self._times.append(1000 * (time.process_time() - started))
        return action


def first_seats_results(
    name: str, levels: Sequence[Level], count: int, thinking: list[float]
) -> list[bool | None]:
    """For each game, whether seat 0 won it, or `None` if it did not finish."""

    def seat_bot(game: Game, seat: int, whim: Random) -> Bot:
        bot = make_bot(game, seat, whim, levels[seat])
        return Timed(bot, thinking) if levels[seat] == "strong" else bot

    games = [tidebox.load(name, players=2, first=seat) for seat in (0, 1)]
    records = (play_out(games[n % 2], f"{SEEDS} {n}", seat_bot=seat_bot) for n in range(count))
    return [0 in end.winners if (end := record.state.outcome) else None for record in records]


def share(results: Sequence[bool | None]) -> Estimate:
    return percentage(results.count(True), len(results) - results.count(None))


def measure_rivals(report: Report, name: str, count: int, thinking: list[float]) -> None:
    for lower, higher in pairwise(LEVELS):
        results = first_seats_results(name, (higher, lower), count, thinking)
        report.finished(f"  {higher} and {lower}", count - results.count(None), count)
        report.show(f"  {higher} beats {lower}", share(results), (LEAST_SHARE[higher], 100), "%")


def measure_team(report: Report, name: str, count: int, thinking: list[float]) -> None:
    results = {}
    for level in LEVELS:
        results[level] = first_seats_results(name, (level, level), count, thinking)
        if level != "random":
            report.finished(f"  {level}", count - results[level].count(None), count)
        report.show(f"  {level} wins", share(results[level]), unit="%")
    for lower, higher in pairwise(LEVELS):
        pairs = zip(results[higher], results[lower], strict=True)
        gain = mean_of([100 * (bool(won) - bool(other)) for won, other in pairs])
        report.show(f"  points by which {higher} passes {lower}", gain, (0, 100))


def main(count: int, only: list[str]) -> int:
    report = Report("The levels on the full boards")
    for name in only or GAMES:
        if evaluator := find_game(name).evaluator:
            print(name)
            thinking: list[float] = []
            is_team = evaluator(tidebox.load(name)).is_team
            (measure_team if is_team else measure_rivals)(report, name, count, thinking)
            report.show("  strong's mean time for a choice", mean_of(thinking), unit="ms")
            longest = Estimate(*[max(thinking)] * 3)
            report.show(f"  the longest of {len(thinking)}", longest, (0, MOST_THINKING_MS), "ms")
    return report.status


if __name__ == "__main__":
    bot_levels.IN_BROWSER = "--browser" in sys.argv
    words = [word for word in sys.argv[1:] if word != "--browser"]
    sys.exit(main(int(words[0]) if words else 2000, words[1:]))
