"""What the team is after in a position, and how far a piece is from it."""

from functools import lru_cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ..board.parts import CUFF, GOLD, LANTERN, NET, PIRATE, PLANK, SILVER, Space
from ..board.routes import HATCHES, door_gate
from ..rules import Position
from ..settings import Settings, Tables

FAR: Final = 1000


def wants_silver(position: Position) -> bool:
    return position.lacks(LANTERN) or position.lacks(NET)


def harms_of(position: Position, seeks_silver: bool, plank: float, pirate: float) -> list[float]:
    """What a landing on each token space costs. A silver token is a risk only if it is needless."""
    silver = position.silver
    needless = (plank * silver.counts[PLANK] + pirate * silver.counts[PIRATE]) / max(1, silver.size)
    harms = {PLANK: plank, PIRATE: pirate, SILVER: 0.0 if seeks_silver else needless}
    return [harms.get(token, 0.0) for token in position.tokens]


def goals_of(position: Position) -> list[int]:
    """The spaces on which a landing brings the treasure nearer."""
    tables = position.tables
    if position.gates > HATCHES:
        return [tables.chamber]
    goals: list[int] = []
    if position.gates == HATCHES or wants_silver(position):
        back = GOLD if position.gates == HATCHES else SILVER
        tokens = position.tokens
        goals = [int(space) for space in range(len(tokens)) if tokens[space] == back]
    if position.lacks(CUFF):
        goals.append(tables.storeroom)
    return goals


@final
class Distances:
    """Steps on foot, with the hatches open and never through the cage or the chamber."""

    def __init__(self, tables: Tables, cuff_rolls: tuple[int, ...]) -> None:
        self._chamber = tables.chamber
        self._doors = [door.index for door in tables.board.doors]
        self._steps = [_steps_from(start, tables.ashore + 1) for start in tables.board.spaces]
        self._steps.append([FAR] * (tables.ashore + 1))
        self._to_land = vec[vec[i64]]([vec[i64]() for _ in tables.board.spaces])
        for goal in range(tables.token_spaces):
            self._to_land[goal] = self._by_a_run_up(tables, goal, tuple(tables.board.movement_die))
        self._to_land[tables.storeroom] = self._by_a_run_up(tables, tables.storeroom, cuff_rolls)

    def _by_a_run_up(self, tables: Tables, goal: int, rolls: tuple[int, ...]) -> vec[i64]:
        """Moves are exact, so the way to a goal leads past a space from which a roll ends on it."""
        run_ups = [
            (start, self._steps[start][goal])
            for start in range(tables.ashore)
            if any(goal in tables.routes.ends(HATCHES, roll, start) for roll in set(rolls))
        ]
        return vec[i64]([_by_the_nearest(steps, run_ups) for steps in self._steps])

    def to_chamber(self, place: int, gates: int) -> int:
        """By an open door or, while both are locked, by the nearer."""
        if place == self._chamber:
            return 0
        least = FAR
        for door, space in enumerate(self._doors):
            if gates <= HATCHES or gates & door_gate(door):
                least = min(least, self._steps[place][space] + 1)
        return least

    def on_foot(self, place: int, goals: list[int], gates: int) -> int:
        """To the nearest goal, as a child counts: with no thought for a run-up."""
        if gates > HATCHES:
            return self.to_chamber(place, gates)
        return min([FAR] + [self._steps[place][goal] for goal in goals])

    def to_nearest(self, place: int, goals: list[int], gates: int) -> int:
        if gates > HATCHES:
            return self.to_chamber(place, gates)
        least: i64 = FAR
        for goal in goals:
            least = min(least, self._to_land[goal][place])
        return least


def _by_the_nearest(steps: list[int], run_ups: list[tuple[int, int]]) -> int:
    least = FAR
    for start, rest in run_ups:
        least = min(least, steps[start] + rest)
    return least


def _steps_from(start: Space, places: int) -> list[int]:
    steps = [FAR] * places
    steps[start.index] = 0
    frontier = [start]
    for here in frontier:
        for there in here.onward if here is start or here.kind != "cage" else []:
            if steps[there.index] == FAR:
                steps[there.index] = steps[here.index] + 1
                frontier.append(there)
    return steps


@lru_cache(maxsize=16)
def distances_for(game: Settings) -> Distances:
    rolls = [pips for pips in game.tables.board.movement_die if game.takes_cuff(pips)]
    return _distances(game.tables, tuple(rolls))


@lru_cache(maxsize=48)
def _distances(tables: Tables, cuff_rolls: tuple[int, ...]) -> Distances:
    return Distances(tables, cuff_rolls)
