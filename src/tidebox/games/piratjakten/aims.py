"""What the team is after in a position, and how far a piece is from it."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, final

from tidebox.games.piratjakten.board import CAGE, CUFF, GOLD, LANTERN, NET, SILVER
from tidebox.games.piratjakten.routes import HATCHES, door_gate
from tidebox.games.piratjakten.rules import Position
from tidebox.games.piratjakten.tables import Tables

FAR: Final = 1000


def wants_silver(position: Position) -> bool:
    needed = position.tables.board.gear
    return position.gear[LANTERN] < needed[LANTERN] or position.gear[NET] < needed[NET]


def aims_of(position: Position, seeks_silver: bool = False) -> list[int]:
    """The spaces on which a landing brings the treasure nearer. A team that has its gear may still
    seek silver, for the lifebuoys."""
    tables = position.tables
    if position.gates > HATCHES:
        return [tables.chamber]
    seeks_silver = seeks_silver or wants_silver(position)
    aims: list[int] = []
    if position.gates == HATCHES or seeks_silver:
        back = SILVER if seeks_silver else GOLD
        aims = [space for space, token in enumerate(position.tokens) if token == back]
    if position.gear[CUFF] < tables.board.gear[CUFF]:
        aims.append(tables.storeroom)
    return aims


@final
class Distances:
    """Steps on foot, with the hatches open and never through the cage or the chamber."""

    def __init__(self, tables: Tables) -> None:
        self._chamber = tables.chamber
        self._doors = [door.index for door in tables.board.doors]
        self.steps: list[list[int]] = []
        for start in tables.board.spaces:
            steps = [FAR] * (tables.ashore + 1)
            steps[start.index] = 0
            frontier = [start]
            for here in frontier:
                for there in here.onward if here is start or here.kind != CAGE else []:
                    if steps[there.index] == FAR:
                        steps[there.index] = steps[here.index] + 1
                        frontier.append(there)
            self.steps.append(steps)
        self.steps.append([FAR] * (tables.ashore + 1))

    def to_chamber(self, place: int, gates: int) -> int:
        """By an open door or, while both are locked, by the nearer."""
        if place == self._chamber:
            return 0
        least = FAR
        for door, space in enumerate(self._doors):
            if gates <= HATCHES or gates & door_gate(door):
                least = min(least, self.steps[place][space] + 1)
        return least

    def to_nearest(self, place: int, aims: list[int], gates: int) -> int:
        if gates > HATCHES:
            return self.to_chamber(place, gates)
        steps, least = self.steps[place], FAR
        for aim in aims:
            # A piece that stands on its aim has to go out and come back.
            least = min(least, steps[aim] or 4)
        return least


@lru_cache(maxsize=16)
def distances_for(tables: Tables) -> Distances:
    return Distances(tables)
