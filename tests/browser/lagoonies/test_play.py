"""Whole games, and boards of other sizes."""

import re

from playwright.sync_api import expect

from tests.browser.lagoonies.board import said
from tests.browser.screens import centre
from tidebox.engine.record import parse_record
from tidebox.games import open_game


def like_a_child(screen):
    """Claims a lens that shows the ghost in the window, takes what matches, and then stops."""

    def choose(offered):
        labels = screen.choices.evaluate_all(
            "all => Object.fromEntries(all.map(one => [one.dataset.choice, one.ariaLabel]))"
        )
        sought = screen.page.locator("[data-sought]").evaluate_all("all => all[0]?.textContent")
        good = [choice for choice in offered if sought and sought in labels[choice]]
        return min(good, default="stop" if "stop" in offered else min(offered))

    return choose


def test_a_child_plays_a_bot_from_the_home_screen_to_the_end(screens):
    screen = screens(reduced_motion="reduce")
    page = screen.page
    screen.go()
    page.locator('[data-game="lagoonies"]').click()
    screen.button("Calm: one after another").click()
    screen.button("For grown-ups").click()
    page.get_by_label("No waiting").check()
    screen.button("Close").click()
    page.locator("[data-start]").click()

    assert screen.play_to_the_end(like_a_child(screen)) > 20

    with page.expect_download() as download:
        page.get_by_role("link", name="Save the record of this game").click()
    state = parse_record(download.value.path().read_text("utf-8"), open_game).state
    view = state.view()
    for seat in state.outcome.winners:
        colours = [place["colour"].title() for place in view["places"] if place["seat"] == seat]
        expect(screen.outcome).to_contain_text("-".join(colours))
    expect(page.locator("[data-caught]")).to_have_count(sum(view["caught"]))
    assert view["caught"][0] > 0


def test_the_roll_and_the_turn_bring_a_ghost_into_the_window(screens):
    screen = screens("phone")
    screen.go()
    screen.page.locator('[data-game="lagoonies"]').tap()
    screen.page.locator("[data-start]").tap()
    screen.choice("roll").tap()
    screen.choice("turn").wait_for()
    screen.page.touchscreen.tap(*centre(screen.page.locator('[data-target="figure"]')))

    name = screen.page.locator("[data-sought]").text_content()
    expect(said(screen)).to_contain_text(
        re.compile(rf"rolls (\d)\..*turns by \1 picture.*Find {name}")
    )
