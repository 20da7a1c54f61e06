"""J13 to J16: the hatches, the padlocks and the treasure."""

import pytest

from tests.games.piratjakten.positions import ALL_GEAR, ends, position, ship, spaces
from tests.playing import choices, play
from tidebox import Outcome


@pytest.mark.parametrize("missing", ALL_GEAR)
def test_j13_the_hatches_are_shut_while_any_gear_is_missing(missing):
    state = position("stern-hatch", gear=ALL_GEAR | {missing: 1})
    play(state, "roll 1")
    assert ends(state) == {"s1"}


@pytest.mark.parametrize(
    ("last", "turn"),
    [("cuff", ["roll 2", "move 1 to storeroom"]), ("net", ["roll 1", "move 1 to s2", "token net"])],
)
def test_j13_the_last_piece_of_gear_opens_them(last, turn):
    state = position("s1", "bow-hatch", gear=ALL_GEAR | {last: 1})
    play(state, *turn, "roll 1")
    assert ends(state, 2) == {"s4", "l9"}


def test_j13_a_move_goes_on_through_a_hatch_and_the_piece_turns_pirate():
    state = position("s1", gear=ALL_GEAR)
    play(state, "roll 3", "move 1 to l2")
    assert state.view()["pieces"][0] == {"space": "l2", "status": "free", "below": True}


def test_j13_no_piece_walks_back_up():
    state = position("l1", gear=ALL_GEAR)
    play(state, "roll 1")
    assert ends(state) == {"l2"}


@pytest.mark.parametrize("mishap", [("challenge cage",), ("challenge plank", "walk stern")])
def test_j13_a_piece_that_is_caged_or_rescued_turns_back(mishap):
    state = position("l2", gear=ALL_GEAR, lifebuoys=(1, 0))
    play(state, "roll 1", "move 1 to l3", "token pirate", *mishap)
    assert state.view()["pieces"][0]["below"] is False


def test_j14_each_sledgehammer_breaks_one_padlock_and_a_spare_does_nothing():
    three = ship({"sledgehammer = 2, pirate = 3": "sledgehammer = 3, pirate = 2"})
    state = position("l2", gear=ALL_GEAR, board=three)
    play(state, "roll 1", "move 1 to l3", "token sledgehammer")
    assert choices(state) == {"unlock stern-door", "unlock bow-door"}
    play(state, "unlock bow-door")
    assert state.view()["locked"] == [True, False]
    play(state, "roll 1", "move 1 to l4", "token sledgehammer")
    assert choices(state) == {"unlock stern-door"}
    play(state, "unlock stern-door", "roll 2", "move 1 to l6", "token sledgehammer")
    assert state.view()["phase"] == "roll"
    assert not {"l3", "l4", "l6"} & set(state.view()["tokens"])


@pytest.mark.parametrize("pips", range(1, 7))
def test_j15_any_roll_enters_by_an_open_door_and_none_by_a_locked_one(pips):
    state = position("stern-door", "bow-door", gear=ALL_GEAR, unlocked=[0])
    play(state, f"roll {pips}")
    assert "chamber" in ends(state, 1)
    assert "chamber" not in ends(state, 2)


def test_j15_the_roll_must_reach_the_chamber_and_nobody_walks_through_it():
    state = position("l1", "stern-door", gear=ALL_GEAR, unlocked=[0, 1])
    play(state, "roll 3")
    assert ends(state, 1) == {"l4", "stern-door"}
    assert ends(state, 2) == {"chamber", "l1", "l3"}


def test_j15_a_piece_in_the_chamber_moves_no_more():
    state = position("stern-door", gear=ALL_GEAR, unlocked=[0])
    play(state, "roll 4", "move 1 to chamber", "roll 1")
    assert (spaces(state)[0], ends(state), state.is_over) == ("chamber", set(), False)


def test_j16_the_second_piece_in_the_chamber_wins_for_everyone():
    state = position("chamber", "stern-door", gear=ALL_GEAR, unlocked=[0], players=3)
    play(state, "roll 5", "move 2 to chamber")
    assert state.outcome == Outcome((0, 1, 2), "treasure")
