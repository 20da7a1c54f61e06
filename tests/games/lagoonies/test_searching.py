"""Setting up, turning the disc and the race for the lenses: L1 to L7."""

import math
from collections import Counter

import pytest

import tidebox
from tests.games.lagoonies.positions import (
    DEALING,
    EDGE,
    HIDDEN,
    HOLE,
    NAME,
    SIDE,
    TURNING,
    afloat,
    assert_is_sound,
    dealt,
    finish_round,
    here,
    presenter_of,
    searching,
)
from tests.playing import choices, odds, play
from tidebox import IllegalAction
from tidebox.engine.game import Deadline

ALL_LENSES = {f"claim {hole}" for hole in range(1, 15)}


@pytest.mark.parametrize("lot", range(0, 256, 32))
def test_l1_sixty_tiles_ten_of_each_kind_lie_flat_on_the_large_disc(lot):
    state = tidebox.load(NAME).start()
    play(state, *DEALING[:-1], f"scatter {lot}")
    assert len(afloat(state)) == 60
    assert Counter(state.cover.kinds) == dict.fromkeys(range(6), 10)
    assert_is_sound(state)


def test_l1_every_part_of_the_shuffle_changes_the_kinds():
    usual = dealt()
    for step in range(len(DEALING) - 1):
        state = tidebox.load(NAME).start()
        play(state, *DEALING[:step], "shuffle 99", *DEALING[step + 1 :])
        assert state.cover.kinds != usual.cover.kinds


@pytest.mark.parametrize(
    ("options", "corners"),
    [
        ({"players": 4}, ["0 green", "1 blue", "2 red", "3 yellow"]),
        ({"colours": "blue,red,yellow"}, ["0 blue", "1 red", "2 yellow"]),
        ({"players": 2}, ["0 green", "0 blue", "1 red", "1 yellow"]),
        ({"colours": "blue,yellow"}, ["0 blue", "0 green", "1 yellow", "1 red"]),
        ({"colours": "green,blue"}, ["0 green", "0 yellow", "1 blue", "1 red"]),
    ],
)
def test_l2_each_player_has_a_starfish_and_its_hiding_place_or_two_of_each(options, corners):
    view = dealt(**options).view()
    for part in ("starfish", "places"):
        assert [f"{each['seat']} {each['colour']}" for each in view[part]] == corners


def test_l2_the_players_choose_who_starts():
    state = dealt(players=3, first=2)
    assert presenter_of(state.game).roller(state) == 2
    assert odds(state) == {f"roll {pips}": pytest.approx(1 / 6) for pips in range(1, 7)}
    play(state, "roll 4")
    assert (state.actors, choices(state)) == ((2,), {"turn"})


@pytest.mark.parametrize("pips", range(1, 7))
def test_l3_the_disc_turns_a_picture_for_each_pip_and_the_tiles_turn_with_it(pips):
    state = dealt()
    before = afloat(state)
    play(state, f"roll {pips}", "turn", "jostle 7")
    assert state.view()["stop"] == pips
    turn = complex(math.cos(pips * math.pi / 6), math.sin(pips * math.pi / 6))
    for tile, shown in zip(state.cover.showing, state.view()["tiles"], strict=True):
        carried = complex(*before[tile]) / 100 * turn
        assert abs(complex(shown["x"], shown["y"]) - carried) <= 5.02


def test_l3_a_turn_jostles_the_tiles_a_little_and_by_chance():
    one, other, before = dealt(), dealt(), afloat(dealt())
    play(one, "roll 3", "turn", "jostle 1")
    play(other, "roll 3", "turn", "jostle 2")
    hops = [math.dist(before[tile], place) for tile, place in afloat(one).items()]
    assert max(hops) <= 500
    assert sum(hop > 0 for hop in hops) > 20
    assert afloat(one) != afloat(other)
    assert_is_sound(one)


def test_l4_the_ghost_in_the_window_is_called_once_the_disc_has_stopped():
    state = dealt()
    play(state, "roll 3", "turn")
    assert state.view()["target"] is None
    turned, called = presenter_of(state.game).timed(state.narrate(state.parse("jostle 0"), None))
    assert (turned["pictures"], turned["degrees"]) == (["lisa", "don", "luc"], 90)
    assert called["target"] == state.view()["target"] == "luc"


def test_l4_a_kind_that_has_run_out_is_still_played():
    state = searching(here("bob"))
    assert state.view()["target"] == "lisa"
    assert choices(state, 0) == ALL_LENSES


def test_l5_a_lens_shows_more_from_the_side_and_no_more_than_a_rim_beyond_that():
    state = searching(
        ("bob", 1, 0, 0), ("don", 11, 0, SIDE), here("luc", 0, EDGE), ("al", 12, 0, HIDDEN)
    )
    shown = {(tile["hole"] + 1, tile["sight"], tile["kind"]) for tile in state.view()["tiles"]}
    assert shown == {(1, "view", "bob"), (11, "side", "don"), (HOLE, "edge", None)}


def test_l5_all_search_at_once():
    state = searching(players=4)
    assert state.actors == (0, 1, 2, 3)
    assert state.view()["searching"] == [0, 1, 2, 3]


def test_l6_the_first_starfish_blocks_a_lens_and_any_free_lens_may_be_claimed():
    state = searching(here("lisa"))
    play(state, f"2: claim {HOLE}")
    assert choices(state, 0) == choices(state, 1) == ALL_LENSES - {f"claim {HOLE}"}


def test_l6_a_starfish_cannot_be_moved_or_taken_back():
    state = searching()
    assert presenter_of(state.game).is_final(state, state.parse("claim 3"))
    play(state, "1: claim 3")
    with pytest.raises(IllegalAction):
        play(state, "1: claim 4")


def test_l6_the_search_ends_when_all_are_down_and_two_players_claim_two_each():
    state = searching(players=2)
    play(state, "1: claim 1 with second")
    assert choices(state, 1) == ALL_LENSES - {"claim 1"}
    play(state, "1: claim 2", "0: claim 3")
    assert (state.view()["phase"], state.actors) == ("search", (0,))
    play(state, "0: claim 4 with second")
    assert state.view()["phase"] == "lift"
    assert [starfish["hole"] + 1 for starfish in state.view()["starfish"]] == [3, 4, 2, 1]


@pytest.mark.parametrize(("players", "order"), [(4, [1, 2, 3, 0]), (2, [1, 0, 1, 0])])
def test_l6_the_calm_search_goes_clockwise_from_the_roller(players, order):
    state = searching(players=players, first=1, search="turns")
    for seat in order:
        assert state.actors == (seat,)
        state.apply(state.legal_actions()[0])
    assert state.view()["phase"] == "lift"


def test_l7_there_is_no_countdown_unless_it_is_asked_for():
    state = searching()
    play(state, "0: claim 1", "1: claim 2")
    assert "time out" not in choices(state)
    assert state.deadline() is None


def test_l7_the_last_player_has_a_count_of_ten_or_misses_the_round():
    state = searching(countdown=True)
    play(state, "1: claim 1")
    assert state.deadline() is None
    assert "time out" not in choices(state, 0)
    play(state, "2: claim 2")
    assert state.deadline() == Deadline(0, state.parse("time out"), 10)
    assert state.view()["countdown"] == 0
    play(state, "time out")
    assert (state.actors, choices(state)) == ((1,), {"lift 1"})
    finish_round(state)
    play(state, *TURNING)
    assert state.actors == (0, 1, 2)


def test_l7_one_count_covers_both_starfish_and_one_that_is_down_still_fishes():
    state = searching(players=2, countdown=True)
    play(state, "1: claim 1", "1: claim 2 with second")
    count = state.deadline()
    play(state, "claim 3")
    assert state.deadline() == count
    play(state, "time out")
    assert (state.actors, choices(state)) == ((0,), {"lift 3"})
