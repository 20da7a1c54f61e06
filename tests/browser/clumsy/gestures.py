"""The ways in which a small hand touches a screen. Times are milliseconds, and lengths pixels."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random

from playwright.sync_api import Page

from tests.browser.clumsy.watch import Sight, Spot, Watch
from tests.browser.hand import PALM_RADIUS, Hand

Point = tuple[float, float]
# Fingers 0 to 3 drag or slap.
TAPPING, BESIDE, RESTING = 4, 5, 6
# How far a tap slips on a button or a ring, and on something that can be dragged.
SLIP, SMALL_SLIP = 30, 12


class Gestures:
    """Counts each gesture by its kind. `sizes` are the screen's, held one way and the other."""

    def __init__(
        self, page: Page, hand: Hand, watch: Watch, whim: Random, sizes: Sequence[tuple[int, int]]
    ) -> None:
        self.made: list[str] = []
        self._page, self._hand, self._watch, self._whim = page, hand, watch, whim
        self._sizes = list(sizes)

    def _wait(self, least: float, most: float) -> None:
        self._hand.wait(self._whim.uniform(least, most))

    def _off(self, point: Point | Spot, pixels: float) -> Point:
        angle = self._whim.uniform(0, math.tau)
        width, height = self._sizes[0]
        x, y = point[0] + pixels * math.cos(angle), point[1] + pixels * math.sin(angle)
        return min(max(x, 1), width - 1), min(max(y, 1), height - 1)

    def _aim(self, spot: Spot) -> Point:
        return self._off(spot, self._whim.uniform(0, min(12, 0.3 * spot.radius)))

    def _touch(self, at: Point, ms: float, slip: float = 0) -> None:
        self._hand.put(TAPPING, *at)
        self._hand.wait(ms)
        if slip:
            self._hand.put(TAPPING, *self._off(at, slip))
        self._hand.lift(TAPPING)

    def think(self) -> None:
        self._wait(800, 2500)

    def look_up(self) -> None:
        """After the tick or a sheet, a tap that came any sooner would be drumming."""
        self._hand.wait(700)

    def quick_tap(self, spot: Spot) -> None:
        """Hard on the heels of the last."""
        self.made.append("quick tap")
        self._wait(120, 300)
        self._touch(self._aim(spot), 60)

    def tap(self, spot: Spot, slip: float = SLIP) -> None:
        """One tap is meant, however it comes out."""
        whim, at = self._whim, self._aim(spot)
        kinds = {"tap": 3, "slip": 3, "slow tap": 1, "double tap": 3, "drumming": 1, "pair": 1}
        [kind] = whim.choices(list(kinds), list(kinds.values()))
        self.made.append(kind)
        self.think()
        if kind == "pair":
            for finger, side in [(TAPPING, -1), (BESIDE, 1)]:
                self._hand.put(finger, spot.x + side * min(20, 0.3 * spot.radius), spot.y)
            for finger in whim.sample([TAPPING, BESIDE], 2):
                self._hand.lift(finger)
            return
        ms = whim.uniform(400, 900) if kind == "slow tap" else whim.uniform(40, 250)
        self._touch(at, ms, whim.uniform(0.3, 1) * slip if kind == "slip" else 0)
        for again in range({"double tap": 1, "drumming": 5}.get(kind, 0)):
            if again == 0 and whim.random() < 0.7:
                # The page has changed by the time that the finger comes down again.
                self._watch.look()
            self._wait(80, 450)
            self._touch(self._off(at, whim.uniform(0, 16)), whim.uniform(40, 150))

    def drag(
        self, ways: Sequence[tuple[Spot, Spot]], meanwhile: Callable[[], None] | None = None
    ) -> None:
        """A finger for each way, all at once. `meanwhile` happens before any lets go."""
        self._carry(ways)
        if meanwhile:
            meanwhile()
        for finger in self._whim.sample(range(len(ways)), len(ways)):
            self._wait(0, 200)
            self._hand.lift(finger)

    def _carry(self, ways: Sequence[tuple[Spot, Spot]]) -> None:
        self.made += ["drag"] * len(ways)
        self.think()
        ends = [(self._aim(start), self._aim(end)) for start, end in ways]
        for share in (0, 0.5, 1):
            for finger, ((x, y), (to_x, to_y)) in enumerate(ends):
                self._hand.put(finger, x + share * (to_x - x), y + share * (to_y - y))
            self._wait(50, 300)

    def interrupt(self, start: Spot, end: Spot | None = None) -> None:
        """The device turns under a press or a drag, or the system takes the touch away."""
        self.think()
        if end:
            self._carry([(start, end)])
            self.made.pop()
        else:
            self._hand.put(0, *self._aim(start))
        if self._whim.random() < 0.5:
            self.made.append("cancelled touch")
            self._hand.cancel()
            return
        self.made.append("turn of the device")
        self._watch.look()
        self._sizes.reverse()
        self._page.set_viewport_size(dict(zip(["width", "height"], self._sizes[0], strict=True)))
        self._watch.look()
        self._hand.lift(0)

    def peer(self, lens: Spot) -> None:
        self.made.append("peering slide")
        self.think()
        slide = self._whim.uniform(1, 2) * max(13, lens.radius / 3)
        start = (lens.x - slide / 2, lens.y)
        self._hand.put(TAPPING, *start)
        self._wait(80, 900)
        self._hand.put(TAPPING, start[0] + slide, lens.y)
        self._hand.lift(TAPPING)

    @contextmanager
    def resting(self, sight: Sight) -> Iterator[None]:
        """A finger or the edge of a hand lies on anything at all, and later drifts and lifts."""
        self.made.append("resting finger")
        at = self._aim(self._anything(sight))
        self.think()
        self._hand.put(RESTING, *at)
        self._wait(150, 400)
        yield
        if not self._hand.is_down(RESTING):
            return
        self._wait(1800, 3000)
        self._hand.put(RESTING, *self._off(at, self._whim.uniform(0, 25)))
        self._hand.lift(RESTING)

    def fumble(self, sight: Sight) -> None:
        """Something that means nothing."""
        whim, spot = self._whim, self._anything(sight)
        [kind] = whim.choices(["rest", "palm", "slap", "interrupt"], [3, 3, 3, 2])
        self.think()
        if kind == "rest":
            with self.resting(sight):
                return
        if kind == "interrupt":
            self.interrupt(spot)
        elif kind == "palm":
            self.made.append("palm")
            self._hand.put(RESTING, spot.x, spot.y, PALM_RADIUS)
            self._wait(60, 2000)
            self._hand.put(RESTING, *self._off(spot, whim.uniform(0, 60)), PALM_RADIUS)
            self._hand.lift(RESTING)
        else:
            self.made.append("slap")
            fingers = range(whim.choice([3, 4]))
            for finger in fingers:
                self._hand.put(finger, *self._off(spot, whim.uniform(0, 60)))
            self._wait(60, 300)
            for finger in fingers:
                self._hand.lift(finger)

    def _anything(self, sight: Sight) -> Spot:
        """Half of the time something on offer, where a stray touch does most harm."""
        names = self._whim.choice([sight.named("choice "), sight.named("")]) or sight.named("")
        return sight.spots[self._whim.choice(names)]
