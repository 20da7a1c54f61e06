"""How far each player still has to go, as a person counts it: in floes, to the next goal."""

from functools import lru_cache
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from ..board.parts import Space
from ..board.ponds import TOWER
from ..rules import Position
from ..settings import Tables


@final
class Distances:
    def __init__(self, tables: Tables) -> None:
        spaces = tables.board.spaces
        self._tables = tables
        self._releases = [space for space in spaces if space.is_release]
        goals = [space for space in spaces if space.is_release or not space.is_track]
        # No trip is as long as this, so one thing more to do always counts for more than a trip.
        self._task = len(spaces) * (len(tables.board.ponds) + 2)
        self._steps_to = vec[vec[i64]]([vec[i64]() for _ in spaces])
        for goal in goals:
            self._steps_to[goal.index] = vec[i64](_steps_to(goal, spaces, self._task))

    def steps(self, start: int, goal: Space) -> int:
        """To a pond, an igloo or a release space."""
        return self._steps_to[goal.index][start]

    def steps_left(self, position: Position, seat: int) -> int:
        """Only the next goal is looked at. Each penguin still to fetch adds a fixed amount."""
        board = self._tables.board
        at, colour = position.standing[seat], position.settings.colour_of_seat[seat]
        wanted = position.wanted_by(seat)
        if wanted is None:
            return self._steps_to[board.colours[colour].igloo.index][at]
        later = 0
        for penguin in range(wanted, board.penguin(colour, board.per_colour) + 1):
            later += 2 * self._task + (position.places[penguin] == TOWER)
        place = position.places[wanted]
        if place >= 0:
            return later + self._steps_to[board.ponds[place].space.index][at]
        if place == TOWER and position.phase != "pull":
            trips = [self._steps_to[release.index][at] for release in self._releases]
            if trips:
                return later + self._task + min(trips)
        ponds = self._tables.ponds.with_room_for(colour, position.places)
        trips = [self._steps_to[board.ponds[pond].space.index][at] for pond in ponds]
        if place == TOWER and position.phase != "pull":
            return later + self._task + min(trips)  # Only the die can free it: wait nearby.
        # Whoever releases the penguins keeps their own near, and sends the others' far.
        return later + (min(trips) if position.turn == seat else max(trips))


def _steps_to(goal: Space, spaces: list[Space], far: int) -> list[int]:
    """From each space, the steps along the track to the goal.

    A way through a pond counts only where there is no other, so a short cut is taken when a roll
    offers it, and never planned for.
    """
    steps = [far] * len(spaces)
    changed = True
    while changed:
        changed = False
        for space in spaces:
            for step in space.onward:
                onward = 0 if step is goal else steps[step.index]
                count = 1 + onward + (0 if step is goal or step.is_track else len(spaces))
                if count < steps[space.index]:
                    steps[space.index] = count
                    changed = True
    return steps


@lru_cache(maxsize=48)
def distances_for(tables: Tables) -> Distances:
    return Distances(tables)
