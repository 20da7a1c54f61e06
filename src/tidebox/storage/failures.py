"""Logs the database's failures, without a flood when every table meets the same one."""

import logging
import time

QUIET_SECONDS = 60
# Of different reasons within that time.
_MOST_LINES = 5


class FailureLog:
    def __init__(self, what_fails: str) -> None:
        self._what_fails = what_fails
        self._logged_at: dict[str, float] = {}
        self._unlogged = 0

    def note(self, reason: str) -> None:
        now = time.monotonic()
        recent = {said: at for said, at in self._logged_at.items() if now - at < QUIET_SECONDS}
        if reason in recent or len(recent) >= _MOST_LINES:
            self._unlogged += 1
            return
        more = f" ({self._unlogged} more failures since the last line)" if self._unlogged else ""
        logging.getLogger(__name__).error("%s: %s.%s", self._what_fails, reason, more)
        self._logged_at, self._unlogged = recent | {reason: now}, 0
