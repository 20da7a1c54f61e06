"""How long Penguin Plunge takes between bots, and whether any colour is favoured.

python -m benchmarks.penguin_plunge [GAMES]

GAMES are played for every set of colours, seated clockwise, and the start goes round.
"""

import sys
from collections import Counter
from itertools import combinations

import tidebox
from benchmarks.figures import Report, median_of, percentage
from tests.playing import play_out

NAME = "penguin-plunge"
TURNS = (15, 30)
FAIR_POINTS = 5


def turns_a_player(record: tidebox.Record) -> float:
    """Every turn starts with one roll of the movement die."""
    names = [record.state.describe(step.action) for step in record.steps]
    return sum(name.startswith("roll ") for name in names) / record.game.players


def measure(report: Report, colours: tuple[str, ...], count: int, first_seed: int) -> None:
    games = [tidebox.load(NAME, colours=colours, first=seat) for seat in range(len(colours))]
    turns = []
    wins: Counter[int] = Counter()
    starter_wins = 0
    for number in range(count):
        first = number % len(games)
        record = play_out(games[first], first_seed + number)
        turns.append(turns_a_player(record))
        if outcome := record.state.outcome:
            wins.update(outcome.winners)
            starter_wins += first in outcome.winners
    finished = wins.total()
    fair = 100 / len(colours)
    print(f"{', '.join(colours)}: {count} games, {count - finished} unfinished")
    report.show("  median turns a player", median_of(turns), TURNS)
    for seat, colour in enumerate(colours):
        target = (fair - FAIR_POINTS, fair + FAIR_POINTS)
        report.show(f"  {colour} wins", percentage(wins[seat], finished), target, "%")
    report.show("  whoever starts wins", percentage(starter_wins, finished), unit="%")


def main(count: int) -> int:
    report = Report("Penguin Plunge between bots")
    names = [colour.name for colour in tidebox.load(NAME).offer.colours]
    tables = [table for size in range(2, len(names) + 1) for table in combinations(names, size)]
    for number, colours in enumerate(tables):
        measure(report, colours, count, first_seed=number * count)
    return report.status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2400))
