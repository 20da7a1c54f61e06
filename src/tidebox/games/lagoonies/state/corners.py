"""A corner of the board: one colour's starfish and hiding place."""

from __future__ import annotations

from typing import Final, final

from tidebox.engine.snapshot import Tape
from ..view_types import HidingPlace

# Where a starfish is when it is on no lens: yet to be placed, or finished with for this round.
IN_HAND: Final = -1
RESTING: Final = -2


@final
class Corner:
    """`starfish` is a hole. `ghosts` are the tiles that are safe here, `held` those on the way."""

    def __init__(self, seat: int, colour: str) -> None:
        self.seat = seat
        self.colour = colour
        self.starfish = RESTING
        self.ghosts: list[int] = []
        self.held: list[int] = []
        # The view's picture of the hiding place, until that changes.
        self.drawn: HidingPlace | None = None

    def clone(self) -> Corner:
        copy = Corner(self.seat, self.colour)
        copy.starfish, copy.ghosts, copy.held = self.starfish, self.ghosts.copy(), self.held.copy()
        return copy

    def fields(self, tape: Tape) -> None:
        self.starfish = tape.number(self.starfish)
        self.ghosts = tape.pile(self.ghosts)
        self.held = tape.pile(self.held)

    def add(self, tile: int, is_provisional: bool) -> None:
        (self.held if is_provisional else self.ghosts).append(tile)
        self.drawn = None

    def let_go(self) -> list[int]:
        """Give up the provisional catch."""
        held, self.held, self.drawn = self.held, [], None
        return held
