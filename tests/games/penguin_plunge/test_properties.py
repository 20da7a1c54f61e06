"""What holds in every game, and slow, obvious rules that the fast tables must agree with."""

import json
import tomllib
from collections import Counter
from itertools import combinations, pairwise

from hypothesis import given, reject
from hypothesis import strategies as st

import tidebox
from tests.games.penguin_plunge.positions import (
    DEAL,
    NAME,
    SMALL_BOARD,
    destinations,
    names,
    on_caps,
    position,
)
from tests.playing import choices, play, play_out, random_play
from tidebox.games import find_game, open_game

TWELVE = sorted(penguin for pond in DEAL.values() for penguin in pond)
BUILT_IN = find_game(NAME).board_source()
games = st.builds(
    tidebox.load,
    st.just(NAME),
    players=st.integers(2, 4),
    five_more=st.sampled_from(["exact", "up_to"]),
    collect_in_place=st.booleans(),
)


def views(game, seed):
    """Every position after the deal, in random play and in a game between bots."""
    *_, wild = random_play(game, seed, 300)
    for record in (wild, play_out(game, seed)):
        state = game.start()
        for step in record.steps:
            state.apply(*step)
            if state.view()["phase"] != "deal":
                yield state.view()


@given(games, st.integers())
def test_each_of_the_twelve_little_penguins_is_always_in_exactly_one_place(game, seed):
    for view in views(game, seed):
        places = [*view["ponds"], view["tower"], view["lake"], on_caps(view)]
        assert sorted(f"{p['colour']} {p['number']}" for place in places for p in place) == TWELVE
        assert bool(view["lake"]) == (view["phase"] == "place")


@given(games, st.integers())
def test_no_pond_is_ever_overfull_and_no_two_big_penguins_share_a_space(game, seed):
    for view in views(game, seed):
        for pond in view["ponds"]:
            assert len({penguin["colour"] for penguin in pond}) == len(pond) <= 3
        ashore = [pal["space"] for pal in view["pals"] if pal["space"] not in DEAL]
        assert len(set(ashore)) == len(ashore)


def slow_moves(file, colour, start, others, steps, exact):
    """Each route that a finger could trace on the board file, one step at a time."""
    links = {link for path in file["paths"] for link in pairwise(path)}
    links |= {(there, here) for here, there in links}
    for name, pond in file["ponds"].items():
        links |= {(pond["entrance"], name), (name, pond["exit"])}
    home, door = f"{colour} igloo", file["colours"][colour]["igloo"]["door"]
    links |= {(door, home), (home, door)}
    track = file["spaces"]

    def one_further(routes):
        return [[*r, b] for r in routes for a, b in links if a == r[-1] and b not in r]

    walking, stopped = [[start]], []
    for step in range(1, steps + 1):
        walking = one_further(walking)
        stopped += [r for r in walking if step == steps or not exact or r[-1] not in track]
        walking = [r for r in walking if r[-1] in track]
    while bumped := [r for r in stopped if r[-1] in track and r[-1] in others]:
        stopped = [r for r in stopped if r not in bumped]
        stopped += [r for r in one_further(bumped) if r[-1] in track]
    return stopped


def check_moves(board, standing):
    file = tomllib.loads(board)
    rolls = [([f"roll {face}"], face, False) for face in file["dice"]["movement"][:-1]]
    for actions, steps, exact in [*rolls, (["roll action", "action five more"], 5, True)]:
        state = position(*standing, board=board, deal={})
        play(state, *actions)
        colour = state.view()["pals"][0]["colour"]
        routes = slow_moves(file, colour, standing[0], standing[1:], steps, exact)
        assert destinations(state) == ({route[-1] for route in routes} or {"pass"})
        presenter = find_game(NAME).presenter(state.game)
        for action in state.legal_actions() if routes else ():
            shown = presenter.choice(state, action)["route"]
            assert shown in routes
            assert len(shown) == min(len(route) for route in routes if route[-1] == shown[-1])


def test_the_move_tables_agree_with_a_slow_walk_from_every_space_of_the_board():
    file = tomllib.loads(BUILT_IN)
    for start in [*file["spaces"], *file["ponds"], "yellow igloo"]:
        check_moves(BUILT_IN, [start, "green igloo"])
        # Rivals nearby, in a row and apart, are what makes for jumps.
        routes = slow_moves(file, "yellow", start, [], 4, False)
        near = list(dict.fromkeys(r[-1] for r in sorted(routes) if r[-1] != "yellow igloo"))
        for rivals in (near[:3], near[-3:], near[1::2][:3]):
            check_moves(BUILT_IN, [start, *rivals])


@given(st.lists(st.sampled_from([*combinations([*"abcdefgh", "mid"], 2)]), min_size=9, unique=True))
def test_the_move_tables_agree_with_a_slow_walk_on_tangled_boards(wishes):
    links, forks = [], Counter()
    for link in wishes:
        if all(forks[space] < 4 for space in link):
            links.append(link)
            forks.update(link)
    paths = next(line for line in SMALL_BOARD.splitlines() if line.startswith("paths"))
    board = SMALL_BOARD.replace(paths, f"paths = {json.dumps(links)}")
    try:
        open_game(NAME, board, {})
    except tidebox.BoardError:
        reject()
    for start, rival in [*links, ("east", "e"), ("west", "a"), ("blue igloo", "a")]:
        check_moves(board, [start, rival])


def slow_placements(ponds, lake):
    """Each first placement after which trying every pond for every other penguin succeeds."""

    def with_one_more(ponds, penguin):
        for name, pond in ponds.items():
            if len(pond) < 3 and all(other.split()[0] != penguin.split()[0] for other in pond):
                yield name, ponds | {name: pond | {penguin}}

    def all_fit(ponds, rest):
        return not rest or any(all_fit(more, rest[1:]) for _, more in with_one_more(ponds, rest[0]))

    return {
        f"place {penguin} in {name}"
        for penguin in lake
        for name, more in with_one_more(ponds, penguin)
        if all_fit(more, sorted(lake - {penguin}))
    }


@given(st.randoms(use_true_random=True), st.integers(1, 9), st.tuples(*[st.integers(0, 1)] * 4))
def test_the_placements_on_offer_are_exactly_those_that_can_be_finished(whim, count, carried):
    state = position(tower=whim.sample(TWELVE, count), carried=carried, players=4)
    play(state, "roll action", "action release")
    while state.actors:
        view = state.view()
        if view["lake"]:
            ponds = dict(zip(DEAL, map(names, view["ponds"]), strict=True))
            assert choices(state) == slow_placements(ponds, names(view["lake"]))
        state.apply(whim.choice(state.legal_actions()))
    assert state.view()["lake"] == state.view()["tower"] == []
