"""J3: where a roll leads. The ways that stand open are a set of bits, called the gates."""

from __future__ import annotations

from itertools import accumulate
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from tidebox.games.piratjakten.board import CAGE, CHAMBER, SIX, Board, Space

SHUT: Final = 0
HATCHES: Final = 1
ALL_OPEN: Final = 7


def door_gate(door: int) -> int:
    return 2 << door


@final
class Routes:
    """Every move on one ship, listed once. The place after the last space is the shore."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.places: Final[i64] = len(board.spaces) + 1
        table = [b""] * int((ALL_OPEN + 1) * SIX * self.places)
        for start in board.spaces:
            if start.kind == CAGE:
                continue
            ways: list[set[tuple[int, int]]] = [set() for _ in range(SIX + 1)]
            self._explore([start], SHUT, ways)
            for steps in range(1, SIX + 1):
                for gates in range(ALL_OPEN + 1):
                    line = self.row(gates, steps) + start.index
                    ends = {end for end, needs in ways[steps] if needs & gates == needs}
                    table[line] = bytes(sorted(ends))
        # All in one run of bytes, which is small enough to stay in the processor's cache.
        self._ends: Final = vec[u8](list(b"".join(table)))
        self._counts: Final = vec[u8]([len(ends) for ends in table])
        self._firsts: Final = vec[i32](accumulate([len(ends) for ends in table], initial=0))

    def row(self, gates: i64, steps: i64) -> i64:
        """Add a place to this to get the line, for `count` and `end`, of the moves from there."""
        return (gates * SIX + steps - 1) * self.places

    def count(self, line: i64) -> i64:
        return i64(self._counts[line])

    def end(self, line: i64, n: i64) -> i64:
        return i64(self._ends[i64(self._firsts[line]) + n])

    def leads_to(self, line: i64, space: i64) -> bool:
        found = False
        for at in range(i64(self._firsts[line]), i64(self._firsts[line + 1])):
            found |= i64(self._ends[at]) == space
        return found

    def with_ends(self, moves: vec[i64], line: i64, first: i64) -> vec[i64]:
        """The moves, and after them `first` plus each end of the line."""
        for at in range(i64(self._firsts[line]), i64(self._firsts[line + 1])):
            moves = append(moves, first + i64(self._ends[at]))
        return moves

    def reach(self, gates: int, steps: int, start: int) -> tuple[int, ...]:
        return tuple(self.with_ends(vec[i64](), self.row(gates, steps) + start, 0))

    def way(self, gates: int, steps: int, start: int, end: int) -> list[Space]:
        """The shortest route of a legal move, from its start to its end."""
        routes = [[self._board.spaces[start]]]
        for step in range(1, steps + 1):
            routes = [
                [*route, there]
                for route in routes
                for there in _next_steps(route)
                if self._gate(route[-1], there) & ~gates == 0
            ]
            for route in routes:
                if route[-1].index == end and (step == steps or route[-1].kind == CHAMBER):
                    return route
        raise AssertionError("The move is not legal.")

    def _explore(self, route: list[Space], needs: int, ways: list[set[tuple[int, int]]]) -> None:
        """Note, by roll, each end of a longer route, with the gates that it passes."""
        steps = len(route)
        for there in _next_steps(route):
            gates = needs | self._gate(route[-1], there)
            # J15: the chamber takes any roll that is high enough.
            for roll in range(steps, (SIX if there.kind == CHAMBER else steps) + 1):
                ways[roll].add((there.index, gates))
            if steps < SIX:
                self._explore([*route, there], gates, ways)

    def _gate(self, here: Space, there: Space) -> int:
        if there.kind == CHAMBER:
            return door_gate(self._board.doors.index(here))
        return HATCHES if there.below and not here.below else SHUT


def _next_steps(route: list[Space]) -> list[Space]:
    """No space twice, and never through the cage."""
    here = route[-1]
    return [] if here.kind == CAGE else [there for there in here.onward if there not in route]
