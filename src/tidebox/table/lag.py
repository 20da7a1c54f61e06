"""Makes a race between devices one of reactions, not of networks.

A question and its answer together spend one round trip on the way. The table holds each answer
back by what its device's round trip lacks of the slowest one, so that all arrive equally late.
"""

from collections import deque
from collections.abc import Iterable

# The most that is allowed for. It is also all that a page can gain by faking a slow line.
MOST_LAG_SECONDS = 0.5


class Lag:
    """One page's round trip, measured by the table's own clock."""

    def __init__(self) -> None:
        self._probed_at: float | None = None
        self._trips: deque[float] = deque(maxlen=3)

    @property
    def seconds(self) -> float:
        """The quickest recent trip, since a busy page answers late and never early."""
        return min(min(self._trips, default=0.0), MOST_LAG_SECONDS)

    def probe(self, now: float) -> bool:
        """Whether to send a probe: only one is under way at a time."""
        if self._probed_at is not None:
            return False
        self._probed_at = now
        return True

    def echo(self, now: float) -> None:
        if self._probed_at is not None:
            self._trips.append(now - self._probed_at)
            self._probed_at = None


def allowance(lags: Iterable[Lag], some_race_elsewhere: bool) -> float:
    """How late every answer is made. Server processes cannot compare lags, so they use the cap."""
    return MOST_LAG_SECONDS if some_race_elsewhere else max((a.seconds for a in lags), default=0.0)
