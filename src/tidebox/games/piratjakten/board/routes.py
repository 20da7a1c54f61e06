"""Where a roll leads. The ways that stand open are a set of bits, called the gates."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.choices import Moves
from .parts import SIX, Board, Space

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
        ways = [self._ways_from(start) for start in board.spaces]
        moves: list[Moves] = []
        for gates in range(ALL_OPEN + 1):
            for steps in range(1, SIX + 1):
                ends = [
                    bytes(sorted({end for end, needs in way[steps] if needs & gates == needs}))
                    for way in ways
                ]
                moves.append(Moves([*ends, b""], len(ways)))
        self._moves: Final = vec[Moves](moves)

    def moves(self, gates: i64, steps: i64) -> Moves:
        return self._moves[gates * SIX + steps - 1]

    def ends(self, gates: i64, steps: i64, start: i64) -> bytes:
        """The spaces on which a move of so many steps can end."""
        return self.moves(gates, steps).ends[start]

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
                if route[-1].index == end and (step == steps or route[-1].kind == "chamber"):
                    return route
        raise AssertionError("The move is not legal.")

    def _ways_from(self, start: Space) -> list[set[tuple[int, int]]]:
        ways: list[set[tuple[int, int]]] = [set() for _ in range(SIX + 1)]
        self._explore([start], SHUT, ways)
        return ways

    def _explore(self, route: list[Space], needs: int, ways: list[set[tuple[int, int]]]) -> None:
        """Note, by roll, each end of a longer route, with the gates that it passes."""
        steps = len(route)
        for there in _next_steps(route):
            gates = needs | self._gate(route[-1], there)
            # J15: the chamber takes any roll that is high enough.
            for roll in range(steps, (SIX if there.kind == "chamber" else steps) + 1):
                ways[roll].add((there.index, gates))
            if steps < SIX:
                self._explore([*route, there], gates, ways)

    def _gate(self, here: Space, there: Space) -> int:
        """J13, J14: a hatch and a door must be open. Both are linked one way only."""
        if there.kind == "chamber":
            return door_gate(self._board.doors.index(here))
        return HATCHES if there.below and not here.below else SHUT


def _next_steps(route: list[Space]) -> list[Space]:
    """J3: no space twice, though pieces may pass and share spaces. J11: never through the cage."""
    here = route[-1]
    return [] if here.kind == "cage" else [there for there in here.onward if there not in route]
