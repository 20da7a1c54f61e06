"""Seas laid out by hand. Holes count from 1, as in the notation, and lengths are millimetres."""

import math
from collections import Counter
from itertools import combinations
from random import Random

import tidebox
from tests.playing import play, random_step
from tidebox.engine.record import Step
from tidebox.games import find_game
from tidebox.games.lagoonies.actions import STOP
from tidebox.games.lagoonies.board.parts import KINDS
from tidebox.games.lagoonies.board.shuffle import SHUFFLES

NAME = "lagoonies"
DEALING = [*(f"shuffle {lot}" for lot in range(SHUFFLES)), "scatter 0"]
# The first turn brings Lisa into the window.
TURNING = ["roll 1", "turn", "jostle 0"]
# Distances from the centre of a hole.
SIDE, EDGE, HIDDEN = 20, 27, 31
# This inner hole is at three o'clock, with open water above and below it.
HOLE = 9


def dealt(**options):
    state = tidebox.load(NAME, **options).start()
    play(state, *DEALING)
    return state


def searching(*tiles, caught=(), **options):
    """A search for Lisa, with only these tiles in the sea, each as (kind, hole, dx, dy).

    `caught` is how many ghosts are in each hiding place.
    """
    state = dealt(**{"players": 3} | options)
    play(state, *TURNING)
    cover = state.cover
    spare = list(range(len(cover.kinds)))
    for tile in spare:
        cover.sea.remove(tile)
    for kind, hole, dx, dy in tiles:
        tile = next(tile for tile in spare if KINDS[cover.kinds[tile]] == kind)
        spare.remove(tile)
        x, y = state.board.holes[hole - 1]
        at = cover.stop.turn.back(x + round(100 * dx), y + round(100 * dy))
        cover.sea.xs[tile], cover.sea.ys[tile] = at
    spare = [tile for tile in spare if KINDS[cover.kinds[tile]] != "kraken"]
    for corner, count in zip(state.corners, caught, strict=False):
        corner.ghosts = [spare.pop() for _ in range(count)]
    cover.turn_to(cover.stop)
    return state


def fishing(*tiles, others=(4, 5), **options):
    """Seat 0 of three has lifted the lens of `HOLE`. The others wait at their own holes."""
    state = searching(*tiles, **options)
    play(state, f"0: claim {HOLE}", f"1: claim {others[0]}", f"2: claim {others[1]}")
    play(state, f"lift {HOLE}")
    return state


def fishing_twice(*tiles, **options):
    """Seat 0 of two has holes `HOLE` and 12 to lift."""
    state = searching(*tiles, players=2, **options)
    play(state, f"0: claim {HOLE}", "0: claim 12 with second", "1: claim 1")
    play(state, "1: claim 2 with second")
    return state


def here(kind, dx=0, dy=0):
    return kind, HOLE, dx, dy


def slot(state, kind):
    """The notation's number for a tile of this kind in the open hole, seen or not."""
    return 1 + [KINDS[state.cover.kinds[tile]] for tile in state.reach].index(kind)


def take(state, kind="lisa", where=""):
    play(state, f"take {slot(state, kind)} {where}".strip())


def pull(state, kind):
    play(state, f"pull {slot(state, kind)}")


def drag(state, kind, heading, steps=1):
    for _ in range(steps):
        play(state, f"drag {slot(state, kind)} {heading}")


def offset(state, kind, hole=HOLE):
    """Where the one tile of this kind that shows its face lies, from the centre of a hole."""
    (tile,) = [tile for tile in state.view()["tiles"] if tile["kind"] == kind]
    x, y = state.board.holes[hole - 1]
    return tile["x"] - x / 100, tile["y"] - y / 100


def finish_round(state):
    """Everybody who is still to fish lifts a lens and puts it back."""
    while state.view()["phase"] in ("lift", "fish"):
        state.apply(state.legal_actions()[0])


def presenter_of(game):
    return find_game(NAME).presenter(game)


def told(state, action):
    """Play a seat's action, and give the events that a page would get."""
    return presenter_of(state.game).timed(state.narrate(state.parse(action), state.actors[0]))


def afloat(state):
    """Each tile in the sea, with its place on the disc."""
    sea = state.cover.sea
    return {t: (sea.xs[t], sea.ys[t]) for t in range(len(state.cover.kinds)) if sea.is_afloat(t)}


def assert_is_sound(state):
    """Every tile is in one place, and those in the sea lie flat on the ring."""
    board, places = state.board, afloat(state)
    ashore = [tile for corner in state.corners for tile in corner.ghosts + corner.held]
    assert sorted([*places, *ashore]) == list(range(len(state.cover.kinds)))
    wanted = dict.fromkeys(KINDS[:-1], board.per_ghost)
    wanted["kraken"] = board.krakens if state.game.options["kraken"] else 0
    assert Counter(KINDS[kind] for kind in state.cover.kinds) == Counter(wanted)
    ring, radius = board.ring, board.ring.tile_radius
    for place in places.values():
        assert ring.inner + radius <= math.hypot(*place) <= ring.outer - radius
    assert min(math.dist(*pair) for pair in combinations(places.values(), 2)) >= 2 * radius


def board_with(changes):
    """The built-in board's text, with each key of `changes` replaced by its value."""
    source = find_game(NAME).board_source()
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    return source


def rough_play(game, seed, steps):
    """Random play that drags far in one direction, pulls often and misses no match.

    It yields the state with each step that is about to be played.
    """
    whim, state = Random(seed), game.start()
    actions, heading = game.tables.actions, 0
    while steps and not state.is_over:
        step = random_step(state, whim)
        if state.reach:
            legal, cover = state.legal_actions(), state.cover
            wanted = [n for n, t in enumerate(state.reach) if cover.kinds[t] == cover.stop.ghost]
            heading = heading if whim.random() < 0.8 else whim.randrange(16)
            wishes = [actions.taking(n, which) for n in wanted for which in (0, 1)]
            wishes += [actions.pull + whim.randrange(8), STOP if whim.random() < 0.1 else None]
            wishes += [actions.dragging(n, heading) for n in range(len(state.reach))]
            step = Step(next((wish for wish in wishes if wish in legal), STOP), step.seat)
        yield state, step
        state.apply(*step)
        steps -= 1
