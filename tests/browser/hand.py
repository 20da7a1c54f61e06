"""Real touch events, sent through Chromium's DevTools protocol."""

import time

from playwright.sync_api import Page

FINGER_RADIUS = 12
PALM_RADIUS = 90


class Hand:
    """Any number of numbered fingers at once.

    It keeps its own clock and stamps each event with it, so a gesture takes the time that it is
    meant to, however busy the machine is.
    """

    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)
        self._down: dict[int, dict] = {}
        self._now = time.time()
        self.lifts = 0

    def _send(self, kind: str, points: list[dict]) -> None:
        self.wait(10)
        event = {"type": kind, "touchPoints": points, "timestamp": self._now}
        self._session.send("Input.dispatchTouchEvent", event)

    def wait(self, ms: float) -> None:
        """Let time pass on the hand's clock. It takes none."""
        self._now += ms / 1000

    def put(self, finger: int, x: float, y: float, radius: float = FINGER_RADIUS) -> None:
        """Put a finger down, or move one that is down."""
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send(kind, list(self._down.values()))

    def is_down(self, finger: int) -> bool:
        return finger in self._down

    def lift(self, finger: int) -> None:
        self.lifts += 1
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, x: float, y: float, after: float = 1000) -> None:
        """Tap with a spare finger, `after` milliseconds from the last event."""
        self.wait(after)
        self.put(9, x, y)
        self.wait(60)
        self.lift(9)

    def cancel(self) -> None:
        self.lifts += len(self._down)
        self._down.clear()
        self._send("touchCancel", [])
