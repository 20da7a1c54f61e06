"""Head starts, from set-up to the table and on to the next game."""

from math import dist

from playwright.sync_api import expect

import tidebox
from tests.browser.screens import on_both_transports
from tests.games.lagoonies.positions import DEALING, TURNING
from tests.games.penguin_plunge.positions import DEALING as PONDS
from tests.playing import choices, play
from tests.table.test_evening_out import PENGUINS, ending
from tidebox.games import find_game


def pick(screen, who, step):
    screen.page.get_by_role("button", name=f"Head start for {who}").click()
    screen.button(f"{step} steps").click()
    said = screen.page.locator(".gives").inner_text()
    assert screen.misfits() == []
    screen.button("Close").click()
    return said


def test_a_head_start_follows_its_player_to_the_table_and_is_remembered(screens):
    screen = screens(viewport={"width": 375, "height": 553}, reduced_motion="reduce")
    screen.go("new/penguin-plunge")
    assert "You start with 3 fish." in pick(screen, "Yellow", 3)
    screen.button("Change Yellow").click()
    screen.button("Purple plays").click()
    screen.page.locator("[data-start]").click()
    expect(screen.page.locator(".seat").last).to_contain_text("3 fish")
    screen.button("How to play").click()
    expect(screen.page.locator(".rules-page")).to_contain_text("Purple: You start with 3 fish.")
    screen.go("new/penguin-plunge")
    screen.button("Head start for Purple: 3 steps").wait_for()
    screen.go("new/piratjakten")
    pick(screen, "the team", 5)
    screen.page.locator("[data-start]").click()
    screen.page.locator('[data-lifebuoys="3"]').wait_for()


def test_one_who_counts_gets_the_lenses_when_the_count_is_over(screen):
    record = tidebox.Record(tidebox.load("lagoonies", players=2, head_start=[0, 1]))
    play(record, *DEALING, *TURNING)
    screen.sit(record, ["person", "bot"])
    screen.page.locator("[data-countdown]").wait_for()
    assert screen.choices.count() == 0
    expect(screen.page.locator("[data-guide]")).to_contain_text("No peeping!")
    screen.choices.first.wait_for()
    expect(screen.page.locator("[data-countdown]")).to_have_count(0)


@on_both_transports
def test_the_next_step_is_one_tap_after_two_one_sided_games(screen):
    screen.go("new/penguin-plunge")
    screen.page.locator("[data-start]").click()
    screen.page.locator(".table").wait_for()
    record = ending(PENGUINS, (1,))
    screen.sit(record)
    screen.sit(record)
    screen.button("Play again").wait_for()
    screen.button("Play again with more help for Yellow").click()
    expect(screen.page.locator(".seat").first).to_contain_text("1 fish")
    screen.go("new/penguin-plunge")
    screen.button("Head start for Yellow: 1 step").wait_for()


def test_on_a_phone_the_rings_of_a_long_move_stay_by_their_floes(screens):
    screen = screens(viewport={"width": 375, "height": 553}, reduced_motion="reduce")
    record = tidebox.Record(tidebox.load(PENGUINS, players=2, head_start=[5, 0]))
    play(record, *PONDS, "roll 3")
    screen.sit(record)
    spaces = find_game(PENGUINS).presenter(record.game).scenery()["spaces"]
    floes = {f"move {space['name']}": (space["x"], space["y"]) for space in spaces}
    assert screen.on_offer() == choices(record.state)
    dots = screen.page.locator(".dot")
    dotted = dots.evaluate_all("all => all.map(one => one.dataset.choice)")
    ringed = screen.on_offer() - set(dotted)
    names = dots.evaluate_all("all => all.map(one => one.ariaLabel)")
    assert [one for one in screen.misfits() if not any(name in one for name in names)] == []
    for move in ringed:
        ring = [float(screen.choice(move).get_attribute(axis)) for axis in ("cx", "cy")]
        assert dist(ring, floes[move]) < 60, move
    between = min(dotted)
    spot = screen.page.locator(".board").evaluate(
        "(board, [x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()",
        floes[between],
    )
    screen.page.touchscreen.tap(spot["x"], spot["y"])
    expect(screen.button("Take back")).to_be_enabled()
