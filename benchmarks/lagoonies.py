"""How long Lagoonies takes between bots, whether the kraken is a gamble, and how the levels rank.

python -m benchmarks.lagoonies [GAMES] [PART ...]

The parts are `length`, `kraken` and `levels`. The start goes round in all of them.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, cast

import tidebox
from benchmarks.figures import Report, mean_of, median_of, percentage
from tidebox.bots.selfplay import MOST_STEPS, play_on
from tidebox.engine.dice import seeded
from tidebox.engine.measures import Watcher
from tidebox.games.lagoonies.bots.levels import Diver
from tidebox.games.lagoonies.bots.skills import ALWAYS, EASY, NEVER, NORMAL, STRONG, Skill
from tidebox.games.lagoonies.rules import Position
from tidebox.games.lagoonies.settings import Settings

ROUNDS = (7, 15)
# No bot was tuned on these.
SEEDS = "figures"
# Stopping in time gains little over never stopping, which takes more games to show.
CLOSE_CONTEST_MULTIPLE = 3


def endings(skills: Sequence[Skill], count: int, **options: Any) -> Iterator[Position]:
    """The last positions of games with one seat for each skill."""
    seats = len(skills)
    games = [tidebox.load("lagoonies", players=seats, first=n, **options) for n in range(seats)]

    def seat_bot(game: Settings, seat: int, whim: Random) -> Diver:
        return Diver(skills[seat], game, seat, whim)

    for number in range(count):
        state = games[number % seats].start()
        play_on(state, seeded(f"{SEEDS} {number}"), MOST_STEPS, Watcher(), seat_bot)
        yield cast(Position, state)


def length(report: Report, count: int) -> None:
    tables: dict[str, tuple[Skill, str | None]] = {
        "normal bots": (NORMAL, None),
        "normal bots that take only what they see": (replace(NORMAL, curiosity=0), None),
        "normal bots on the reef": (NORMAL, "reef"),
    }
    for title, (skill, board) in tables.items():
        print(title)
        for players in (2, 3, 4):
            for kraken in ("none", "all"):
                ends = endings([skill] * players, count, board=board, kraken=kraken)
                rounds = [end.round for end in ends if end.is_over]
                label = f"  {players} players, kraken={kraken}"
                report.finished(f"{label}, in at most {max(rounds)} rounds,", len(rounds), count)
                has_target = players > 2 and skill is NORMAL and board is None
                report.show("    median rounds", median_of(rounds), ROUNDS if has_target else None)


def scores(report: Report, skills: Sequence[Skill], count: int, **options: Any) -> list[float]:
    """For each game, 1 if only even seats won, 0 if only odd ones did, and a half if both did."""
    ends = endings(skills, count, **options)
    sides = [{seat % 2 for seat in end.outcome.winners} for end in ends if end.outcome]
    report.finished("    they", len(sides), count)
    return [(0 in side) / len(side) for side in sides]


def kraken(report: Report, count: int) -> None:
    """Each seed is played twice, with the sides swapped, so that most of the luck cancels."""
    print("Under the kraken: strong, which stops by the odds, against itself with another nerve")
    for players in (2, 4):
        for name, nerve in (("always pulling", ALWAYS), ("never pulling", NEVER)):
            print(f"  {players} players, half of them {name}")
            skills = [STRONG, replace(STRONG, nerve=nerve)] * (players // 2)
            seeds = count * (CLOSE_CONTEST_MULTIPLE if nerve == ALWAYS else 1)
            even = scores(report, skills, seeds, kraken="all")
            odd = scores(report, skills[::-1], seeds, kraken="all")
            pairs = [50 * (one + 1 - other) for one, other in zip(even, odd, strict=False)]
            report.show("    stopping by the odds scores", mean_of(pairs), (50, 100), "%")


def levels(report: Report, count: int) -> None:
    print("The levels, with two players. A shared win counts for neither")
    pairs = {"normal and easy": (NORMAL, EASY, 65), "strong and normal": (STRONG, NORMAL, 60)}
    for name, (higher, lower, least) in pairs.items():
        for rule in ("none", "all"):
            print(f"  {name}, kraken={rule}")
            won = scores(report, [higher, lower], count, kraken=rule).count(1)
            report.show("    the higher wins", percentage(won, count), (least, 100), "%")
        print(f"  {name}, both with the reactions and eyesight of normal")
        level = scores(report, [replace(s, eyes=NORMAL.eyes) for s in (higher, lower)], count)
        report.show("    the higher wins", percentage(level.count(1), count), unit="%")
        report.show("    the lower wins", percentage(level.count(0), count), unit="%")


def main(count: int, only: list[str]) -> int:
    report = Report("Lagoonies between bots")
    for part in (length, kraken, levels):
        if not only or part.__name__ in only:
            part(report, count)
    return report.status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000, sys.argv[2:]))
