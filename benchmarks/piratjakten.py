"""How often the `normal` bot wins Piratjakten, and how long it takes, by the number of pieces.

python -m benchmarks.piratjakten [GAMES] [BOARD]

One bot plays alone. Every number of pieces gets the same seeds.
"""

import sys

import tidebox
from benchmarks.figures import Report, mean_of, median_of, percentage
from tests.playing import play_out

NAME = "piratjakten"
WINS_WITH_ALL = (75, 92)
TURNS_WITH_ALL = (30, 90)
SOME_WINS = (0.5, 100)
# The ship was not tuned on these.
SEEDS = "pieces"


def turns(record: tidebox.Record) -> int:
    """Every turn starts with one roll of the movement die."""
    return sum(record.state.describe(step.action).startswith("roll ") for step in record.steps)


def main(count: int, board: str | None = None) -> int:
    report = Report("Piratjakten by the number of pieces")
    most = len(tidebox.load(NAME, board=board).start().view()["pieces"])
    with_one_more: list[bool] = []
    for pieces in range(most, 1, -1):
        game = tidebox.load(NAME, board=board, pieces=pieces)
        records = (play_out(game, f"{SEEDS} {number}") for number in range(count))
        games = [(record.state.outcome, turns(record)) for record in records]
        won = [bool(outcome and outcome.winners) for outcome, _ in games]
        report.finished(f"{pieces} pieces:", sum(end is not None for end, _ in games), count)
        target = WINS_WITH_ALL if pieces == most else SOME_WINS
        report.show("  wins", percentage(sum(won), count), target, "%")
        lengths = [float(length) for _, length in games]
        report.show(
            "  median turns", median_of(lengths), TURNS_WITH_ALL if pieces == most else None
        )
        if with_one_more:
            cost = [100.0 * (more - fewer) for more, fewer in zip(with_one_more, won, strict=True)]
            report.show("  points lost with the missing piece", mean_of(cost), (0, 100))
        with_one_more = won
    return report.status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 3000, *sys.argv[2:3]))
