"""How often a client may do a thing. Each limit is well above what play needs."""

import ipaddress
import time
from dataclasses import dataclass
from functools import lru_cache

from tidebox.table.refusal import Refusal

_MOST_ADDRESSES = 10_000


@dataclass(frozen=True)
class Rate:
    what: str
    at_once: int
    per_second: float


# For each socket. A fishing drag sends one step a frame at the very most.
MESSAGES = Rate("messages", 600, 120)
# For each address, which a whole school may share.
NEW_TABLES = Rate("new games", 1000, 1)
PICTURES = Rate("pictures of boards", 1000, 5)
TRIALS = Rate("trials of boards", 200, 5)
WRONG_CODES = Rate("wrong codes", 20, 0.1)
CHECKS = Rate("checks of boards", 1000, 10)
REQUESTS = Rate("requests", 10_000, 100)


class Bucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.at_once)
        self._filled_at = time.monotonic()

    def spend(self, amount: int = 1) -> None:
        """Raises `Refusal` if too little is left."""
        rate, now = self._rate, time.monotonic()
        self._left = min(rate.at_once, self._left + (now - self._filled_at) * rate.per_second)
        self._filled_at = now
        if self._left < amount:
            raise Refusal("too-fast", f"Too many {rate.what}. Please wait a little.")
        self._left -= amount

    def refund(self) -> None:
        self._left += 1


class Buckets:
    """One bucket for each address. The longest unused are forgotten first."""

    def __init__(self, rate: Rate) -> None:
        self._of_network = lru_cache(_MOST_ADDRESSES)(lambda _: Bucket(rate))

    def of(self, address: str) -> Bucket:
        return self._of_network(_network(address))


def _network(address: str) -> str:
    """One IPv6 client owns a whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.ip_network((int(parsed), 64), strict=False))
