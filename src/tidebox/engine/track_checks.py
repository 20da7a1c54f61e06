"""Links the spaces of a draft, and has the checks that any board with a track needs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, pairwise
from math import dist
from typing import Any, Final

from tidebox.engine.board_scale import LEAST_GAP
from tidebox.engine.board_values import is_known
from tidebox.engine.problems import BoardFault, Fault, Where
from tidebox.engine.track import P, Place, names

# With more, the routes of one move would be too many to list.
MOST_LINKS: Final = 4
PATHS_NOTE: Final = "Each list links its spaces one to the next, both ways."
SCALE_NOTE: Final = "x runs right and y runs down, in any unit."

At = Where[Any]


def find(name: str, spaces: Mapping[str, P], at: At) -> P | None:
    return spaces[name] if is_known(name, spaces, "space", at) else None


def link_paths(paths: list[list[str]], stop: Callable[[str, At], P | None], at: At) -> bool:
    """Link the neighbours along each path, both ways. Tells whether every link could be made."""
    is_whole = at.is_sound()
    found: dict[str, P | None] = {}
    for number, path in enumerate(paths):
        for n, name in enumerate(path):
            if name not in found:
                found[name] = stop(name, at.to(number, n).on(*path[max(n - 1, 0) : n + 2]))
        for here, there in pairwise([found[name] for name in path]):
            if here is None or there is None:
                is_whole = False
            elif here is there:
                text = f"{here.name!r} is linked to itself."
                at.to(number).on(here.name).error("board-self-link", text, name=here.name)
            elif there not in here.onward:
                here.onward.append(there)
                there.onward.append(here)
    return is_whole


def reachable(starts: Iterable[P], onward: Callable[[P], Iterable[P]]) -> set[P]:
    seen = set(starts)
    frontier = list(seen)
    while frontier:
        fresh = set(onward(frontier.pop())) - seen
        seen |= fresh
        frontier.extend(fresh)
    return seen


def blame(places: Sequence[Place], code: BoardFault | Fault, text: str, at: Where[Fault]) -> None:
    """One error for all the places, if there are any, of which `text` is true."""
    if places:
        first, more = places[0].name, len(places) - 1
        others = f" The same goes for {more} more." if more else ""
        at.on(*names(places)).error(code, f"{first!r} {text}{others}", name=first, count=more + 1)


def check_links(places: Iterable[Place], at: At) -> None:
    for place in places:
        if (count := len(place.onward)) > MOST_LINKS:
            name = place.name
            text = f"{name!r} has {count} neighbours; the limit is {MOST_LINKS}."
            at.on(name).error("board-many-links", text, name=name, count=count, most=MOST_LINKS)


def check_apart(places: Sequence[Place], at: At) -> None:
    """Each place is reported once, with the first that it overlaps."""
    hidden: set[str] = set()
    for (one, here), (other, there) in combinations([(p.name, (p.x, p.y)) for p in places], 2):
        if dist(here, there) < LEAST_GAP and other not in hidden:
            hidden.add(other)
            text = f"{one!r} and {other!r} overlap. Move them apart."
            at.on(one, other).error("board-overlap", text, one=one, other=other)
