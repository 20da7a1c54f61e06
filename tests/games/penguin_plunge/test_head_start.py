"""P15."""

import pytest

from tests.games.penguin_plunge.positions import destinations, position
from tests.playing import odds, play


def after(*actions, standing="b5", **setting):
    state = position(standing, "d5", **setting)
    play(state, *actions)
    return destinations(state)


@pytest.mark.parametrize(
    ("fish", "carried", "as_roll"),
    [(1, 0, 3), (2, 0, 5), (2, 1, 3), (2, 2, 1), (1, 3, 1), (5, 3, 5)],
)
def test_each_fish_that_no_penguin_has_eaten_adds_two_steps(fish, carried, as_roll):
    helped = after("roll 1", carried=[carried], head_start=[fish, 0])
    assert helped == after(f"roll {as_roll}", carried=[carried])


def test_fish_help_neither_a_rival_nor_five_more_and_load_no_die():
    assert after("roll 2", head_start=[0, 5]) == after("roll 2")
    five_more = ("roll action", "action five more")
    assert after(*five_more, head_start=[5, 0]) == after(*five_more)
    assert odds(position(head_start=[5, 0])) == odds(position())
