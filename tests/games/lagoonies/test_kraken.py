"""The kraken variant: L15 to L17."""

import math
from collections import Counter

import pytest

from tests.games.lagoonies.positions import (
    EDGE,
    HOLE,
    SIDE,
    afloat,
    dealt,
    drag,
    fishing,
    fishing_twice,
    here,
    offset,
    pull,
    searching,
    slot,
    take,
    told,
)
from tests.playing import choices, play

TRAP = here("lisa", 0, -5), here("kraken", 0, EDGE)


def kinds_told(state, action):
    return [event["kind"] for event in told(state, action)]


def held(state):
    return [ghost for place in state.view()["places"] for ghost in place["held"]]


def kinds_in(state, hole):
    return Counter(tile["kind"] for tile in state.view()["tiles"] if tile["hole"] == hole - 1)


def test_l15_three_krakens_join_the_sea_only_in_the_variant():
    assert (len(afloat(dealt())), len(afloat(dealt(kraken=[1])))) == (60, 63)


@pytest.mark.parametrize("distance", [12, SIDE])
def test_l15_a_kraken_that_shows_even_from_the_side_blocks_the_hole_and_costs_nothing(distance):
    state = searching(here("lisa", 0, -10), here("kraken", 0, distance), kraken="all", caught=[3])
    play(state, f"0: claim {HOLE}", "1: claim 4", "2: claim 5")
    assert kinds_told(state, f"lift {HOLE}") == ["lifted", "blocked", "closed"]
    assert (state.actors, state.view()["caught"]) == ((1,), [3, 0, 0])


def test_l15_a_krakens_edge_blocks_nothing():
    assert fishing(*TRAP, kraken="all").view()["phase"] == "fish"


def test_l15_a_hole_is_judged_when_its_lens_is_lifted():
    row = [("bob", 10, 0, -1), ("kraken", 10, 3, 22.5)]
    state = searching(*row, kraken=[1])
    play(state, "0: claim 10", "1: claim 2", "2: claim 5")
    untouched = state.clone()
    play(untouched, "lift 10", "stop")
    assert kinds_told(untouched, "lift 2") == ["lifted"]
    play(state, "lift 10")
    drag(state, "bob", "s", 4)
    play(state, "stop")
    assert "blocked" in kinds_told(state, "lift 2")


def test_l16_a_catch_is_provisional_until_the_fisher_stops():
    state = fishing(*TRAP, kraken="all")
    take(state)
    assert (held(state), state.view()["caught"]) == (["lisa"], [0, 0, 0])
    assert kinds_told(state, "stop") == ["closed", "banked"]
    assert (held(state), state.view()["caught"]) == ([], [1, 0, 0])


def test_l16_pulling_out_a_kraken_sends_the_catch_back_and_the_kraken_stays():
    state = fishing(*TRAP, kraken="all", caught=[4])
    take(state)
    pulled, busted, closed = told(state, f"pull {slot(state, 'kraken')}")
    assert (pulled["kind"], busted["lost"], closed["kind"]) == ("pulled", ["lisa"], "closed")
    assert (held(state), state.view()["caught"], state.actors) == ([], [4, 0, 0], (1,))
    assert kinds_in(state, HOLE) == {"lisa": 1, "kraken": 1}
    assert math.dist(offset(state, "lisa"), offset(state, "kraken")) >= 21


def test_l16_a_kraken_that_is_only_pushed_into_sight_is_a_bust_too():
    # Pressed against the rim, it slides along that and so into the hole.
    state = searching(("bob", 1, -18.1, 12.3), ("kraken", 1, 1.3, 22.1), kraken="all")
    play(state, "0: claim 1", "1: claim 4", "2: claim 5", "lift 1")
    assert kinds_told(state, f"drag {slot(state, 'bob')} ese") == ["dragged", "busted", "closed"]


def test_l16_a_kraken_that_is_pushed_away_unseen_does_no_harm():
    state = fishing(here("bob"), here("kraken", 0, EDGE), kraken="all")
    drag(state, "bob", "s", 7)
    assert (state.actors, kinds_in(state, HOLE)) == ((0,), {"bob": 1})


def test_l16_a_provisional_catch_counts_against_the_room_in_the_hiding_place():
    state = fishing(here("lisa", 0, -11), here("lisa", 0, 11), kraken="all", caught=[8])
    take(state)
    assert "take 1" not in choices(state)


def test_l16_of_two_players_a_bust_at_the_second_hole_sends_both_catches_into_it():
    state = fishing_twice(*TRAP, ("lisa", 12, 0, 0), kraken="all")
    play(state, "lift 12", "take 1", "stop", f"lift {HOLE}")
    take(state, where="to second")
    assert (held(state), state.view()["caught"]) == (["lisa", "lisa"], [0, 0])
    pull(state, "kraken")
    assert (held(state), state.view()["caught"]) == ([], [0, 0])
    assert (kinds_in(state, HOLE), kinds_in(state, 12)) == ({"lisa": 2, "kraken": 1}, {})


@pytest.mark.parametrize(("second", "then"), [("kraken", []), ("bob", ["stop"])])
def test_l16_of_two_players_the_catch_is_kept_if_the_second_hole_is_blocked_or_left(second, then):
    state = fishing_twice(here("lisa"), (second, 12, 0, 0), kraken="all")
    play(state, f"lift {HOLE}", "take 1", "stop", "lift 12", *then)
    assert (state.view()["caught"], state.actors) == ([1, 0], (1,))


def test_l16_of_two_players_a_bust_at_the_first_hole_still_leaves_the_second():
    state = fishing_twice(*TRAP, ("lisa", 12, 0, 0), kraken="all")
    play(state, f"lift {HOLE}")
    take(state)
    pull(state, "kraken")
    play(state, "lift 12", "take 1", "stop")
    assert state.view()["caught"] == [1, 0]


def test_l17_to_a_child_a_kraken_is_a_tile_that_is_pushed_and_never_taken():
    state = fishing(here("lisa", 0, -11), here("kraken", 0, 11), kraken=[1, 2])
    take(state)
    assert state.view()["caught"] == [1, 0, 0]
    assert kinds_told(state, "take 1") == ["dropped"]
    drag(state, "kraken", "n")
    assert offset(state, "kraken") == pytest.approx((0, 8), abs=0.03)
    assert state.actors == (0,)


def test_l17_a_child_who_pulls_out_a_kraken_loses_nothing():
    state = fishing(*TRAP, kraken=[1])
    take(state)
    pull(state, "kraken")
    assert (state.view()["caught"], state.actors) == ([1, 0, 0], (0,))
