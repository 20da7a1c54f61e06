"""What the children see, and what the page has committed in their name."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tests.browser.hand import Hand
from tests.browser.screens import PATIENCE_MS, Screen


class Spot(NamedTuple):
    x: float
    y: float
    radius: float

    def is_near(self, other: "Spot", pixels: float) -> bool:
        return math.dist(self[:2], other[:2]) < pixels


@dataclass
class Sight:
    view: dict
    prompts: list[dict]
    is_over: bool
    sheets: list[str]
    # All that is uncovered: "choice <action>", "hole <n>", "home <colour>", targets and buttons.
    spots: dict[str, Spot]

    def named(self, start: str) -> list[str]:
        return sorted(name for name in self.spots if name.startswith(start))


class Watch:
    """Make it before the page is opened."""

    def __init__(self, screen: Screen, hand: Hand) -> None:
        self._page, self._hand = screen.page, hand
        self.committed: list[dict] = []
        screen.page.add_init_script(path=Path(__file__).with_suffix(".js"))

    def look(self) -> Sight:
        """Once the page has come to rest."""
        arguments = [self._hand.lifts, PATIENCE_MS]
        seen = json.loads(self._page.evaluate("(all) => look(...all)", arguments))
        self.committed += seen.pop("committed")
        return Sight(**seen | {"spots": {name: Spot(*at) for name, at in seen["spots"].items()}})
