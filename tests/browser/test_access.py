"""The one interface serves the keyboard, screen readers, and eyes that see no colour."""

import pytest
from playwright.sync_api import expect

import tidebox
from tests.browser.keyboard import play_by_keyboard, tab_to, traffic
from tests.browser.penguin_plunge.scenes import opening
from tests.browser.screens import scenes_of
from tests.browser.speech import Speech
from tidebox.games import PACKAGES

BLOCK_AUDIO = 'window.AudioContext = function () { throw new DOMException("", "SecurityError"); };'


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


def test_a_whole_game_is_played_by_keyboard_with_every_event_in_the_live_region(screens):
    screen = screens("laptop", reduced_motion="reduce")
    received = traffic(screen, "framereceived")
    screen.sit(tidebox.Record(tidebox.load("penguin-plunge", board="tiny")), ["person", "bot"])
    screen.choice("roll").wait_for()
    screen.page.get_by_role("log").evaluate("""(log) => {
        window.lines = 0;
        new MutationObserver((changes) => {
            for (const { addedNodes } of changes) lines += addedNodes.length;
        }).observe(log, { childList: true });
    }""")
    received.clear()

    assert play_by_keyboard(screen) > 1

    events = sum(len(message.get("events", [])) for message in received)
    assert screen.page.evaluate("lines") == events > 1


def test_a_game_is_set_up_by_keyboard(screens):
    screen = screens("laptop")
    screen.go()
    for control in ('[data-game="penguin-plunge"]', "[data-start]"):
        tab_to(screen, screen.page.locator(control))
        screen.page.keyboard.press("Enter")
    expect(screen.choice("roll")).to_be_focused()


def test_the_focus_rests_on_the_table_between_questions(screens):
    screen = screens("laptop")
    screen.sit(opening("roll 3"), speed="normal")
    tab_to(screen, screen.choice("move a7"))
    screen.page.evaluate("""() => {
        window.visited = [];
        addEventListener("focusin", ({ target }) => visited.push(target.className));
    }""")
    screen.page.keyboard.press("Enter")
    expect(screen.choice("roll")).to_be_focused()
    assert screen.page.evaluate("visited") == ["table", "main-button"]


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
