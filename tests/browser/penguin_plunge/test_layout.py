import pytest

from tests.browser.penguin_plunge.scenes import SCENES, scene
from tests.browser.screens import SIZES


@pytest.mark.parametrize("size", SIZES)
def test_every_control_is_in_reach_in_every_phase(screens, size):
    screen = screens(size, reduced_motion="reduce")
    for name in SCENES:
        screen.sit(scene(name), ["person"] * 4)
        screen.choices.or_(screen.outcome).first.wait_for()
        hidden = screen.out_of_reach()
        screen.photograph(f"penguin-plunge/{size}-{name}")
        assert hidden == [], name
