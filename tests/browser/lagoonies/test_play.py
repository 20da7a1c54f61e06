"""Whole games, and boards of other sizes."""

import itertools
import math
import re

import pytest
from playwright.sync_api import expect

import tidebox
from tests.browser.hand import Hand
from tests.browser.lagoonies.board import said
from tests.browser.screens import centre, played_until
from tidebox.engine.record import parse_record
from tidebox.games import open_game
from tidebox.library import board_source


def like_a_child(screen):
    """Claims a lens that shows the ghost in the window, takes what matches, and then stops."""

    sought = None

    def choose(offered):
        labels = screen.choices.evaluate_all(
            "all => Object.fromEntries(all.map(one => [one.dataset.choice, one.ariaLabel]))"
        )
        nonlocal sought
        sought = next(iter(screen.page.locator("[data-sought]").all_text_contents()), sought)
        good = [choice for choice in offered if sought and sought in (labels[choice] or "")]
        return min(good, default="stop" if "stop" in offered else min(offered))

    return choose


def test_a_child_plays_two_bots_from_the_home_screen_to_the_end(screen):
    page = screen.page
    screen.go()
    page.locator('[data-game="lagoonies"]').click()
    screen.add_player("Blue", "Easy")
    screen.button("Calm: one after another").click()
    screen.button("For grown-ups").click()
    page.get_by_label("No waiting").check()
    screen.button("Close").click()
    page.locator("[data-start]").click()

    assert screen.play_to_the_end(like_a_child(screen)) > 8

    with page.expect_download() as download:
        page.get_by_role("button", name="Save the record of this game").click()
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
    hand = Hand(screen.page)
    hand.tap(*centre(screen.page.locator("[data-start]")))
    hand.tap(*centre(screen.choice("roll")))
    screen.choice("turn").wait_for()
    hand.tap(*centre(screen.page.locator('[data-target="figure"]')))

    name = screen.page.locator("[data-sought]").text_content()
    expect(said(screen)).to_contain_text(
        re.compile(rf"rolls (\d)\..*turns by \1 picture.*Find {name}")
    )


@pytest.mark.parametrize(
    ("rings", "size"), [([(5, 90)], "phone"), ([(12, 115), (8, 68)], "laptop")]
)
def test_a_board_of_other_sizes_is_drawn_with_every_lens_clear(screens, tmp_path, rings, size):
    holes = ", ".join(f"{{ count = {count}, distance = {out}, angle = 0 }}" for count, out in rings)
    source = re.sub(r"(?s)holes = \[.*?\]", f"holes = [{holes}]", board_source("lagoonies", None))
    board = tmp_path / "board.toml"
    board.write_text(source.replace("place_holds = 9", "place_holds = 4"), "utf-8")
    game = tidebox.load("lagoonies", board=board, players=3, search="turns")
    screen = screens(size)
    screen.sit(played_until(game, lambda state: state.view()["phase"] == "search"))

    expect(screen.choices).to_have_count(sum(count for count, _ in rings))
    assert screen.misfits() == []
    boxes = [choice.bounding_box() for choice in screen.choices.all()]
    for one, other in itertools.combinations(boxes, 2):
        assert math.dist((one["x"], one["y"]), (other["x"], other["y"])) > one["width"] > 80
    screen.photograph(f"lagoonies/{size}-own-board")
