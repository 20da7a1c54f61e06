"""A record, laid out for a person to read: one line for each run of actions by one player."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

from tidebox.engine.record import Record
from tidebox.games import find_game


def transcript(record: Record) -> Iterator[str]:
    game = record.game
    colours = game.chosen.colours
    yield f"{game.name}: {', '.join(colours)}"
    yield "Rules: " + ", ".join(f"{k}={str(v).lower()}" for k, v in game.chosen.rules.items())
    yield ""
    width = max(len(name) for name in (*colours, "chance"))
    for who, run in groupby(_attributed(record), key=lambda step: step[0]):
        # Lines break between actions, never inside one.
        actions = ", ".join(name.replace(" ", "\0") for _, name in run)
        label = f"{who:<{width}}  "
        for line in textwrap.wrap(
            actions,
            100,
            initial_indent=label,
            subsequent_indent=" " * len(label),
            break_on_hyphens=False,
            break_long_words=False,
        ):
            yield line.replace("\0", " ")
    yield ""
    outcome = record.state.outcome
    if outcome is None:
        yield f"Unfinished after {len(record.steps)} actions."
    else:
        winners = " and ".join(colours[seat] for seat in outcome.winners) or "nobody"
        yield f"Won by {winners} ({outcome.reason}) after {len(record.steps)} actions."


def _attributed(record: Record) -> Iterator[tuple[str, str]]:
    game = record.game
    presenter = find_game(game.name).presenter(game)
    state = game.start()
    for action, seat in record.steps:
        doer = presenter.roller(state) if seat is None else seat
        yield "chance" if doer is None else game.chosen.colours[doer], state.describe(action)
        state.apply(action, seat)
