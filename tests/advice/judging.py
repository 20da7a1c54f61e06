"""What every judge needs."""

from collections import defaultdict
from heapq import heappop, heappush
from math import inf


def played(state, action):
    following = state.clone()
    following.apply(action)
    return following


def both_ways(links):
    onward = defaultdict(list)
    for here, there in links:
        onward[here].append(there)
        onward[there].append(here)
    return onward


def steps(onward, start, goals, through=lambda space: 1):
    """The shortest walk of at least one step. `through` is the cost of passing a space."""
    frontier, seen = [(1, there) for there in sorted(onward[start])], set()
    while frontier:
        cost, here = heappop(frontier)
        if here in goals:
            return cost
        if here not in seen:
            seen.add(here)
            for there in onward[here]:
                heappush(frontier, (cost + through(here), there))
    return inf
