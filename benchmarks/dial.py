"""Whether strength rises all along the dial, and in steps that leave a game close.

python -m benchmarks.dial [GAMES] [GAME]

Every fifth level plays the one five below it on the full board, in a ladder of GAMES games. A
shared win is split, and teams are matched deal by deal. The slow levels that search are left out:
`benchmarks.levels` shows that all forty together are far from the limit.

In the dice games five levels are worth too little to show in wins, so the solver also prices every
tenth level's choices, on the `tiny` board.
"""

import sys
from itertools import pairwise

import tidebox
from benchmarks.figures import Report, mean_of
from benchmarks.perfect_play import play
from tidebox import lab
from tidebox.bots.levels import read_level, searches
from tidebox.engine.bot import KEENEST
from tidebox.games import GAMES, find_game

MOST_SHARE = 70
# No bot was tuned on this.
SEED = 606
# The solver's prices are far less noisy than wins.
PRICED_DIVISOR = 4


def steps(report: Report, name: str, count: int) -> None:
    least = 0 if find_game(name).evaluator else 50
    for places in pairwise(range(0, KEENEST + 1, 5)):
        lower, higher = map(read_level, places)
        if searches(tidebox.load(name), higher):
            return
        found = lab.ladder(name, [higher, lower], games=count // 2, seed=SEED, workers=1)
        if found.unfinished:
            report.finished("  they", count - found.unfinished, count)
        score = found.scores[str(higher), str(lower)]
        report.show(f"  {higher} against {lower}", score, (least, MOST_SHARE), "%")


def shortfalls(report: Report, name: str, count: int) -> None:
    if (make_reader := find_game(name).evaluator) is None:
        return
    game = tidebox.load(name, board="tiny")
    solution, reader = tidebox.solve(game), make_reader(game)
    before: list[float] = []
    for level in map(read_level, range(0, KEENEST + 1, 10)):
        points = [play(solution, reader, level, n % game.players, n)[1] for n in range(count)]
        report.show(f"  {level}: points short of perfect", mean_of(points))
        if before:
            gains = [was - now for was, now in zip(before, points, strict=True)]
            report.show("    gained on ten below, on the same seeds", mean_of(gains), (0, 100))
        before = points


def main(count: int, only: list[str]) -> int:
    report = Report("The dial of levels")
    for name in only or GAMES:
        print(name)
        steps(report, name, count)
        shortfalls(report, name, count // PRICED_DIVISOR)
    return report.status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 8000, sys.argv[2:]))
