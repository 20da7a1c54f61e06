"""Where a roll leads. The ways that stand open are a set of bits, called the gates."""

from functools import lru_cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.choices import Moves
from .parts import Board, Space

SHUT: Final = 0
HATCHES: Final = 1
ALL_OPEN: Final = 7
# A step's or a move's `when` has one bit for each value of the gates that allows it.
_ALWAYS: Final = 255


def door_gate(door: int) -> int:
    return 2 << door


@final
class Walks:
    """The steps that a ship allows, and the moves from one space that they add up to."""

    def __init__(self, spaces: list[Space], doors: list[Space]) -> None:
        self._doors = doors
        self.chamber = next(space.index for space in spaces if space.kind == "chamber")
        # J11: never through the cage.
        self.onward = [
            [(there.index, self._when(here, there)) for there in here.onward if here.kind != "cage"]
            for here in spaces
        ]

    def reached_from(self, start: int, highest: int) -> list[list[tuple[int, int]]]:
        """For each roll up to the highest, the ends of its moves in order, each with its `when`."""
        size = len(self.onward)
        whens = [[0] * size for _ in range(highest + 1)]
        self._explore(start, 1, _ALWAYS, [False] * size, whens)
        # J15: the chamber takes any roll that is high enough.
        for roll in range(1, highest):
            whens[roll + 1][self.chamber] |= whens[roll][self.chamber]
        return [[(end, when) for end, when in enumerate(row) if when] for row in whens]

    def highest_within(self, most_routes: int, highest: int) -> int:
        """The highest roll up to which the ship has at most so many routes. It counts all that
        never turn straight back, which is quick."""
        ways = {(a, b): 1 for a, steps in enumerate(self.onward) for b, _ in steps}
        for roll in range(highest):
            most_routes -= sum(ways.values())
            if most_routes < 0:
                return roll
            longer = dict.fromkeys(ways, 0)
            for (before, here), count in ways.items():
                for there, _ in self.onward[here]:
                    longer[here, there] += count if there != before else 0
            ways = longer
        return highest

    def _explore(
        self, here: int, step: int, when: int, passed: list[bool], whens: list[list[int]]
    ) -> None:
        """J3: no space twice, though pieces may pass and share spaces."""
        passed[here] = True
        for there, is_open in self.onward[here]:
            if not passed[there]:
                whens[step][there] |= when & is_open
                if step + 1 < len(whens):
                    self._explore(there, step + 1, when & is_open, passed, whens)
        passed[here] = False

    def _when(self, here: Space, there: Space) -> int:
        """J13, J14: a hatch and a door must be open. Both are linked one way only."""
        needs = HATCHES if there.below and not here.below else SHUT
        if there.kind == "chamber":
            needs = door_gate(self._doors.index(here))
        return sum([1 << gates for gates in range(ALL_OPEN + 1) if gates & needs == needs])


@final
class Routes:
    """Every move on one ship, listed once. The place after the last space is the shore."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._walks = Walks(board.spaces, board.doors)
        reached = [self._walks.reached_from(s.index, board.highest_roll) for s in board.spaces]
        self._rolls: Final[i64] = board.highest_roll + 1
        moves: list[Moves] = []
        for gates in range(ALL_OPEN + 1):
            bit = 1 << gates
            for steps in range(board.highest_roll + 1):
                ends = [bytes([end for end, when in one[steps] if when & bit]) for one in reached]
                moves.append(Moves([*ends, b""], len(reached)))
        self._moves: Final = vec[Moves](moves)

    def moves(self, gates: i64, steps: i64) -> Moves:
        return self._moves[gates * self._rolls + steps]

    def ends(self, gates: i64, steps: i64, start: i64) -> bytes:
        """The spaces on which a move of so many steps can end."""
        return self.moves(gates, steps).ends[start]

    def way(self, gates: int, steps: int, start: int, end: int) -> list[Space]:
        """The shortest route of a legal move, from its start to its end."""
        return [self._board.spaces[space] for space in _ways(self._walks, gates, steps, start)[end]]


@lru_cache(maxsize=8)
def _ways(ship: Walks, gates: int, steps: int, start: int) -> dict[int, list[int]]:
    """The route to each end of a move. A question asks for them all, one after another."""
    ways: dict[int, list[int]] = {}
    routes = [[start]]
    for step in range(1, steps + 1):
        routes = [
            [*route, there]
            for route in routes
            for there, when in ship.onward[route[-1]]
            if when >> gates & 1 and there not in route
        ]
        for route in routes:
            if step == steps or route[-1] == ship.chamber:
                ways.setdefault(route[-1], route)
    return ways
