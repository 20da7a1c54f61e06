"""What the ponds may hold: a fair deal (P2), and placements that never dead-end (P9)."""

from __future__ import annotations

from typing import Final

from tidebox.engine.game import Actions, Chance
from tidebox.games.penguin_plunge.actions import ActionTable
from tidebox.games.penguin_plunge.board import Board

# A little penguin's place is a pond's number, or one of these.
TOWER: Final = -1
LAKE: Final = -2
CAP: Final = -3
UNDEALT: Final = -4

# The colours in a pond are a set of bits. This is the size of each such set.
_HOW_MANY: Final = tuple([colours.bit_count() for colours in range(16)])


class Ponds:
    def __init__(self, board: Board, actions: ActionTable) -> None:
        self._board = board
        self._actions = actions
        self._deals: dict[tuple[int, ...], Chance] = {}
        self._layouts: dict[tuple[int, ...], int] = {}

    def deal(self, places: list[int]) -> Chance:
        """Deal the next penguin. Weighting each pond by the layouts that can still follow makes
        every valid layout equally likely."""
        held = self._held(places)
        key = tuple(held)
        if key not in self._deals:
            penguin = places.index(UNDEALT)
            weights: dict[int, int] = {}
            for pond in range(len(held)):
                action = self._actions.deal + self._actions.spot(penguin, pond)
                weights[action] = self._layouts_after(held, penguin, pond)
            self._deals[key] = Chance(weights)
        return self._deals[key]

    def placements(self, places: list[int]) -> Actions:
        """Each way to take one penguin from the lake to a pond that leaves room for the rest."""
        held = self._held(places)
        waiting = [0] * len(self._board.colours)
        swimmers = [penguin for penguin in range(len(places)) if places[penguin] == LAKE]
        for penguin in swimmers:
            waiting[self._board.colour_of(penguin)] += 1
        legal: list[int] = []
        for penguin in swimmers:
            colour = self._board.colour_of(penguin)
            waiting[colour] -= 1
            for pond in range(len(held)):
                before = held[pond]
                if self._has_room(before, colour):
                    held[pond] = before | 1 << colour
                    if len(swimmers) == 1 or self._all_fit(held, waiting):
                        legal.append(self._actions.place + self._actions.spot(penguin, pond))
                    held[pond] = before
            waiting[colour] += 1
        return tuple(legal)

    def with_room_for(self, colour: int, places: list[int]) -> list[int]:
        held = self._held(places)
        return [pond for pond in range(len(held)) if self._has_room(held[pond], colour)]

    def _held(self, places: list[int]) -> list[int]:
        held = [0] * len(self._board.ponds)
        for penguin in range(len(places)):
            if places[penguin] >= 0:
                held[places[penguin]] |= 1 << self._board.colour_of(penguin)
        return held

    def _has_room(self, colours: int, colour: int) -> bool:
        return _HOW_MANY[colours] < self._board.per_pond and not colours >> colour & 1

    def _all_fit(self, held: list[int], waiting: list[int]) -> bool:
        """Hall's condition: they fit unless a group of colours outnumbers the room left to it."""
        for group in range(1, 1 << len(waiting)):
            spare = 0
            for colour in range(len(waiting)):
                if group >> colour & 1:
                    spare -= waiting[colour]
            for colours in held:
                spare += min(self._board.per_pond - _HOW_MANY[colours], _HOW_MANY[group & ~colours])
            if spare < 0:
                return False
        return True

    def _layouts_after(self, held: list[int], penguin: int, pond: int) -> int:
        """In how many ways the deal can finish if this penguin goes to this pond."""
        colour = self._board.colour_of(penguin)
        if not self._has_room(held[pond], colour):
            return 0
        if penguin + 1 == self._board.penguins:
            return 1
        after = held.copy()
        after[pond] |= 1 << colour
        # What follows depends only on how full each pond is, and which have this colour.
        key = tuple(sorted([_HOW_MANY[colours] * 2 + (colours >> colour) for colours in after]))
        if key not in self._layouts:
            ways = [self._layouts_after(after, penguin + 1, other) for other in range(len(after))]
            self._layouts[key] = sum(ways)
        return self._layouts[key]
