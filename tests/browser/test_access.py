"""The one interface serves the keyboard, screen readers, and eyes that see no colour."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import scenes_of
from tests.browser.speech import Speech
from tidebox.games import PACKAGES

BLOCK_AUDIO = 'window.AudioContext = function () { throw new DOMException("", "SecurityError"); };'


def tab_to(screen, control):
    for _ in range(60):
        if control.evaluate("one => one === document.activeElement"):
            return
        screen.page.keyboard.press("Tab")
    raise AssertionError("The keyboard never reaches it.")


def play_by_keyboard(screen):
    """Follows each hint, and otherwise takes the choice that has the focus. Counts the choices."""
    page, hint = screen.page, screen.button("Give me a hint")
    focused = page.locator("[data-choice]:focus, .target:focus")
    screen.choices.first.wait_for()
    tab_to(screen, screen.choices.first)
    for count in range(3000):
        focused.or_(screen.outcome).first.wait_for()
        if screen.outcome.count():
            return count
        if hint.is_enabled():
            tab_to(screen, hint)
            page.keyboard.press("Enter")
            focused.wait_for()
        page.keyboard.press("Enter")
    raise AssertionError("The game does not end.")


@pytest.mark.parametrize("game", PACKAGES)
def test_a_game_is_finished_by_keyboard_with_audio_blocked_and_speech_that_never_ends(
    screens, game
):
    screen = screens("laptop")
    screen.page.add_init_script(BLOCK_AUDIO)
    speech = Speech(screen.page, ends=False)
    scenes = scenes_of(game)
    screen.sit(scenes.scene(scenes.ENDGAME))

    assert play_by_keyboard(screen) > 0

    expect(screen.outcome).to_be_focused()
    assert screen.page.get_by_role("log").locator("p").count() > 0
    assert speech.texts


def test_a_game_is_set_up_by_keyboard_and_the_focus_is_never_dropped(screens):
    screen = screens("laptop")
    page = screen.page
    screen.go()
    for control in ('[data-game="penguin-plunge"]', "[data-start]"):
        tab_to(screen, page.locator(control))
        page.keyboard.press("Enter")
    ring = page.locator(".target:focus")
    while not ring.count():
        page.locator("[data-choice]:focus").wait_for()
        if not ring.count():
            page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".table")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("Yellow rolls")


@pytest.mark.parametrize("game", PACKAGES)
def test_the_players_differ_in_shape_and_not_only_in_colour(screen, game):
    screen.go(f"new/{game}")
    figures = screen.page.locator(".sitter .vignette")
    figures.first.wait_for()
    outlines = figures.evaluate_all("""all => all.map((figure) =>
        [...figure.querySelectorAll("*")].map((part) =>
            ["d", "points", "r", "rx", "width"].map((name) => part.getAttribute(name))).join())""")
    assert len(set(outlines)) == len(outlines) > 1


def test_less_movement_can_be_chosen_in_the_page(screen):
    screen.go()
    screen.button("For grown-ups").click()
    assert screen.page.evaluate("document.getAnimations().length") > 0
    screen.page.get_by_label("Less movement").check()
    assert screen.page.evaluate("document.getAnimations().length") == 0
