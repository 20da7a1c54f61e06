"""Fishing, and the end of a round and of the game: L8 to L14."""

import math

import pytest

from tests.games.lagoonies.positions import (
    EDGE,
    HIDDEN,
    HOLE,
    SIDE,
    TURNING,
    afloat,
    drag,
    finish_round,
    fishing,
    fishing_twice,
    here,
    offset,
    presenter_of,
    pull,
    searching,
    slot,
    take,
    told,
)
from tests.playing import choices, play
from tidebox import Outcome


def verbs(state):
    return {choice.split()[0] for choice in choices(state)}


def test_l8_the_roller_fishes_first_and_then_the_others_clockwise():
    state = searching(players=4, first=2)
    play(state, "1: claim 2", "0: claim 1", "3: claim 4", "2: claim 3")
    for seat in (2, 3, 0, 1):
        assert (state.actors, choices(state)) == ((seat,), {f"lift {seat + 1}"})
        play(state, f"lift {seat + 1}", "stop")


@pytest.mark.parametrize(("one", "other"), [(HOLE, 12), (12, HOLE)])
def test_l8_of_two_players_the_roller_fishes_both_holes_first_in_either_order(one, other):
    state = fishing_twice()
    play(state, f"0: lift {one}", "0: stop", f"0: lift {other}", "0: stop")
    assert (state.actors, choices(state)) == ((1,), {"lift 1", "lift 2"})


def test_l9_the_fisher_takes_any_number_of_matches():
    state = fishing(here("lisa", 0, -11), here("lisa", 0, 11))
    take(state)
    take(state)
    assert state.view()["caught"] == [2, 0, 0]
    assert state.view()["places"][0]["ghosts"] == ["lisa", "lisa"]
    assert (state.view()["tiles"], choices(state)) == ([], {"stop"})


def test_l9_a_wrong_tile_drops_back_with_no_penalty():
    state = fishing(here("lisa", 0, -11), here("bob", 0, 11))
    take(state)
    before = afloat(state)
    assert [event["kind"] for event in told(state, "take 1")] == ["dropped"]
    assert (afloat(state), state.view()["caught"], state.actors) == (before, [1, 0, 0], (0,))


@pytest.mark.parametrize(
    ("distance", "allowed"),
    [
        (16.9, {"stop", "drag", "take"}),
        (17.1, {"stop", "drag", "pull"}),
        (21.9, {"stop", "drag", "pull"}),
        (22.1, {"stop", "pull"}),
        (29.4, {"stop", "pull"}),
        (29.6, {"stop"}),
    ],
)
def test_l9_and_l10_any_tile_with_a_part_in_the_hole_is_grabbed_but_only_one_in_view_taken(
    distance, allowed
):
    assert verbs(fishing(here("lisa", 0, distance))) == allowed


@pytest.mark.parametrize("distance", [SIDE, EDGE])
def test_l10_one_pull_brings_a_tile_fully_into_view_though_no_match_showed(distance):
    state = fishing(here("bob", 0, -2), here("lisa", 0, distance))
    pull(state, "lisa")
    assert math.hypot(*offset(state, "lisa")) <= 19 - 10.5 + 0.02
    take(state)
    assert state.view()["caught"] == [1, 0, 0]


@pytest.mark.parametrize(
    ("heading", "degrees"), [("e", 0), ("sse", 67.5), ("s", 90), ("wnw", 202.5), ("ne", 315)]
)
def test_l10_a_drag_is_one_step_as_the_players_see_it_however_the_disc_stands(heading, degrees):
    state = fishing(here("bob"))
    drag(state, "bob", heading)
    angle = math.radians(degrees)
    assert offset(state, "bob") == pytest.approx(
        (3 * math.cos(angle), 3 * math.sin(angle)), abs=0.03
    )


def test_l10_the_finger_stays_inside_the_hole_and_the_tile_off_the_small_disc():
    state = fishing(here("bob"))
    drag(state, "bob", "w", 12)
    assert offset(state, "bob") == pytest.approx((46 + 10.5 - 70, 0), abs=0.1)
    drag(state, "bob", "e", 20)
    assert offset(state, "bob") == pytest.approx((22, 0), abs=0.2)


def test_l10_fishing_ends_after_the_boards_number_of_moves():
    state = fishing(here("bob"))
    for _ in range(state.board.most_moves - 1):
        take(state, "bob")
    assert (state.actors, state.view()["fishing"]["moves_left"]) == ((0,), 1)
    take(state, "bob")
    assert state.actors == (1,)


def test_l11_a_moved_tile_pushes_its_neighbours_in_another_hole_too_and_they_stay():
    # Hole 10 is at five o'clock and hole 2 just outside it.
    row = [("bob", 10, 0, 0), ("don", 10, 4.2, 21.6), ("lisa", 10, 8.4, 43.2)]
    state = searching(*row)
    before = offset(state, "lisa", 2)
    play(state, "0: claim 10", "1: claim 2", "2: claim 5", "lift 10")
    drag(state, "bob", "sse", 2)
    after = offset(state, "lisa", 2)
    assert math.dist(before, after) > 2
    play(state, "stop", "lift 2")
    assert offset(state, "lisa", 2) == after


def test_l11_a_wanted_tile_can_slip_away():
    state = fishing(here("bob", 0, -2), here("lisa", 0, SIDE))
    drag(state, "bob", "s", 5)
    assert [tile["kind"] for tile in state.view()["tiles"]] == ["bob"]
    assert len(afloat(state)) == 2


def test_l11_a_tile_that_nothing_touches_stays_where_it_is():
    state = fishing(here("bob"), here("lisa", 0, HIDDEN))
    before = afloat(state)
    drag(state, "bob", "n", 3)
    assert len(afloat(state).items() & before.items()) == 1


def test_l12_a_hiding_place_holds_nine_of_any_kinds_and_a_surplus_stays_in_the_sea():
    state = fishing(here("lisa", 0, -11), here("lisa", 0, 11), caught=[8])
    presenter = presenter_of(state.game)
    assert presenter.foregone(state) is None
    take(state)
    assert len(set(state.view()["places"][0]["ghosts"])) > 1
    assert "take" not in verbs(state)
    assert presenter.foregone(state) == state.parse("stop")
    assert (state.view()["caught"][0], len(afloat(state))) == (9, 1)


def test_l12_of_two_players_each_puts_a_catch_in_either_place():
    state = fishing_twice(here("lisa", 0, -11), here("lisa", 0, 11), ("lisa", 12, 0, 0))
    play(state, f"lift {HOLE}")
    take(state, where="to second")
    take(state)
    play(state, "stop", "lift 12")
    take(state, where="to second")
    assert [len(place["ghosts"]) for place in state.view()["places"]] == [1, 2, 0, 0]


def test_l12_with_one_place_full_both_starfish_stay_in_play():
    state = fishing_twice(here("lisa"), caught=[9, 3])
    play(state, f"lift {HOLE}")
    assert {choice for choice in choices(state) if "take" in choice} == {"take 1 to second"}
    finish_round(state)
    play(state, *TURNING)
    assert {"claim 1", "claim 1 with second"} <= choices(state, 0)


def test_l13_the_die_passes_clockwise():
    state = searching(first=1)
    for number, roller in enumerate((2, 0, 1), 2):
        play(state, "0: claim 1", "1: claim 2", "2: claim 3")
        finish_round(state)
        assert (state.view()["round"], state.view()["roller"]) == (number, roller)
        play(state, *TURNING)


def test_l14_eight_ghosts_do_not_win():
    state = fishing(here("lisa"), caught=[7])
    take(state)
    finish_round(state)
    assert (state.outcome, state.view()["round"]) == (None, 2)


def test_l14_the_round_is_played_out_and_all_who_are_then_full_win_together():
    state = fishing(here("lisa"), ("lisa", 5, 0, 0), caught=[8, 8, 8])
    take(state)
    play(state, "stop", "lift 4", "stop", "lift 5")
    take(state)
    assert not state.is_over
    play(state, "stop")
    assert state.outcome == Outcome((0, 2), "full")


@pytest.mark.parametrize(
    ("caught", "winners"), [([8, 8, 9, 0], None), ([8, 9, 9, 7], (0,)), ([8, 9, 9, 8], (0, 1))]
)
def test_l14_of_two_players_one_must_fill_both_places_and_the_round_is_played_out(caught, winners):
    state = fishing_twice(here("lisa"), ("lisa", 1, 0, 0), caught=caught)
    play(state, f"lift {HOLE}", "take 1", "stop", "lift 12", "stop", "lift 1")
    play(state, f"take {slot(state, 'lisa')} to second")
    finish_round(state)
    assert state.outcome == (winners and Outcome(winners, "full"))
