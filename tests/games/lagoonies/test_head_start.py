"""L18."""

from collections import Counter

import pytest

from tests.games.lagoonies.positions import afloat, assert_is_sound, board_with, dealt, searching
from tests.playing import choices, play
from tidebox import IllegalAction
from tidebox.games import open_game


def test_each_step_puts_a_ghost_in_each_hiding_place_and_takes_it_from_the_sea():
    state = dealt(players=2, head_start=[3, 0])
    places = [place["ghosts"] for place in state.view()["places"]]
    assert [len(ghosts) for ghosts in places] == [3, 3, 0, 0]
    assert set(Counter(places[0] + places[1]).values()) == {1}
    assert len(afloat(state)) == 54
    assert_is_sound(state)


@pytest.mark.parametrize(("holds", "ghosts"), [(1, 0), (2, 1), (6, 3), (12, 7)])
def test_the_top_step_never_fills_a_hiding_place(holds, ghosts):
    board = board_with({"place_holds = 9": f"place_holds = {holds}"})
    state = open_game("lagoonies", board, {"players": 3, "head_start": [5, 0, 0]}).start()
    assert state.view()["caught"] == [ghosts, 0, 0]


def test_the_others_count_out_the_difference_before_they_search():
    state = searching(head_start=[3, 1, 0])
    assert state.view()["searching"] == [0]
    assert state.view()["counting"] == {"seats": [1, 2], "seconds": 6}
    with pytest.raises(IllegalAction):
        play(state, "1: claim 4")
    play(state, "1: time out")
    assert state.view()["counting"] == {"seats": [2], "seconds": 3}
    play(state, "2: time out")
    assert state.view()["searching"] == [0, 1, 2]
    assert state.deadline() is None


def test_the_count_stops_once_both_starfish_with_the_head_start_are_down():
    state = searching(players=2, head_start=[0, 2], countdown=True)
    play(state, "1: claim 1")
    assert choices(state, 0) == {"time out"}
    play(state, "1: claim 2 with second")
    assert "claim 3" in choices(state, 0)
    assert (state.deadline().seat, state.deadline().seconds) == (0, 10)


def test_equal_head_starts_need_no_count():
    assert searching(head_start=[2, 2, 2]).view()["searching"] == [0, 1, 2]


def test_in_the_calm_search_the_greater_head_start_places_first():
    state, order = searching(head_start=[0, 1, 4], search="turns"), []
    for hole in (1, 2, 3):
        order += state.actors
        play(state, f"claim {hole}")
    assert order == [2, 1, 0]
