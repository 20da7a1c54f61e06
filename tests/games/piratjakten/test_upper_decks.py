"""J1 to J6: setting up, moving, and finding the gear."""

from collections import Counter

import pytest

import tidebox
from tests.games.piratjakten.positions import NAME, ends, position, spaces
from tests.playing import choices, odds, play


def test_j1_the_ship_starts_with_27_tokens():
    view = tidebox.load(NAME).start().view()
    assert Counter(view["tokens"].values()) == {"silver": 17, "gold": 6}
    assert (view["gear"], view["locked"]) == ({"lantern": 0, "net": 0, "cuff": 0}, [True, True])


def test_j1_a_face_is_drawn_from_those_of_its_colour_that_remain():
    state = position("m1", "l2")
    play(state, "roll 1", "move 1 to c1")
    silver = {"lantern": 3, "net": 3, "lifebuoy": 3, "pirate": 5, "plank": 3}
    assert odds(state) == {f"token {face}": count / 17 for face, count in silver.items()}
    play(state, "token net", "roll 1", "move 2 to l3")
    assert odds(state) == {"token sledgehammer": 2 / 6, "token pirate": 3 / 6, "token plank": 1 / 6}
    play(state, "token pirate", "challenge happy", "roll 2", "move 1 to c3")
    assert odds(state)["token net"] == 2 / 16


def test_j2_one_player_has_six_pieces_in_the_boats_and_every_turn():
    state = tidebox.load(NAME).start()
    assert spaces(state) == ["stern-boat", "bow-boat"] * 3
    play(state, "roll 1", "move 1 to a1", "roll 1")
    assert state.actors == (0,)


def test_j2_the_pieces_are_shared_however_many_play():
    state = tidebox.load(NAME, players=6, pieces=2, first=5).start()
    play(state, "roll 1")
    assert (state.actors, choices(state)) == ((5,), {"move 1 to a1", "move 2 to b1"})
    play(state, "move 1 to a1", "roll 1")
    assert state.actors == (0,)
    assert ends(state, 1) == {"stern-boat", "a2"}


@pytest.mark.parametrize("pieces", [1, 7])
def test_j2_there_are_two_to_six_pieces(pieces):
    with pytest.raises(tidebox.OptionError, match=f"pieces cannot be {pieces}"):
        tidebox.load(NAME, pieces=pieces)


def test_j3_a_move_is_exact_in_any_direction_and_never_doubles_back():
    state = position("g5")
    play(state, "roll 2")
    assert ends(state) == {"g3", "g7"}


def test_j3_pieces_pass_each_other_and_share_spaces():
    state = position("g5", "g6", "g7")
    play(state, "roll 2", "move 1 to g7")
    assert spaces(state)[:3] == ["g7", "g6", "g7"]


def test_j3_a_team_passes_only_when_no_piece_can_move():
    state = position("g1", "g2", board=tidebox.load(NAME, board="tiny").board_source)
    play(state, "roll 2")
    assert choices(state) == {"pass"}
    play(state, "pass", "roll 1")
    assert choices(state) == {"move 1 to g2", "move 2 to g1"}


def test_j4_only_the_token_where_a_move_ends_is_turned():
    state = position("g3", showing={"g4": "pirate"})
    play(state, "roll 4", "move 1 to g7")
    view = state.view()
    assert (view["phase"], view["tokens"]["g6"]) == ("roll", "silver")


def test_j4_an_emptied_space_is_ordinary():
    state = position("g5", "g5")
    play(state, "roll 1", "move 1 to g4", "token lantern", "roll 1", "move 2 to g4")
    view = state.view()
    assert "g4" not in view["tokens"]
    assert (view["phase"], view["gear"]["lantern"]) == ("roll", 1)


@pytest.mark.parametrize("gear", ["lantern", "net"])
def test_j5_gear_goes_to_the_markings_and_a_spare_is_set_aside(gear):
    state = position("g5", "g5", gear={gear: 1})
    play(state, "roll 1", "move 1 to g4", f"token {gear}")
    assert state.view()["gear"][gear] == 2
    play(state, "roll 1", "move 2 to g6", f"token {gear}")
    assert state.view()["gear"][gear] == 2
    assert "g6" not in state.view()["tokens"]


def test_j5_gear_is_not_lost_with_the_piece_that_found_it():
    state = position("g5")
    play(state, "roll 1", "move 1 to g4", "token net")
    play(state, "roll 2", "move 1 to g6", "token plank", "walk bow")
    assert (spaces(state)[0], state.view()["gear"]["net"]) == (None, 1)


def test_j6_one_piece_can_fetch_both_cuffs_on_even_rolls_and_no_third():
    state = position("s1")
    for cuffs in (1, 2, 2):
        play(state, "roll 2", "move 1 to storeroom")
        assert state.view()["gear"]["cuff"] == cuffs
        play(state, "roll 2", "move 1 to s4")


@pytest.mark.parametrize(("cuff_roll", "cuffs"), [("even", 0), ("exact", 1)])
def test_j6_an_odd_roll_gets_a_cuff_only_by_the_house_rule(cuff_roll, cuffs):
    state = position("g2", cuff_roll=cuff_roll)
    play(state, "roll 3", "move 1 to storeroom")
    assert state.view()["gear"]["cuff"] == cuffs


def test_j6_walking_through_the_storeroom_takes_nothing():
    state = position("s1")
    play(state, "roll 4", "move 1 to s4")
    assert state.view()["gear"]["cuff"] == 0
