"""Has bots try a board, a few games to a request, so that stopping is only not asking again."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import combinations
from math import log
from random import Random

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.bots.levels import make_bot
from tidebox.bots.selfplay import play_on
from tidebox.engine.dice import seeded
from tidebox.engine.estimates import Estimate, percentage, quantile_of
from tidebox.engine.game import Game
from tidebox.engine.measures import COLUMNS
from tidebox.games import find_game, open_game
from tidebox.table.messages.trials import (
    MOST_GAMES,
    ColourResult,
    Contest,
    Figure,
    Length,
    Trial,
    TrialGame,
    TrialWish,
)

BATCH_SECONDS = 0.4
# Over ten times as many as a game on a built-in board takes.
MOST_STEPS = 4000
# The log of the likelihood ratio at which a colour is called favoured or held back. It is so high
# because a verdict is shown after every batch, for every colour: on a fair board, fewer than one
# trial in twenty may ever show one.
_SURE = 7.0

# The colours in their seats, and the seat that starts.
Seating = tuple[tuple[str, ...], int]


def played_on(wish: TrialWish) -> Trial:
    """A game depends on its number alone, so a board gives the same result on any machine."""
    until = time.monotonic() + BATCH_SECONDS
    description, game = find_game(wish.game), open_game(wish.game, wish.board, {})
    is_team = game.offer.is_team
    if not is_team:
        players = len(game.offer.colours) if wish.players is None else wish.players
        game = open_game(wish.game, wish.board, {"players": players})
    seatings = [(game.chosen.colours, 0)] if is_team else seatings_of(game)
    study, luck = description.study(game), seeded(0)
    games = list(wish.so_far)
    for number in range(len(games), MOST_GAMES):
        state = _seated(wish.game, wish.board, seatings[number % len(seatings)]).start()
        study.begin(state)
        seat_bot = partial(make_bot, level=wish.level)
        steps = play_on(state, luck.branch(number), MOST_STEPS, study, seat_bot)
        row = dict(zip(COLUMNS, study.conclude(state, steps, vec[i64]()), strict=False))
        games.append((row["seconds"], row["winners"] if row["finished"] else None))
        if time.monotonic() >= until:
            break
    wins = percentage(sum(bool(winners) for _, winners in games), len(games))
    return Trial(
        games=games,
        most_games=MOST_GAMES,
        cut_short=sum(winners is None for _, winners in games),
        length=_length(games),
        team_wins=_figure(wins) if is_team else None,
        contest=None if is_team else contest_of(game, games),
    )


@lru_cache(maxsize=16)
def _seated(name: str, board: str, seating: Seating) -> Game:
    """Bots keep their tables by the game, so the next batch must get the same one."""
    return open_game(name, board, {"colours": seating[0], "first": seating[1]})


def seatings_of(game: Game) -> list[Seating]:
    """Every choice of colours with every starter, so that neither is mistaken for the other."""
    choices = combinations([colour.name for colour in game.offer.colours], game.players)
    seatings = [(colours, first) for colours in choices for first in range(game.players)]
    Random(0).shuffle(seatings)
    return seatings


def contest_of(game: Game, games: Sequence[TrialGame]) -> Contest:
    seatings = seatings_of(game)
    played, won, starters = Counter[str](), Counter[str](), 0
    for number, (_, bits) in enumerate(games):
        colours, first = seatings[number % len(seatings)]
        winners = bits or 0
        played.update(colours)
        won.update(colour for seat, colour in enumerate(colours) if winners >> seat & 1)
        starters += winners >> first & 1
    # Not one in so many players, since a win may be shared.
    fair = won.total() / played.total()
    results = [
        ColourResult(
            name=colour.name,
            look=look,
            paint=colour.paint,
            wins=_figure(percentage(wins := won[colour.name], tries)),
            edge=("favoured" if wins > fair * tries else "held-back")
            if _evidence(wins, tries, fair) > _SURE
            else None,
        )
        for look, colour in enumerate(game.offer.colours)
        if (tries := played[colour.name])
    ]
    return Contest(
        players=game.players,
        player_counts=list(range(game.offer.fewest_players, len(game.offer.colours) + 1)),
        colours=results,
        starter_wins=_figure(percentage(starters, len(games))),
        fair_share=100 * fair,
        doubt=max(abs(end - 100 * fair) for r in results for end in (r.wins.low, r.wins.high)),
    )


def _evidence(wins: int, tries: int, fair: float) -> float:
    counts = (wins, fair * tries), (tries - wins, (1 - fair) * tries)
    return sum(seen * log(seen / expected) for seen, expected in counts if seen)


def _length(games: Sequence[TrialGame]) -> Length:
    """A game that was cut short counts for as long as it got."""
    seconds = Counter(length for length, _ in games)
    short, median, long = (quantile_of(seconds, share) for share in (0.1, 0.5, 0.9))
    return Length(
        median=_figure(Estimate(*(each / 60 for each in median))),
        short=short.value / 60,
        long=long.value / 60,
    )


def _figure(estimate: Estimate) -> Figure:
    return Figure(**estimate._asdict())
