"""How often seat 0 wins with each step of head start, and whether some step evens the game.

python -m benchmarks.head_starts [GAMES] [GAME ...]

The start and the colours go round, and a shared win counts. Where `strong` searches, it plays a
fifth of the games.
"""

import sys
from collections.abc import Sequence
from itertools import pairwise

import tidebox
import tidebox.lab
from benchmarks.figures import Estimate, Report, percentage
from tidebox.bots.levels import searches
from tidebox.engine.options import TOP_STEP
from tidebox.games import GAMES

# No step was tuned on this.
SEED = 2027
STEPS = range(TOP_STEP + 1)
EVEN = (40, 60)
LEAST_AT_THE_TOP = 40
SEARCHING_SHARE = 5
TABLES = (
    "easy,normal",
    "easy,normal,normal",
    "easy,normal,normal,normal",
    "normal,strong",
    "easy,strong",
)


def wins(report: Report, name: str, seats: str, count: int, **rules: object) -> list[Estimate]:
    """One figure for each step."""
    game = tidebox.load(name, players=seats.count(",") + 1)
    if "strong" in seats and searches(game, "strong"):
        count //= SEARCHING_SHARE
    print(f"{name}: {seats}, {count} games", *(f"{key}={value}" for key, value in rules.items()))
    figures = []
    for step in STEPS:
        rules["head_start"] = game.offer.head_start([step] + [0] * (game.players - 1))
        run = tidebox.lab.simulate(name, seats, games=count, seed=SEED, rules=rules, workers=1)
        if run.unfinished:
            report.finished(f"  step {step}", count - run.unfinished, count)
        figures.append(percentage(run.wins[0], count))
        report.show(f"  step {step}", figures[-1], unit="%")
    return figures


def show_gains(report: Report, tables: Sequence[Sequence[Estimate]]) -> None:
    """No gain can show near 0% or 100%, so each step is judged at the table where it shows best."""
    for lower, higher in pairwise(STEPS):
        gains = [(table[higher], table[lower]) for table in tables]
        more, less = max(gains, key=lambda pair: pair[0].low - pair[1].high)
        gain = Estimate(more.value - less.value, more.low - less.high, more.high - less.low)
        report.show(f"Points that step {higher} adds", gain, (0, 100))


def measure_rivals(report: Report, name: str, count: int) -> None:
    tables = {seats: wins(report, name, seats, count) for seats in TABLES}
    show_gains(report, list(tables.values()))
    nearest = min(tables["easy,normal"], key=lambda figure: abs(figure.value - 50))
    report.show("easy against normal, at the evenest step", nearest, EVEN, "%")
    top = tables["easy,strong"][TOP_STEP]
    report.show("easy against strong, at the top step", top, (LEAST_AT_THE_TOP, 100), "%")


def measure_team(report: Report, name: str, count: int) -> None:
    teams = [(level, pieces) for level in ("easy", "normal") for pieces in (2, 3)]
    show_gains(report, [wins(report, name, level, count, pieces=n) for level, n in teams])


def main(count: int, only: list[str]) -> int:
    report = Report("Head starts between bots")
    for name in only or GAMES:
        (measure_team if tidebox.load(name).offer.is_team else measure_rivals)(report, name, count)
    return report.status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000, sys.argv[2:]))
