"""What the team is after in a position, and how far a piece is from it."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, final

from tidebox.games.piratjakten.board import (
    CAGE,
    CUFF,
    GOLD,
    LANTERN,
    NET,
    PIRATE,
    PLANK,
    SILVER,
    Space,
)
from tidebox.games.piratjakten.routes import HATCHES, door_gate
from tidebox.games.piratjakten.rules import Piratjakten, Position
from tidebox.games.piratjakten.tables import Tables

FAR: Final = 1000


def wants_silver(position: Position) -> bool:
    needed = position.tables.board.gear
    return position.gear[LANTERN] < needed[LANTERN] or position.gear[NET] < needed[NET]


def harms_of(position: Position, seeks_silver: bool, plank: float, pirate: float) -> list[float]:
    """What a landing on each token space costs. A silver token is a risk only if it is needless."""
    silver = position.silver
    needless = (plank * silver.counts[PLANK] + pirate * silver.counts[PIRATE]) / max(1, silver.size)
    harms = {PLANK: plank, PIRATE: pirate, SILVER: 0.0 if seeks_silver else needless}
    return [harms.get(token, 0.0) for token in position.tokens]


def aims_of(position: Position) -> list[int]:
    """The spaces on which a landing brings the treasure nearer."""
    tables = position.tables
    if position.gates > HATCHES:
        return [tables.chamber]
    aims: list[int] = []
    if position.gates == HATCHES or wants_silver(position):
        back = GOLD if position.gates == HATCHES else SILVER
        aims = [space for space, token in enumerate(position.tokens) if token == back]
    if position.gear[CUFF] < tables.board.gear[CUFF]:
        aims.append(tables.storeroom)
    return aims


@final
class Distances:
    """Steps on foot, with the hatches open and never through the cage or the chamber."""

    def __init__(self, tables: Tables, cuff_rolls: tuple[int, ...]) -> None:
        self._chamber = tables.chamber
        self._doors = [door.index for door in tables.board.doors]
        self._steps = [_steps_from(start, tables.ashore + 1) for start in tables.board.spaces]
        self._steps.append([FAR] * (tables.ashore + 1))
        self._to_land: list[list[int]] = [[] for _ in tables.board.spaces]
        for aim in range(tables.token_spaces):
            self._to_land[aim] = self._by_a_run_up(tables, aim, tuple(tables.board.movement_die))
        self._to_land[tables.storeroom] = self._by_a_run_up(tables, tables.storeroom, cuff_rolls)

    def _by_a_run_up(self, tables: Tables, aim: int, rolls: tuple[int, ...]) -> list[int]:
        """Moves are exact, so the way to an aim leads past a space from which a roll ends on it."""
        run_ups = [
            start
            for start in range(tables.ashore)
            if any(aim in tables.routes.reach(HATCHES, roll, start) for roll in set(rolls))
        ]
        return [
            min([FAR] + [steps[start] + self._steps[start][aim] for start in run_ups])
            for steps in self._steps
        ]

    def to_chamber(self, place: int, gates: int) -> int:
        """By an open door or, while both are locked, by the nearer."""
        if place == self._chamber:
            return 0
        least = FAR
        for door, space in enumerate(self._doors):
            if gates <= HATCHES or gates & door_gate(door):
                least = min(least, self._steps[place][space] + 1)
        return least

    def to_nearest(self, place: int, aims: list[int], gates: int) -> int:
        if gates > HATCHES:
            return self.to_chamber(place, gates)
        least = FAR
        for aim in aims:
            least = min(least, self._to_land[aim][place])
        return least


def _steps_from(start: Space, places: int) -> list[int]:
    steps = [FAR] * places
    steps[start.index] = 0
    frontier = [start]
    for here in frontier:
        for there in here.onward if here is start or here.kind != CAGE else []:
            if steps[there.index] == FAR:
                steps[there.index] = steps[here.index] + 1
                frontier.append(there)
    return steps


@lru_cache(maxsize=16)
def distances_for(game: Piratjakten) -> Distances:
    rolls = [pips for pips in game.tables.board.movement_die if game.takes_cuff(pips)]
    return _distances(game.tables, tuple(rolls))


@lru_cache(maxsize=16)
def _distances(tables: Tables, cuff_rolls: tuple[int, ...]) -> Distances:
    return Distances(tables, cuff_rolls)
