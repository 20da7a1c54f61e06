"""Seats the children at one table after another, and holds what was done against what was meant."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from playwright.sync_api import Browser

from tests.browser.clumsy.children import Children, Penguins, Pirates
from tests.browser.clumsy.gestures import Gestures
from tests.browser.clumsy.lagoonies import Searchers
from tests.browser.clumsy.watch import Watch
from tests.browser.hand import Hand
from tests.browser.screens import open_screen
from tests.serving import Server
from tidebox import Record

CHILDREN = {"penguin-plunge": Penguins, "piratjakten": Pirates, "lagoonies": Searchers}
# Each is held upright and sideways.
DEVICES = {
    "phone": [(390, 664), (844, 340)],
    "small phone": [(360, 560), (667, 331)],
    "tablet": [(768, 950), (1024, 700)],
}


@dataclass
class Tally:
    gestures: Counter[str] = field(default_factory=Counter)
    meant: int = 0
    wrong: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)

    def judge(self, children: Children, where: str) -> bool:
        """Counts all that has happened since the last time, and says whether it was as meant."""
        made, committed = children.gestures.made, children.watch.committed
        story = f"{where}, after {', '.join(made)}"
        owed = [wish for wish in children.wishes if wish.owed]
        faults = len(self.wrong) + len(self.lost)
        self.gestures.update(made)
        self.meant += len(owed) + len(children.shown)
        for request in committed:
            if wish := next((wish for wish in owed if wish.fits(request)), None):
                owed.remove(wish)
            elif not any(wish.fits(request) for wish in children.wishes if not wish.owed):
                self.wrong.append(f"{story}: nobody meant {request}")
        self.lost += [f"{story}: lost {wish.fields}" for wish in owed]
        self.lost += [f"{story}: nothing was shown" for shown in children.shown if not shown]
        for noted in (made, committed, children.wishes, children.shown):
            noted.clear()
        return faults == len(self.wrong) + len(self.lost)


@contextmanager
def seeded_server(data: Path, seed: int) -> Iterator[Server]:
    command = (sys.executable, "-m", "tests.browser.clumsy.seeded_server")
    with Server(data, command=command, env=os.environ | {"SEED": str(seed)}) as server:
        yield server


def play_clumsily(
    browser: Browser,
    server: Server,
    record: Record,
    device: str,
    tally: Tally,
    *,
    seed: int,
    gestures: int,
    animated: bool = False,
) -> None:
    """Play on from a record for so many gestures, or until the game ends or something goes amiss.

    A tablet is shared by all of the players. On a phone, one child plays the computer.
    """
    game, whim = record.game, Random(seed)
    others = "person" if device == "tablet" else "bot"
    sizes = whim.sample(DEVICES[device], 2)
    with open_screen(
        browser,
        server,
        "phone",
        viewport=dict(zip(["width", "height"], sizes[0], strict=True)),
        reduced_motion="no-preference" if animated else "reduce",
        # Nobody looks at the pixels, and fewer are quicker to paint.
        device_scale_factor=0.5,
    ) as screen:
        hand = Hand(screen.page)
        watch = Watch(screen, hand)
        hands = Gestures(screen.page, hand, watch, whim, sizes)
        children = CHILDREN[game.name](game, others == "person", hands, watch, whim)
        players = ["person"] + [others] * (game.players - 1)
        screen.sit(record, players, "fast" if animated else "instant")
        sight, until = watch.look(), tally.gestures.total() + gestures
        while tally.gestures.total() < until and not sight.is_over:
            where = f"{game.name} on a {device}, seed {seed}, {sight.view['phase']}"
            children.go_on(sight)
            sight = watch.look()
            if not tally.judge(children, where):
                break
        assert screen.trouble == []
