"""`ladder`, and what it gives back."""

from collections.abc import Mapping
from typing import Any

from tidebox.bots.selfplay import MOST_STEPS
from tidebox.engine.files import FilePath
from tidebox.lab.arguments import (
    Seats,
    game_numbers,
    read_seed,
    read_settings,
    read_steps,
    read_workers,
)
from tidebox.lab.ladder_table import ladder_text
from tidebox.lab.results import figure_as_json, heading_of
from tidebox.lab.round_robin import RoundRobin
from tidebox.lab.runs import Progress
from tidebox.lab.seats import read_seats
from tidebox.lab.standings import Standings
from tidebox.lab.versions import read_version


class Ladder:
    """Bots, rated by their games against each other.

    Public: `ratings`, `scores`, `team_wins`, `skill`, `games`, `unfinished`, `interrupted`,
    `as_json`, and `str` for the table.
    """

    def __init__(self, run: RoundRobin) -> None:
        self._standings = standings = Standings(run)
        self.ratings = standings.ratings
        self.scores = standings.scores
        self.team_wins = standings.team_wins
        self.skill = standings.skill
        self.games = run.tallies[0].games
        self.unfinished = standings.unfinished
        self.interrupted = run.interrupted

    def as_json(self) -> dict[str, Any]:
        standings = self._standings
        version = standings.run.tallies[0].version
        between = {"between": standings.skill_between}
        return heading_of(standings.run) | {
            "board": version.board_name,
            "board_values": dict(version.board_values),
            "rules": dict(version.game.chosen.rules),
            "players": version.game.players,
            "seats": [bot.name for bot in standings.run.bots],
            "played": standings.played,
            "unfinished": self.unfinished,
            "summary": list(standings.summary()),
            "ratings": [{"bot": bot, **figure_as_json(r)} for bot, r in self.ratings.items()],
            "scores": [
                {"bot": bot, "against": other, **figure_as_json(score)}
                for (bot, other), score in self.scores.items()
            ],
            "team_wins": [{"bot": bot, **figure_as_json(w)} for bot, w in self.team_wins.items()],
            "skill": self.skill and figure_as_json(self.skill) | between,
        }

    def __str__(self) -> str:
        return ladder_text(self._standings)


def ladder(
    name: str,
    seats: Seats = None,
    *,
    games: int = 200,
    seed: int = 0,
    board: FilePath | None = None,
    rules: Mapping[str, object] | None = None,
    board_values: Mapping[str, object] | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    most_steps: int = MOST_STEPS,
    progress: Progress | None = None,
) -> Ladder:
    """Rate bots by playing everyone against everyone, and find how much of the game is skill.

    `seats` lists levels and your own bots: by default `easy`, `normal` and `strong`. Each pair
    plays `games` deals, with the seats both ways round, at a table of two unless `rules` say more.
    """
    bots = read_seats("easy,normal,strong" if seats is None else seats)
    table = read_version(name, read_settings(name, "normal,normal", board, rules, board_values))
    run = RoundRobin(table, bots, read_seed(seed), read_steps(most_steps), game_numbers(1, games))
    run.play(read_workers(workers, cluster), cluster, None, progress)
    return Ladder(run)
