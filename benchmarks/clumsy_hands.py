"""Simulated children play with clumsy hands. Nothing may happen that they did not mean.

python -m benchmarks.clumsy_hands [GESTURES [SEED]]
"""

import sys
import tempfile
from itertools import count, cycle, product
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

import tidebox
from benchmarks.figures import Report, percentage
from tests.browser.clumsy.run import Tally, play_clumsily, seeded_server
from tests.browser.screens import played_until
from tidebox.games import GAMES
from tools.chromium import launch

DEVICES = ["tablet", "phone", "tablet", "small phone"]
GESTURES_AT_A_TABLE = 240
# One table in this many shows its animations, which takes far longer.
ANIMATED = 7


def position(name: str, device: str, whim: Random) -> tidebox.Record:
    """Somewhere in the first part of a game between bots."""
    players = whim.randint(2, 4) if device == "tablet" else 2
    game = tidebox.load(name, players=players)
    if name == "lagoonies" and (device != "tablet" or whim.random() < 0.2):
        # A child who raced the computer would lose lenses to it, through no fault of the page.
        game = tidebox.load(name, players=players, search="turns")
    steps, wanted = count(), whim.randrange(60)
    return played_until(game, lambda state: next(steps) >= wanted and not state.is_over)


def main(gestures: int = 10_000, seed: int = 1) -> int:
    report = Report("Clumsy hands in Chromium, with emulated touch")
    tally, whim = Tally(), Random(seed)
    with (
        tempfile.TemporaryDirectory() as data,
        seeded_server(Path(data), seed) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for table, (device, name) in enumerate(cycle(product(DEVICES, GAMES)), 1):
            wrong, lost = len(tally.wrong), len(tally.lost)
            animated = table % ANIMATED == 0
            play_clumsily(
                browser,
                server,
                position(name, device, whim),
                device,
                tally,
                seed=whim.randrange(10**6),
                gestures=GESTURES_AT_A_TABLE // (4 if animated else 1),
                animated=animated,
            )
            for story in [*tally.wrong[wrong:], *tally.lost[lost:]]:
                print(f"  {story}")
            made = tally.gestures.total()
            so_far = f"{made} gestures, {len(tally.wrong)} wrong, {len(tally.lost)} lost"
            print(f"Table {table}, {name} on a {device}: {so_far}", flush=True)
            if made >= gestures:
                break
    print(", ".join(f"{number} {kind}" for kind, number in tally.gestures.most_common()))
    print(f"{len(tally.wrong)} wrong in {made} gestures; {len(tally.lost)} lost of {tally.meant}")
    report.show("Meant and lost", percentage(len(tally.lost), tally.meant), (0, 1), "%")
    return report.status or int(bool(tally.wrong))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
