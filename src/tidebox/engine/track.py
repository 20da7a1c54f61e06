"""A track of linked spaces, and the checks that any such board needs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, pairwise
from math import hypot
from typing import Final, Self, TypeVar

from tidebox.engine.board_file import Value
from tidebox.engine.diagram import Spot
from tidebox.engine.errors import BoardError

# A space is drawn about 75 units across, so nearer ones could not be told apart or tapped.
LEAST_GAP: Final = 50
# With more, the routes of one move would be too many to list.
MOST_LINKS: Final = 4


class Place:
    """Anywhere that a piece can stand. `onward` holds the places one step away."""

    def __init__(self, index: int, name: str, fields: Mapping[str, Value]) -> None:
        self.index: Final = index
        self.name: Final = name
        self.x: Final = fields["x"].coordinate()
        self.y: Final = fields["y"].coordinate()
        self.onward: list[Self] = []


def read_spot(fields: Mapping[str, Value]) -> Spot:
    return {"x": fields["x"].coordinate(), "y": fields["y"].coordinate()}


P = TypeVar("P", bound=Place)


def link_paths(paths: list[Value], most_stops: int, find: Callable[[Value], P]) -> None:
    """Link the neighbours along each path of a board file, both ways."""
    for path in paths:
        for here, there in pairwise([find(stop) for stop in path.items(2, most_stops)]):
            if here is there:
                raise path.error(f"{here.name!r} is linked to itself.")
            if there not in here.onward:
                here.onward.append(there)
                there.onward.append(here)


def steps(places: Iterable[P]) -> list[tuple[P, P]]:
    """Every step that can be taken, from one place to the next."""
    return [(here, there) for here in places for there in here.onward]


def names(places: Iterable[Place]) -> list[str]:
    return [place.name for place in places]


def reachable(start: str, links: Mapping[str, Iterable[str]]) -> set[str]:
    seen = {start}
    frontier = [start]
    while frontier:
        fresh = set(links[frontier.pop()]) - seen
        seen |= fresh
        frontier.extend(fresh)
    return seen


def check_links(places: Iterable[Place]) -> None:
    for place in places:
        if (count := len(place.onward)) > MOST_LINKS:
            raise BoardError(
                f"paths: {place.name!r} has {count} neighbours; the limit is {MOST_LINKS}."
            )


def check_apart(places: Sequence[Place]) -> None:
    for one, other in combinations(places, 2):
        if hypot(one.x - other.x, one.y - other.y) < LEAST_GAP:
            raise BoardError(
                f"{one.name!r} and {other.name!r} overlap. "
                f"Keep their centres at least {LEAST_GAP} apart."
            ).coded("board-overlap", one=one.name, other=other.name)
