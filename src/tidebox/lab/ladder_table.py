"""A ladder's standings as text. Names go in as `Text`, which is never markup."""

from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tidebox.lab import wording
from tidebox.lab.sections import warning_of
from tidebox.lab.standings import Standings
from tidebox.lab.terminal import printed

_NOTES = (
    "In brackets: 95% intervals. Ratings are Elo points about an average of 0, and a lead of 200 "
    "means a score of 76%. "
)
_DEALS = {
    False: "Each pair plays each deal twice, with the seats swapped. A shared win is split.",
    True: "Each bot plays as a whole team. It beats another on a deal that only it wins, and any "
    "other deal is drawn.",
}


def ladder_text(standings: Standings) -> str:
    width = max(80, 30 + 5 * len(standings.ratings))
    console = Console(width=width, color_system=None, force_jupyter=False)
    return printed(console, Group(*_parts(standings)))


def _parts(standings: Standings) -> Iterator[RenderableType]:
    run = standings.run
    tally = run.tallies[0]
    game = tally.version.game
    deals, games = wording.plural(tally.games, "deal"), wording.plural(standings.played, "game")
    yield Text(f"{game.name}: {deals}, {games}, seed {run.job.seed}")
    for name, setting in wording.settings(tally):
        if name == "Seats":
            yield Text(f"Players: {game.players}")
        elif setting:
            yield Text(f"{name}: {setting}")
    if standings.ratings:
        yield from (Text(), _ratings(standings), Text(), _scores(standings), Text())
        yield Text(_NOTES + _DEALS[run.is_team])
    yield Text("\nIn short")
    yield from (Padding(Text(sentence), (0, 0, 0, 2)) for sentence in standings.summary())
    if run.interrupted:
        yield Text(f"\n{warning_of(run)}")


def _table(title: str, heads: list[str]) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(justify="right", no_wrap=True)
    table.add_column(title, overflow="fold")
    for head in heads:
        table.add_column(head, justify="right", no_wrap=True)
    return table


def _ratings(standings: Standings) -> Table:
    is_team, names = standings.run.is_team, [*standings.ratings]
    table = _table("Bot", ["Rating", "", "Team wins" if is_team else "Against the next", ""])
    for place, (name, below) in enumerate(zip(names, [*names[1:], ""], strict=True), 1):
        value, low, high = (f"{end:+z.0f}" for end in standings.ratings[name])
        cells = [str(place), name, value, f"[{low}, {high}]"]
        if share := standings.team_wins.get(name) or standings.scores.get((name, below)):
            cells += [f"{share.value:.1f}%", f"[{share.low:.1f}, {share.high:.1f}]"]
        table.add_row(*map(Text, cells))
    return table


def _scores(standings: Standings) -> Table:
    shown = {pair: f"{score.value:.0f}" for pair, score in standings.scores.items()}
    names = [*standings.ratings]
    table = _table("% against", [str(place + 1) for place in range(len(names))])
    for place, name in enumerate(names, 1):
        table.add_row(str(place), Text(name), *(shown.get((name, other), "-") for other in names))
    return table
