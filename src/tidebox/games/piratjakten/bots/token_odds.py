"""The team's chance if every piece could always land where it liked: the luck of the tokens alone.

Waiting is free, so careful play comes close to it. The cage then matters only to the last two.
"""

from functools import lru_cache
from typing import Final, final

from ..board.bags import Bag
from ..board.parts import (
    LANTERN,
    LIFEBUOY,
    NEEDED,
    NET,
    PIRATE,
    PLANK,
    SIX,
    SLEDGEHAMMER,
    TO_THE_CAGE,
    TO_THE_PLANK,
)
from ..rules import Position
from ..settings import Tables

# A silver token that the team does not need is turned only for at least this much more chance.
_WORTH_A_DETOUR: Final = 0.003


@final
class TokenOdds:
    """`aboard` counts the pieces that are not ashore. `has_head_start` is for J18's escape."""

    def __init__(self, tables: Tables, has_head_start: bool) -> None:
        board, die = tables.board, tables.board.challenge_die
        self._has_head_start = has_head_start
        self._gold = tables.gold
        self._spare_lanterns = board.silver[LANTERN] - board.gear[LANTERN]
        self._spare_nets = board.silver[NET] - board.gear[NET]
        self._to_plank = die.count(TO_THE_PLANK) / len(die)
        self._to_cage = die.count(TO_THE_CAGE) / len(die)
        self._cage_opens = SIX in board.movement_die
        self._known_above: dict[int, float] = {}
        self._known_below: dict[int, float] = {}

    def of(self, position: Position, aboard: int, lifebuoys: int) -> float:
        if position.gold is self._gold and _has_anyone_above(position):
            return self.above(position.silver, aboard, lifebuoys)
        return self.below(position.gold, aboard, lifebuoys)

    def above(self, silver: Bag, aboard: int, lifebuoys: int) -> float:
        """While no gold token is turned. More silver is turned only if it is worth the risk."""
        if aboard < NEEDED:
            return 0.0
        key = _key(silver, aboard, lifebuoys)
        known = self._known_above.get(key)
        if known is not None:
            return known
        chance = self._turning(silver, True, aboard, lifebuoys)
        left = silver.counts
        if left[LANTERN] <= self._spare_lanterns and left[NET] <= self._spare_nets:
            going_down = self.below(self._gold, aboard, lifebuoys)
            if chance < going_down + _WORTH_A_DETOUR:
                chance = going_down
        self._known_above[key] = chance
        return chance

    def below(self, gold: Bag, aboard: int, lifebuoys: int) -> float:
        if aboard < NEEDED:
            return 0.0
        if gold.counts[SLEDGEHAMMER] < self._gold.counts[SLEDGEHAMMER]:
            return 1.0
        key = _key(gold, aboard, lifebuoys)
        known = self._known_below.get(key)
        if known is None:
            known = self._known_below[key] = self._turning(gold, False, aboard, lifebuoys)
        return known

    def of_a_pirate(self, by_the_plank: float, by_the_cage: float) -> float:
        """What a challenge roll costs on average, given what each bad face would."""
        return self._to_plank * by_the_plank + self._to_cage * by_the_cage

    def _turning(self, bag: Bag, is_silver: bool, aboard: int, lifebuoys: int) -> float:
        chance = 0.0
        for face, count in enumerate(bag.counts):
            if not count:
                continue
            rest = bag.without(face)
            after = self._then(rest, is_silver, aboard, lifebuoys + (face == LIFEBUOY))
            if face in (PIRATE, PLANK):
                wet = self._then(rest, is_silver, aboard - (not lifebuoys), max(0, lifebuoys - 1))
                caged = after
                if aboard == NEEDED and lifebuoys and self._has_head_start:
                    caged = wet
                elif aboard == NEEDED or not self._cage_opens:
                    caged = self._then(rest, is_silver, aboard - 1, lifebuoys)
                met = after - self.of_a_pirate(after - wet, after - caged)
                after = met if face == PIRATE else wet
            chance += count / bag.size * after
        return chance

    def _then(self, bag: Bag, is_silver: bool, aboard: int, lifebuoys: int) -> float:
        if is_silver:
            return self.above(bag, aboard, lifebuoys)
        return self.below(bag, aboard, lifebuoys)


def _has_anyone_above(position: Position) -> bool:
    spaces = position.tables.board.spaces
    for place in position.standing:  # noqa: SIM110 - a generator would be slow here.
        if place < len(spaces) and not spaces[place].below:
            return True
    return False


def _key(bag: Bag, aboard: int, lifebuoys: int) -> int:
    return (bag.number * 8 + aboard) * 64 + lifebuoys


@lru_cache(maxsize=16)
def token_odds_for(tables: Tables, has_head_start: bool) -> TokenOdds:
    return TokenOdds(tables, has_head_start)
