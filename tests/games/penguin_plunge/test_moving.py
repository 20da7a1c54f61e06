"""Taking turns and walking: P1, P3, P4, P5, P7, P10, P13 and P14."""

import pytest

import tidebox
from tests.games.penguin_plunge.positions import (
    DEALING,
    NAME,
    destinations,
    position,
    small_board,
    to_roll,
)
from tests.playing import choices, odds, play
from tidebox import Outcome

ACTION_DIE = {
    f"action {face}" for face in ("yellow", "red", "green", "purple", "release", "five more")
}
# The small board with a dead end: g - h.
DEAD_END = small_board({'"h", "a"]': '"h"]'})
SMALL_DEAL = {"east": ["blue 1", "pink 2"], "west": ["blue 2", "pink 1"]}


def test_p1_each_big_penguin_starts_on_the_igloo_of_its_colour():
    pals = tidebox.load(NAME, colours=["purple", "red"]).start().view()["pals"]
    assert [(pal["colour"], pal["space"]) for pal in pals] == [
        ("purple", "purple igloo"),
        ("red", "red igloo"),
    ]


def test_p1_the_players_choose_who_starts_and_play_goes_clockwise():
    state = tidebox.load(NAME, players=4, first=2).start()
    play(state, *DEALING)
    order = []
    for _ in range(5):
        order.append(to_roll(state))
        play(state, "roll action", "action release")
    assert order == ["green", "purple", "yellow", "red", "green"]


@pytest.mark.parametrize("players", [1, 5])
def test_p1_the_game_is_for_two_to_four(players):
    with pytest.raises(tidebox.OptionError, match="from 2 to 4"):
        tidebox.load(NAME, players=players)


def test_p3_a_turn_starts_with_a_die_of_one_to_five_and_the_action_picture():
    faces = ["1", "2", "3", "4", "5", "action"]
    assert odds(position()) == {f"roll {face}": pytest.approx(1 / 6) for face in faces}


def test_p3_a_number_allows_up_to_that_many_steps_in_either_direction():
    state = position("a8")
    play(state, "roll 3")
    assert destinations(state) == {"a5", "a6", "a7", "a9", "north", "b1"}


def test_p3_a_fork_may_be_taken_either_way():
    state = position("a1")
    play(state, "roll 2")
    assert destinations(state) == {"a2", "a3", "pond-a", "west", "d9", "bridge1"}


def test_p3_a_player_may_not_stay_put_nor_walk_there_and_back():
    state = position("north")
    play(state, "roll 2")
    assert choices(state) == {"move a8", "move a9", "move b1", "move b2"}


def test_p3_a_player_passes_only_when_there_is_no_move():
    # From the pond the only way is on to h, which is taken, and from which no path leads on.
    island = small_board(
        {
            '"h", "a"]': '"a"]',
            'entrance = "g", exit = "a"': 'entrance = "g", exit = "h"',
            'entrance = "c"': 'entrance = "h"',
        }
    )
    state = position("west", "h", board=island, deal=SMALL_DEAL)
    play(state, "roll 1")
    assert choices(state) == {"pass"}
    play(state, "pass")
    assert state.view()["pals"][0]["space"] == "west"
    assert to_roll(state) == "pink"


def test_p3_a_move_ends_the_turn():
    state = position("a8")
    play(state, "roll 3", "move a7")
    assert state.view()["pals"][0]["space"] == "a7"
    assert to_roll(state) == "green"


def test_p4_landing_on_a_big_penguin_jumps_on_to_the_next_free_space():
    state = position("a7", "a8")
    play(state, "roll 1")
    assert destinations(state) == {"a6", "a9"}


def test_p4_a_jump_clears_a_whole_row_of_big_penguins():
    state = position("a7", "a8", "a9", "north")
    play(state, "roll 1")
    assert destinations(state) == {"a6", "b1"}


def test_p4_the_jumper_chooses_at_a_fork():
    state = position("a1", "west")
    play(state, "roll 1")
    assert destinations(state) == {"a2", "d9", "bridge1"}


def test_p4_a_jump_never_goes_into_a_pond():
    state = position("a1", "a2")
    play(state, "roll 1")
    assert destinations(state) == {"west", "a3"}


def test_p4_a_jump_never_goes_into_an_igloo():
    state = position("a4", "a5", carried=[3])
    play(state, "roll 1")
    assert destinations(state) == {"a3", "a6"}


def test_p4_with_no_free_space_beyond_the_move_is_not_allowed():
    state = position("g", "h", board=DEAD_END, deal=SMALL_DEAL)
    play(state, "roll 1")
    assert destinations(state) == {"f", "west"}


def test_p4_passing_a_big_penguin_costs_the_step():
    state = position("a7", "a8")
    play(state, "roll 3")
    assert destinations(state) == {"yellow igloo", "a4", "a5", "a6", "a9", "north"}


def test_p5_the_picture_on_the_die_gives_the_action_die_and_no_move():
    state = position("a7")
    play(state, "roll action")
    assert odds(state) == dict.fromkeys(ACTION_DIE, pytest.approx(1 / 6))
    play(state, "action red", "tower red 1")
    assert state.view()["pals"][0]["space"] == "a7"
    assert to_roll(state) == "green"


def test_p5_ending_on_the_bridges_picture_gives_the_action_die():
    state = position("bridge1")
    play(state, "roll 4", "move bridge3")
    assert set(odds(state)) == ACTION_DIE


def test_p5_a_space_that_is_only_passed_does_nothing():
    state = position("bridge2", "a9", tower=["red 1"])
    play(state, "roll 2", "move bridge4", "roll 2", "move b1")
    assert to_roll(state) == "yellow"


def test_p5_the_space_where_a_jump_ends_acts():
    state = position("bridge1", "bridge2")
    play(state, "roll 1", "move bridge3")
    assert set(odds(state)) == ACTION_DIE


def test_p5_the_space_that_is_jumped_does_not_act():
    state = position("bridge2", "bridge3")
    play(state, "roll 1", "move bridge4")
    assert to_roll(state) == "green"


def test_p7_five_more_is_exactly_five_steps():
    state = position("north")
    play(state, "roll action", "action five more")
    assert destinations(state) == {"a5", "b5"}


def test_p7_a_pond_or_home_may_end_five_more_sooner():
    state = position("a3")
    play(state, "roll action", "action five more")
    assert destinations(state) == {"pond-a", "yellow igloo", "a8", "d8", "bridge2"}


def test_p7_five_more_jumps_like_any_move():
    state = position("north", "b5")
    play(state, "roll action", "action five more")
    assert destinations(state) == {"a5", "b6"}


def test_p7_five_more_has_every_effect_of_landing():
    state = position("a2")
    play(state, "roll action", "action five more", "move bridge3")
    assert set(odds(state)) == ACTION_DIE
    play(state, "action five more", "move a2", "roll action", "action release")
    play(state, "roll action", "action five more", "move pond-a")
    assert state.view()["pals"][0]["carried"] == 1


def test_p7_house_rule_five_more_may_be_up_to_five():
    state = position("north", five_more="up_to")
    play(state, "roll action", "action five more")
    assert destinations(state) == {f"a{n}" for n in range(5, 10)} | {f"b{n}" for n in range(1, 6)}


def test_p10_a_pond_is_one_step_past_its_entrance_which_counts_as_a_space():
    one, two = position("a3"), position("a3")
    play(one, "roll 1")
    play(two, "roll 2")
    assert "pond-a" not in destinations(one)
    assert "pond-a" in destinations(two)


def test_p10_a_pond_cannot_be_entered_from_its_exit():
    state = position("a8")
    play(state, "roll 5")
    assert "pond-a" not in destinations(state)


def test_p10_a_pond_needs_no_exact_roll_and_may_be_walked_past():
    state = position("a1")
    play(state, "roll 5")
    assert {"pond-a", "a2", "a3", "a6"} <= destinations(state)


def test_p10_a_move_cannot_go_on_through_a_pond():
    state = position("a2")
    play(state, "roll 3")
    assert destinations(state).isdisjoint({"a8", "a7", "a9"})


def test_p10_a_pond_may_be_used_as_a_mere_short_cut():
    state = position("a2", carried=[3])
    play(state, "roll 1", "move pond-a")
    assert state.view()["pals"][0]["space"] == "pond-a"
    assert to_roll(state) == "green"


def test_p10_a_pond_holds_any_number_of_big_penguins():
    state = position("a2", "pond-a", "pond-a", "pond-a")
    play(state, "roll 1", "move pond-a")
    assert {pal["space"] for pal in state.view()["pals"]} == {"pond-a"}


def test_p13_a_pond_is_left_by_its_exit_only_which_counts_as_a_space():
    state = position("pond-a")
    play(state, "roll 2")
    assert destinations(state) == {"a8", "a7", "a9"}


def test_p13_a_big_penguin_on_the_exit_is_jumped():
    state = position("pond-a", "a8")
    play(state, "roll 1")
    assert destinations(state) == {"a7", "a9"}


def test_p14_the_first_home_with_all_three_wins_at_once_with_no_exact_roll():
    state = position("a6", "c5", carried=[3, 3])
    play(state, "roll 5")
    assert not state.is_over
    play(state, "move yellow igloo")
    assert state.outcome == Outcome(winners=(0,), reason="home")


def test_p14_five_more_can_bring_the_winner_home():
    state = position("a6", "c5", carried=[3, 3], first=1)
    play(state, "roll action", "action five more", "move green igloo")
    assert state.outcome.winners == (1,)


def test_p14_collecting_the_third_is_not_yet_a_win():
    state = position("c2", carried=[2])
    play(state, "roll 1", "move pond-c")
    assert state.view()["pals"][0]["carried"] == 3
    assert to_roll(state) == "green"


def test_p14_coming_home_early_does_nothing():
    state = position("a5", carried=[2])
    play(state, "roll 1", "move yellow igloo")
    assert state.view()["pals"][0]["carried"] == 2
    assert to_roll(state) == "green"


def test_p14_an_igloo_admits_only_its_owner_even_when_that_colour_is_not_playing():
    state = position("b5", carried=[3])
    play(state, "roll 1")
    assert destinations(state) == {"b4", "b6"}


def test_p14_the_ice_never_melts():
    state = position()
    play(state, *["roll action", "action release"] * 2000)
    assert to_roll(state) == "yellow"
