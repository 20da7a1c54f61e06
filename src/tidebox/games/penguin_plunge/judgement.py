"""How many turns each player still needs: a bot's sense of who is ahead."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from tidebox.games.penguin_plunge.board import RELEASE, Space
from tidebox.games.penguin_plunge.phases import PULL
from tidebox.games.penguin_plunge.ponds import TOWER
from tidebox.games.penguin_plunge.rules import Position
from tidebox.games.penguin_plunge.tables import Tables
from tidebox.games.penguin_plunge.trips import trips_for

# The cost in turns of a penguin in the tower, on a board where only the die can release it.
_WAIT: Final = 3.0


class Judge:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._releases = [space for space in tables.board.spaces if space.kind == RELEASE]
        self._trips = trips_for(tables, 0.0, True)

    def lead(self, position: Position, seat: int) -> float:
        """By how many turns a seat is ahead of its rivals, the nearest one counting most."""
        rivals = [
            self.turns_left(position, other)
            for other in range(position.rules.players)
            if other != seat
        ]
        # Its own progress counts for more than theirs, or two bots could spite each other for ever.
        theirs = 0.5 * min(rivals) + 0.25 * sum(rivals) / len(rivals)
        return theirs - self.turns_left(position, seat)

    def turns_left(self, position: Position, seat: int) -> float:
        at = self._tables.board.spaces[position.standing[seat]]
        return self._tour(position, seat, at, position.carried[seat] + 1)

    def _tour(self, position: Position, seat: int, at: Space, number: int) -> float:
        """The turns to fetch this number and those after it, and then walk home."""
        board = self._tables.board
        colour = position.rules.colour_of_seat[seat]
        if number > board.per_colour:
            return self._trip(at, board.colours[colour].igloo)
        place = position.places[board.penguin(colour, number)]
        ponds = [place] if place >= 0 else self._tables.ponds.with_room_for(colour, position.places)
        locked_up = place == TOWER and position.phase != PULL
        tours: list[float] = []
        for pond in [board.ponds[pond].space for pond in ponds]:
            trip = self._trip_by_release(at, pond) if locked_up else self._trip(at, pond)
            tours.append(trip + self._tour(position, seat, pond, number + 1))
        # Whoever releases the penguins keeps their own near, and sends the others' far.
        return min(tours) if locked_up or position.turn == seat else max(tours)

    def _trip_by_release(self, start: Space, goal: Space) -> float:
        trips = [self._trip(start, stop) + self._trip(stop, goal) for stop in self._releases]
        return min(trips) if trips else _WAIT + self._trip(start, goal)

    def _trip(self, start: Space, goal: Space) -> float:
        return self._trips.to(goal)[start.index]


@lru_cache(maxsize=16)
def judge_for(tables: Tables) -> Judge:
    return Judge(tables)
