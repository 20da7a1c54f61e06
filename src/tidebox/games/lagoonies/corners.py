"""A corner of the board: one colour's starfish and hiding place."""

from __future__ import annotations

from typing import Final, final

from tidebox.games.lagoonies.shapes import HidingPlace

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

    def filled(self) -> int:
        return len(self.ghosts) + len(self.held)

    def add(self, tile: int, is_provisional: bool) -> None:
        (self.held if is_provisional else self.ghosts).append(tile)
        self.drawn = None

    def let_go(self) -> list[int]:
        """Give up the provisional catch."""
        held, self.held, self.drawn = self.held, [], None
        return held

    def bank(self) -> None:
        if self.held:
            self.ghosts += self.let_go()


def colours_played(chosen: tuple[str, ...], corners: list[str]) -> list[str]:
    """Each seat's colours in turn. Each of two players also gets the corner beside their own."""
    if len(chosen) > 2:
        return list(chosen)
    one, other = corners.index(chosen[0]), corners.index(chosen[1])
    if one ^ 1 == other:
        # They have split one of the printed pairs, so they share the board the other way.
        return [corners[corner] for corner in (one, 3 - one, other, 3 - other)]
    return [corners[corner] for corner in (one, one ^ 1, other, other ^ 1)]
