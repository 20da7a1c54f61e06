"""Who acts first when bots race each other and the clock, at a table or in a simulation."""

from collections.abc import Callable, Iterable
from typing import Final, final

from tidebox.engine.game import NO_SEAT, Deadline

# Stands for the running clock, among the seats.
CLOCK: Final = NO_SEAT


@final
class Race:
    """`due` holds the time at which each seat answers, and at which the `CLOCK` runs out."""

    def __init__(self) -> None:
        self.due: dict[int, float] = {}
        self._deadline: Deadline | None = None

    def follow(
        self,
        now: float,
        seats: Iterable[int],
        seconds_to_act: Callable[[int], float],
        deadline: Deadline | None,
    ) -> None:
        """Start the time of whatever is new. Whatever was already due keeps its time."""
        before, self.due = self.due, {}
        for seat in seats:
            self.due[seat] = before[seat] if seat in before else now + seconds_to_act(seat)
        if deadline is not None:
            runs_on = CLOCK in before and deadline == self._deadline
            self.due[CLOCK] = before[CLOCK] if runs_on else now + deadline.seconds
        self._deadline = deadline

    def first(self) -> int:
        """A tie goes to the seat that was listed first, and never to the clock."""
        return min(self.due, key=self.due.__getitem__)
