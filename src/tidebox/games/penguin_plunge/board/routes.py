"""Where a move can end, tabled once per board."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tidebox.engine.bits import lowest, members, only
from tidebox.engine.game import Actions
from tidebox.engine.options import TOP_STEP
from .parts import HIGHEST_ROLL, STEPS_PER_FISH, Board, Space

# The spaces of one move, from where it starts to where it ends.
Route = list[Space]


@final
@mypyc_attr(acyclic=True)
class Reach:
    """Every move from one space with one roll. Its sets of spaces are bits."""

    def __init__(self, routes: list[Route], spaces: int) -> None:
        self._ends: Final = sum({1 << route[-1].index for route in routes})
        self._on_track: Final = sum({1 << r[-1].index for r in routes if r[-1].is_track})
        # A jump from any nearer end only lands where a longer walk could.
        longest = max([len(route) for route in routes], default=0)
        self._farthest: Final = sum({1 << r[-1].index for r in routes if len(r) == longest})
        self._jumps = vec[Reach | None]()
        self._routes: Final = routes
        self._spaces: Final = spaces

    def ends_among(self, occupied: int) -> int:
        """Where the move can end, given the spaces on which big penguins stand."""
        bumped = self._on_track & occupied
        ends = self._ends ^ bumped
        bumped &= self._farthest
        while bumped:
            ends |= self._past(lowest(bumped)).ends_among(occupied)
            bumped &= bumped - 1
        return ends

    def destinations(self) -> Actions:
        """With nobody in the way."""
        return members(self._ends)

    def way_to(self, destination: int, standing: vec[i64]) -> tuple[Route, int]:
        """The shortest route to a destination, and how many of its steps are walked, not jumped."""
        ways = [way for way in self._ways(standing, 0) if way[0][-1].index == destination]
        return min(ways, key=lambda way: (len(way[0]), -way[1]))

    def _ways(self, standing: vec[i64], jumped: int) -> list[tuple[Route, int]]:
        ways = [(route, len(route) - 1 - jumped) for route in self._routes]
        for space in standing:
            if self._on_track & only(space):
                ways += self._past(space)._ways(standing, jumped + 1)
        return ways

    def _past(self, space: i64) -> Reach:
        """P4: a move that ends on a big penguin carries on along the track."""
        if len(self._jumps) == 0:
            self._jumps = vec[Reach | None]([None] * self._spaces)
        jump = self._jumps[space]
        if jump is None:
            longer = [
                [*route, step]
                for route in self._routes
                for step in route[-1].onward
                if route[-1].index == space and step.is_track and step not in route
            ]
            jump = self._jumps[space] = Reach(longer, self._spaces)
        return jump


@final
class Routes:
    """The reach of each colour, space and roll, worked out when first needed."""

    def __init__(self, board: Board) -> None:
        self._spaces: Final = board.spaces
        self._colours: Final[i64] = len(board.colours)
        self._lengths: Final[i64] = HIGHEST_ROLL + STEPS_PER_FISH * TOP_STEP + 1
        size = len(board.colours) * len(board.spaces) * int(self._lengths) * 2
        self._known: Final = vec[Reach | None]([None] * size)
        self._distinct: Final[dict[tuple[tuple[Space, ...], ...], Reach]] = {}

    def reach(self, colour: i64, start: i64, steps: i64, exact: bool) -> Reach:
        roll = i64(exact) * self._lengths + steps
        key = (roll * len(self._spaces) + start) * self._colours + colour
        reach = self._known[key]
        if reach is None:
            reach = self._known[key] = self._work_out(colour, start, steps, exact)
        return reach

    def _work_out(self, colour: int, start: int, steps: int, exact: bool) -> Reach:
        routes: list[Route] = []
        _walk([self._spaces[start]], steps, exact, colour, routes, {})
        # Away from the igloos all colours share one reach, which keeps the tables in the cache.
        key = tuple([tuple(route) for route in routes])
        return self._distinct.setdefault(key, Reach(routes, len(self._spaces)))


def _walk(
    route: Route, steps: int, exact: bool, colour: int, routes: list[Route], spare: dict[int, int]
) -> None:
    """P3: no space twice. P10, P13: a pond is linked only from its entrance and to its exit, and
    ends the move whatever the roll. P14: so does an igloo, which admits only its owner.

    A move that may stop short gains nothing by a longer way to a space, and a tangled board has
    millions of those. So `spare` holds the most steps with which each space has been reached.
    """
    for step in route[-1].onward:
        if step in route or (step.is_igloo and step.number != colour):
            continue
        if not exact and spare.get(step.index, 0) >= steps:
            continue
        spare[step.index] = steps
        longer = [*route, step]
        must_stop = steps == 1 or not step.is_track
        if must_stop or not exact:
            routes.append(longer)
        if not must_stop:
            _walk(longer, steps - 1, exact, colour, routes, spare)
