"""Where a move can end (P3, P4, P7, P10, P13, P14), tabled once per board."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from tidebox.engine.game import Actions
from tidebox.games.penguin_plunge.board import HIGHEST_ROLL, IGLOO, Board, Space

# The spaces of one move, from where it starts to where it ends.
Route = list[Space]

# The built-in board needs under half of this. A tangled one stops here, at about 40 MB.
_MOST_KEPT: Final = 80_000


@final
class Reach:
    """Every move from one space with one roll, while big penguins stand on `in_the_way`."""

    def __init__(self, table: Routes, routes: list[Route], in_the_way: list[int]) -> None:
        self._table: Final = table
        self._routes: Final = routes
        self._in_the_way: Final = in_the_way
        self._ends: Final = tuple(sorted({way[0][-1].index for way in self._ways(in_the_way)}))
        self._can_bump: Final = bytes([s.is_track and s.index in self._ends for s in table.spaces])
        self._bumped: Final[dict[int, Reach]] = {}

    def destinations(self, standing: list[int]) -> Actions:
        """Where the move can end, given the spaces on which big penguins stand."""
        for space in standing:
            if self._can_bump[space]:
                return self._bumping(space).destinations(standing)
        return self._ends

    def way_to(self, destination: int, standing: list[int]) -> tuple[Route, int]:
        """The shortest route to a destination, and how many of its steps are walked, not jumped."""
        ways = [way for way in self._ways(standing) if way[0][-1].index == destination]
        return min(ways, key=lambda way: (len(way[0]), -way[1]))

    def _bumping(self, space: int) -> Reach:
        """The same moves with one more penguin in the way."""
        reach = self._bumped.get(space)
        if reach is None:
            reach = self._table.reach_of(self._routes, sorted([*self._in_the_way, space]))
            if self._table.has_room:
                self._bumped[space] = reach
        return reach

    def _ways(self, standing: list[int]) -> list[tuple[Route, int]]:
        ways: list[tuple[Route, int]] = []
        for route in self._routes:
            _jump_on(route, len(route) - 1, standing, ways)
        return ways


def _jump_on(route: Route, walked: int, standing: list[int], ways: list[tuple[Route, int]]) -> None:
    """P4: a move that ends on a big penguin carries on, along the track, to a free space."""
    end = route[-1]
    if not end.is_track or end.index not in standing:
        ways.append((route, walked))
        return
    for step in end.onward:
        if step.is_track and step not in route:
            _jump_on([*route, step], walked, standing, ways)


@final
class Routes:
    """The reach of each colour, space and roll, worked out when first needed."""

    def __init__(self, board: Board) -> None:
        self.spaces: Final = board.spaces
        size = len(board.colours) * len(board.spaces) * (HIGHEST_ROLL + 1) * 2
        self._known: Final[list[Reach | None]] = [None] * size
        # Away from the igloos every colour has the same routes, and so shares one reach.
        self._distinct: Final[dict[tuple[tuple[Space, ...], ...], list[Route]]] = {}
        self._kept: Final[dict[tuple[int, ...], Reach]] = {}

    @property
    def has_room(self) -> bool:
        return len(self._kept) < _MOST_KEPT

    def reach(self, colour: i64, start: i64, steps: i64, exact: bool) -> Reach:
        key = ((colour * len(self.spaces) + start) * (HIGHEST_ROLL + 1) + steps) * 2 + i64(exact)
        reach = self._known[key]
        if reach is None:
            reach = self._known[key] = self.reach_of(self._routes(colour, start, steps, exact), [])
        return reach

    def reach_of(self, routes: list[Route], in_the_way: list[int]) -> Reach:
        key = (id(routes), *in_the_way)
        reach = self._kept.get(key)
        if reach is None:
            reach = Reach(self, routes, in_the_way)
            if self.has_room:
                self._kept[key] = reach
        return reach

    def _routes(self, colour: int, start: int, steps: int, exact: bool) -> list[Route]:
        routes: list[Route] = []
        _walk([self.spaces[start]], steps, exact, colour, routes)
        return self._distinct.setdefault(tuple([tuple(route) for route in routes]), routes)


def _walk(route: Route, steps: int, exact: bool, colour: int, routes: list[Route]) -> None:
    for step in route[-1].onward:
        if step in route or (step.kind == IGLOO and step.number != colour):
            continue
        longer = [*route, step]
        must_stop = steps == 1 or not step.is_track
        if must_stop or not exact:
            routes.append(longer)
        if not must_stop:
            _walk(longer, steps - 1, exact, colour, routes)
