"""J18."""

import pytest

import tidebox
from tests.games.piratjakten.positions import NAME, position
from tests.playing import play


@pytest.mark.parametrize(("step", "lifebuoys"), [(0, [0, 0]), (1, [1, 0]), (5, [3, 2])])
def test_the_lifebuoys_of_a_head_start_are_shared_between_the_planks(step, lifebuoys):
    assert tidebox.load(NAME, head_start=step).start().view()["lifebuoys"] == lifebuoys


@pytest.mark.parametrize(
    ("step", "pieces", "lifebuoys", "phase"),
    [
        (1, 2, (0, 1), "walk"),
        (1, 2, (0, 0), "lost"),
        (0, 2, (0, 1), "lost"),
        (1, 3, (0, 1), "roll"),
    ],
)
def test_the_last_two_walk_the_plank_instead_while_a_lifebuoy_is_left(
    step, pieces, lifebuoys, phase
):
    state = position(pieces=pieces, lifebuoys=lifebuoys, head_start=step)
    play(state, "roll 3")
    for action in state.legal_actions():
        landed = state.clone()
        landed.apply(action)
        if landed.view()["phase"] == "flip":
            break
    play(landed, "token pirate", "challenge cage")
    assert landed.view()["phase"] == phase
