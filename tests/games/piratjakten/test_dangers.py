"""J7 to J12, and J17: pirates, planks, lifebuoys, the cage and defeat."""

import pytest

from tests.games.piratjakten.positions import ALL_GEAR, NAME, ends, position, spaces
from tests.playing import choices, odds, play
from tidebox import Outcome
from tidebox.games import find_game

PIRATE = {"g4": "pirate"}
PLANK = {"g4": "plank"}
ONTO_IT = ("roll 1", "move 1 to g4")


def test_j7_a_pirate_costs_a_challenge_roll_and_stays_for_the_next_piece():
    state = position("g5", "g5")
    play(state, *ONTO_IT, "token pirate")
    assert odds(state) == dict.fromkeys(
        ["challenge plank", "challenge cage", "challenge happy"], 1 / 3
    )
    play(state, "challenge happy")
    assert (spaces(state)[0], state.view()["tokens"]["g4"]) == ("g4", "pirate")
    play(state, "roll 1", "move 2 to g4", "challenge cage")
    assert spaces(state)[:2] == ["g4", "cage"]


def test_j8_the_team_chooses_the_plank():
    state = position("g5", showing=PIRATE, lifebuoys=(1, 0))
    play(state, *ONTO_IT, "challenge plank")
    assert choices(state) == {"walk stern", "walk bow"}


@pytest.mark.parametrize(
    ("lifebuoys", "picked"),
    [((0, 1), "walk bow"), ((2, 0), "walk stern"), ((0, 0), None), ((1, 1), None)],
)
def test_j8_a_table_picks_the_only_plank_with_a_lifebuoy(lifebuoys, picked):
    state = position("g5", showing=PLANK, lifebuoys=lifebuoys)
    play(state, *ONTO_IT)
    foregone = find_game(NAME).presenter(state.game).foregone(state)
    assert (foregone and state.describe(foregone)) == picked


@pytest.mark.parametrize(("stay", "left"), [(True, "plank"), (False, None)])
def test_j8_a_plank_token_stays_unless_the_house_rule_removes_it(stay, left):
    state = position("g5", plank_tokens_stay=stay)
    play(state, *ONTO_IT, "token plank", "walk bow")
    assert state.view()["tokens"].get("g4") == left


def test_j8_that_house_rule_never_removes_a_pirate():
    state = position("g5", showing=PIRATE, plank_tokens_stay=False)
    play(state, *ONTO_IT, "challenge plank", "walk bow")
    assert state.view()["tokens"]["g4"] == "pirate"


def test_j9_a_lifebuoy_is_used_up_and_returns_the_piece_to_a_boat():
    state = position("g5", showing=PLANK, lifebuoys=(1, 2))
    play(state, *ONTO_IT, "walk bow")
    assert (spaces(state)[0], state.view()["lifebuoys"]) == ("bow-boat", [1, 1])


def test_j9_with_no_lifebuoy_under_that_plank_the_piece_is_out():
    state = position("g5", showing=PLANK, lifebuoys=(1, 0))
    play(state, *ONTO_IT, "walk bow", "roll 1")
    assert state.view()["pieces"][0] == {"space": None, "status": "ashore", "below": False}
    assert (ends(state), state.view()["lifebuoys"]) == (set(), [1, 0])


def test_j10_the_team_chooses_where_a_lifebuoy_goes_and_they_stack():
    state = position("g5", lifebuoys=(1, 0))
    play(state, *ONTO_IT, "token lifebuoy")
    assert choices(state) == {"lifebuoy under stern", "lifebuoy under bow"}
    play(state, "lifebuoy under stern")
    assert state.view()["lifebuoys"] == [2, 0]
    assert "g4" not in state.view()["tokens"]


def test_j11_a_move_that_ends_on_the_cage_imprisons_the_piece():
    state = position("cage-left")
    play(state, "roll 1", "move 1 to cage", "roll 1")
    assert (state.view()["pieces"][0]["status"], ends(state)) == ("caged", set())


def test_j11_no_move_passes_through_the_cage():
    state = position("cage-left")
    play(state, "roll 2")
    assert ends(state) == {"m3", "g3"}


def test_j12_anyones_six_frees_every_prisoner_to_either_side_and_is_used_up():
    state = position("cage", "cage", players=3, first=2)
    play(state, "roll 6")
    assert choices(state) == {"free to cage-left", "free to cage-right"}
    play(state, "free to cage-right")
    assert spaces(state)[:2] == ["cage-right", "cage-right"]
    assert (state.view()["phase"], state.view()["turn"]) == ("roll", 0)


def test_j12_by_a_house_rule_a_six_frees_only_one():
    state = position("cage", "cage", six_frees="one")
    play(state, "roll 6", "free to cage-left")
    assert spaces(state)[:2] == ["cage-left", "cage"]


def test_j12_by_a_house_rule_the_six_is_then_walked_by_any_piece():
    state = position("cage", six_also_moves=True, players=2)
    play(state, "roll 6", "free to cage-left")
    assert state.actors == (0,)
    assert "r3" in ends(state, 1)
    assert ends(state, 2) == {"c4", "m5", "g8"}


def test_j12_with_nobody_caged_a_six_is_a_move():
    state = position()
    play(state, "roll 6")
    assert ends(state) == {"c3", "m4", "g2"}


@pytest.mark.parametrize("mishap", [("challenge cage",), ("challenge plank", "walk bow")])
def test_j17_the_team_loses_at_once_when_only_one_piece_is_free(mishap):
    three_free = position("g5", "cage", "ashore", "ashore", showing=PIRATE)
    play(three_free, *ONTO_IT, *mishap)
    assert (three_free.outcome, three_free.view()["lives"]) == (None, 1)
    two_free = position("g5", "cage", "ashore", "ashore", "cage", showing=PIRATE)
    play(two_free, *ONTO_IT, *mishap)
    assert (two_free.outcome, two_free.view()["lives"]) == (Outcome((), "outnumbered"), 0)


def test_j17_a_rescue_comes_before_the_count():
    state = position("g5", showing=PLANK, lifebuoys=(1, 0), pieces=2)
    play(state, *ONTO_IT, "walk stern")
    assert not state.is_over


def test_j17_a_piece_in_the_chamber_counts_as_free():
    state = position("g5", "chamber", showing=PLANK, gear=ALL_GEAR, unlocked=[0], pieces=3)
    play(state, *ONTO_IT, "walk stern")
    assert not state.is_over
