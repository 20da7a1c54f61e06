"""The race stands still whenever its players cannot see it, and then shows them nothing."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.lagoonies.board import said
from tests.browser.lagoonies.scenes import scene
from tests.browser.screens import on_both_transports, set_hidden
from tests.line import Line

# Whichever transport brings a message, the page parses it.
NOTE_WAITING = """const parse = JSON.parse;
JSON.parse = (text, ...rest) => {
    window.toldToWait ||= String(text).includes('"waiting":true');
    return parse(text, ...rest);
};"""


def count(screen):
    return screen.page.locator("[data-countdown]")


def assert_stands_still(screen):
    """Gives the number at which it stands."""
    screen.page.wait_for_timeout(300)
    before = count(screen).text_content()
    screen.page.wait_for_timeout(1500)
    assert count(screen).text_content() == before
    return int(before)


@on_both_transports
def test_the_race_waits_for_a_hidden_tab(screen):
    screen.page.add_init_script(NOTE_WAITING)
    screen.sit(scene("countdown"))
    count(screen).wait_for()
    screen.page.evaluate("toldToWait = false")
    set_hidden(screen, True)
    screen.page.wait_for_function("() => toldToWait")
    stood = assert_stands_still(screen)
    set_hidden(screen, False)
    expect(count(screen)).not_to_have_text(str(stood))


def test_a_pause_leaves_no_tile_to_be_read_even_after_a_reload(screen):
    screen.sit(scene("race"))
    tiles = screen.page.locator("[data-tile]:visible")
    tiles.first.wait_for()
    screen.button("Pause").click()
    expect(tiles).to_have_count(0)
    screen.page.reload()
    screen.page.get_by_role("dialog").wait_for()
    screen.page.locator("[data-hole]").first.wait_for(state="attached")
    expect(tiles).to_have_count(0)
    screen.page.keyboard.press("Escape")
    tiles.first.wait_for()


def test_the_count_stands_still_in_an_outage_and_goes_on_after_it(screens, server):
    with ExitStack() as stack:
        line = stack.enter_context(Line(server))
        screen = screens(on=line, reduced_motion="reduce")
        stack.callback(screen.page.close)
        screen.sit(scene("countdown"))
        count(screen).wait_for()
        line.swallowing = True
        alert = screen.page.get_by_role("alert")
        alert.wait_for()
        stood = assert_stands_still(screen)
        assert stood > 1
        tiles = screen.page.locator("[data-tile]:visible")
        assert tiles.count() == 0
        line.swallowing = False
        tiles.first.wait_for()
        expect(alert).to_have_count(0)
        expect(said(screen)).not_to_contain_text("Time is up")
        expect(count(screen)).to_have_text(re.compile(f"^(?!{stood}$)"))
