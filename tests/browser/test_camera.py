"""On a phone the camera glides, as one picture, and never jumps."""

import pytest

from tests.browser.hand import Hand
from tests.browser.screens import centre, scenes_of

# Each glide stands still from its first moment, until the test winds it on.
HOLD_GLIDES = """() => {
    const scene = document.querySelector(".scene");
    scene.animate = (...how) => {
        window.glide = Element.prototype.animate.apply(scene, how);
        glide.pause();
        return glide;
    };
}"""


def test_a_glide_that_is_turned_round_halfway_never_jumps_and_can_be_tapped(screens):
    screen = screens("phone")
    page = screen.page
    screen.sit(scenes_of("penguin-plunge").scene("move"))
    target, zoom = screen.choices.first, page.locator(".stage > button")
    target.wait_for()
    screen.hold_still()
    page.evaluate(HOLD_GLIDES)
    close, hand = centre(target), Hand(page)

    def set_off():
        page.evaluate("window.glide = null")
        hand.tap(*centre(zoom))
        page.wait_for_function("() => glide !== null")

    set_off()
    assert centre(target) == pytest.approx(close, abs=1)
    page.evaluate("glide.currentTime = 300")
    halfway = centre(target)
    assert halfway != pytest.approx(close, abs=10)

    set_off()
    assert centre(target) == pytest.approx(halfway, abs=1)
    page.evaluate("glide.currentTime = 550")
    assert centre(target) == pytest.approx(close, abs=1)

    page.evaluate("glide.currentTime = 100")
    page.mouse.move(*centre(target))
    page.mouse.down()
    page.locator(f'[data-pressed][data-choice="{target.get_attribute("data-choice")}"]').wait_for()
