"""Where a move can end (P3, P4, P7, P10, P13, P14), tabled once per board."""

from __future__ import annotations

from tidebox.engine.game import Actions
from tidebox.games.penguin_plunge.board import HIGHEST_ROLL, IGLOO, Board, Space

# The spaces of one move, from where it starts to where it ends.
Route = list[Space]


class Reach:
    """Every move from one space with one roll."""

    def __init__(self, routes: list[Route], spaces: int) -> None:
        self._routes = routes
        self._unhindered: Actions = tuple(sorted({route[-1].index for route in routes}))
        self._can_bump = [False] * spaces
        for route in routes:
            self._can_bump[route[-1].index] = route[-1].is_track

    def destinations(self, standing: list[int]) -> Actions:
        """Where the move can end, given the spaces on which big penguins stand."""
        for space in standing:
            if self._can_bump[space]:
                return tuple(sorted({route[-1].index for route, _ in self._played_out(standing)}))
        return self._unhindered

    def way_to(self, destination: int, standing: list[int]) -> tuple[Route, int]:
        """The shortest route to a destination, and how many of its steps are walked, not jumped."""
        ways = [way for way in self._played_out(standing) if way[0][-1].index == destination]
        return min(ways, key=lambda way: (len(way[0]), -way[1]))

    def _played_out(self, standing: list[int]) -> list[tuple[Route, int]]:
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


class Routes:
    """The reach of each colour, space and roll, worked out when first needed."""

    def __init__(self, board: Board) -> None:
        self._board = board
        size = len(board.colours) * len(board.spaces) * (HIGHEST_ROLL + 1) * 2
        self._known: list[Reach | None] = [None] * size

    def reach(self, colour: int, start: int, steps: int, exact: bool) -> Reach:
        spaces = self._board.spaces
        key = ((colour * len(spaces) + start) * (HIGHEST_ROLL + 1) + steps) * 2 + int(exact)
        reach = self._known[key]
        if reach is None:
            routes: list[Route] = []
            _walk([spaces[start]], steps, exact, colour, routes)
            reach = self._known[key] = Reach(routes, len(spaces))
        return reach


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
