"""Which devices have a table open, on this server process or another."""

import asyncio
from collections.abc import Callable, Set

from tidebox.table.seating import Seating

# Longer than a reload or a change of network, and than news between processes can be late.
HOST_WAIT_SECONDS = 20.0


class Presence:
    """The wait for a missing host begins anew when the table is opened, so it is never short."""

    def __init__(self, seating: Seating, on_host_gone: Callable[[], None]) -> None:
        self.devices: Set[str] = frozenset()
        self.host_is_gone = False
        self._seating = seating
        self._on_host_gone = on_host_gone
        self._missed: str | None = None
        self._wait: asyncio.TimerHandle | None = None

    @property
    def all_are_there(self) -> bool:
        seats = self._seating.seats
        return all(seat.holder in self.devices for seat in seats if seat.player == "person")

    @property
    def has_witness(self) -> bool:
        return any(map(self._seating.is_trusted, self.devices))

    def follow(self, devices: Set[str]) -> None:
        """Call it when the devices or the host may have changed."""
        self.devices = devices
        missed = None if any(map(self._seating.is_host, devices)) else self._seating.host
        if missed != self._missed:
            self.close()
            self._missed, self.host_is_gone = missed, False
            if missed:
                self._wait = asyncio.get_running_loop().call_later(HOST_WAIT_SECONDS, self._give_up)

    def close(self) -> None:
        if self._wait:
            self._wait.cancel()

    def _give_up(self) -> None:
        self.host_is_gone = True
        self._on_host_gone()
