"""Dealing, collecting, the tower and the plunge: P2, P6, P8, P9, P11 and P12."""

from collections import Counter

import pytest

import tidebox
from tests.games.penguin_plunge.positions import (
    DEAL,
    DEALING,
    NAME,
    names,
    position,
    small_board,
    to_roll,
    where,
)
from tests.playing import choices, odds, play
from tidebox.games import open_game


def every_deal(state, chance=1.0):
    if state.view()["phase"] != "deal":
        yield state, chance
        return
    for action, share in state.chance_outcomes():
        after = state.clone()
        after.apply(action)
        yield from every_deal(after, chance * share)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_p2_all_twelve_are_dealt_in_the_open_however_many_play(players):
    state = tidebox.load(NAME, players=players).start()
    play(state, *DEALING)
    for seat in (None, *range(players)):
        assert [names(pond) for pond in state.view(seat)["ponds"]] == [*map(set, DEAL.values())]
    assert to_roll(state) == "yellow"


def test_p2_the_deal_never_puts_a_colour_twice_in_a_pond():
    state = tidebox.load(NAME).start()
    play(state, "deal yellow 1 in pond-a")
    assert set(odds(state)) == {f"deal yellow 2 in pond-{letter}" for letter in "bcd"}


def test_p2_each_of_the_31104_valid_layouts_is_equally_likely():
    layouts = set()
    for state, chance in every_deal(tidebox.load(NAME).start()):
        ponds = state.view()["ponds"]
        assert [len({penguin["colour"] for penguin in pond}) for pond in ponds] == [3, 3, 3, 3]
        assert chance * 31_104 == pytest.approx(1)
        layouts.add(state.snapshot())
    assert len(layouts) == 31_104


def test_p2_the_deal_is_even_on_a_board_with_room_to_spare():
    third = '\nmoat = { x = 0, y = 600, entrance = "h", exit = "f" }'
    board = small_board({"[ponds]": "[ponds]" + third})
    chances = Counter(round(c, 12) for _, c in every_deal(open_game(NAME, board, {}).start()))
    # Each colour's two penguins go to two of three ponds, in 6 ways.
    assert chances == {round(1 / 36, 12): 36}


def test_p6_a_colour_sends_one_such_penguin_from_any_pond_to_the_tower():
    state = position()
    play(state, "roll action", "action green")
    assert state.actors == (0,)
    assert choices(state) == {"tower green 1", "tower green 2", "tower green 3"}
    play(state, "tower green 2")
    assert names(state.view()["tower"]) == {"green 2"}
    assert where(state, "green 2") == "tower"
    assert to_roll(state) == "green"


def test_p6_a_player_must_send_even_their_own_last_penguin():
    state = position(carried=[2])
    play(state, "roll action", "action yellow")
    assert choices(state) == {"tower yellow 3"}


def test_p6_a_colour_that_nobody_plays_goes_to_the_tower_too():
    state = position(tower=["purple 1"])
    play(state, "roll action", "action purple")
    assert choices(state) == {"tower purple 2", "tower purple 3"}


def test_p6_with_none_of_that_colour_in_a_pond_nothing_happens():
    state = position(tower=["red 1", "red 2", "red 3"])
    before = state.view()
    play(state, "roll action", "action red")
    assert state.view() == before | {"turn": 1}


@pytest.mark.parametrize(
    ("start", "actions"),
    [
        ("a7", ["roll action", "action release"]),
        ("a9", ["roll 4", "move north"]),
        ("c9", ["roll 1", "move south"]),
        ("a5", ["roll action", "action five more", "move north"]),
    ],
)
def test_p8_a_release_empties_the_whole_tower_into_the_lake(start, actions):
    state = position(start, tower=["red 1", "green 1"])
    play(state, *actions)
    assert choices(state) == {"pull"}
    play(state, "pull")
    assert state.view()["tower"] == []
    assert names(state.view()["lake"]) == {"red 1", "green 1"}


def test_p8_the_player_who_released_them_places_every_one_in_any_order():
    state = position(tower=["red 1", "red 2"], first=1)
    play(state, "roll action", "action release", "1: pull", "1: place red 2 in pond-b")
    assert choices(state, 1) == {"place red 1 in pond-a"}
    play(state, "1: place red 1 in pond-a")
    assert (where(state, "red 1"), where(state, "red 2")) == ("pond-a", "pond-b")
    assert to_roll(state) == "yellow"


@pytest.mark.parametrize("actions", [["roll action", "action release"], ["roll 1", "move north"]])
def test_p8_an_empty_tower_does_nothing(actions):
    state = position("a9")
    play(state, *actions)
    assert to_roll(state) == "green"


def released(*penguins, **setting):
    state = position(tower=penguins, **setting)
    play(state, "roll action", "action release", "pull")
    return state


def test_p9_a_pond_never_holds_more_than_three():
    # Pond-b has no yellow, but it is full.
    assert choices(released("yellow 1")) == {"place yellow 1 in pond-a"}


def test_p9_a_pond_never_holds_two_of_a_colour():
    # Green 1 has left room in pond-c, but yellow 3 is there.
    assert choices(released("yellow 1", carried=[0, 1])) == {"place yellow 1 in pond-a"}


def test_p9_a_penguin_may_go_to_any_pond_with_room():
    state = released("yellow 1", carried=[0, 2])
    assert choices(state) == {"place yellow 1 in pond-a", "place yellow 1 in pond-b"}


def test_p9_a_place_is_not_offered_if_it_would_leave_another_penguin_nowhere_to_go():
    # Yellow 1 would fit in pond-b, but that is the only pond for red 1.
    state = released("yellow 1", "red 1")
    assert choices(state) == {"place yellow 1 in pond-a", "place red 1 in pond-b"}


def test_p11_entering_a_pond_collects_the_next_penguin_and_nothing_else():
    state = position("a2")
    play(state, "roll 5", "move pond-a")
    assert where(state, "yellow 1") == "cap"
    assert names(state.view()["ponds"][0]) == {"red 2", "green 3"}
    assert to_roll(state) == "green"


@pytest.mark.parametrize(("carried", "place"), [(0, "pond-d"), (1, "cap")])
def test_p11_number_two_waits_until_number_one_is_on_the_cap(carried, place):
    state = position("d8", carried=[carried])
    play(state, "roll 1", "move pond-d")
    assert where(state, "yellow 2") == place
    assert where(state, "purple 1") == "pond-d"
    assert to_roll(state) == "green"


def test_p11_a_penguin_in_the_tower_cannot_be_collected():
    state = position("a2", tower=["yellow 1"])
    play(state, "roll 1", "move pond-a")
    assert where(state, "yellow 1") == "tower"


def test_p11_a_penguin_placed_in_the_pond_where_its_player_stands_needs_a_new_entry():
    state = position("pond-a", tower=["yellow 1"])
    play(state, "roll action", "action release", "pull", "place yellow 1 in pond-a")
    play(state, "roll 1", "move c5", "roll 1", "move a8")
    assert where(state, "yellow 1") == "pond-a"


def test_p11_house_rule_a_penguin_placed_beside_its_player_is_collected_whoever_placed_it():
    state = position("pond-a", "pond-c", tower=["yellow 1", "green 1"], collect_in_place=True)
    play(state, "roll action", "action release", "pull")
    play(state, "place yellow 1 in pond-a", "place green 1 in pond-c")
    assert [pal["carried"] for pal in state.view()["pals"]] == [1, 1]
    assert to_roll(state) == "green"


def test_p11_house_rule_still_keeps_the_order_and_waits_for_the_last_placement():
    state = position("pond-a", tower=["yellow 1", "yellow 2"], collect_in_place=True)
    play(state, "roll action", "action release", "pull")
    wrong_way_round = state.clone()
    play(wrong_way_round, "place yellow 2 in pond-a", "place yellow 1 in pond-d")
    assert wrong_way_round.view()["pals"][0]["carried"] == 0
    play(state, "place yellow 1 in pond-a")
    assert where(state, "yellow 1") == "pond-a"
    play(state, "place yellow 2 in pond-d")
    assert where(state, "yellow 1") == "cap"


def test_p12_a_penguin_on_a_cap_can_never_go_to_the_tower():
    state = position("a2")
    play(state, "roll 1", "move pond-a", "roll action", "action yellow")
    assert choices(state) == {"tower yellow 2", "tower yellow 3"}
