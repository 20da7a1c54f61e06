"""The search: starfish under fingers, taps, lost lenses, peering and the countdown."""

import re

from playwright.sync_api import expect

from tests.browser.hand import Hand
from tests.browser.lagoonies.board import lens, said, sits_on, starfish
from tests.browser.lagoonies.scenes import scene
from tests.browser.screens import centre

COLOURS = ["green", "blue", "red", "yellow"]


def carry(screen, hand, holes):
    """Puts a finger on each of these starfish, and moves them all at once to their lenses."""
    screen.choices.first.wait_for()
    ways = [
        (centre(starfish(screen, colour)), lens(screen, hole)) for colour, hole in holes.items()
    ]
    for share in (0, 0.3, 0.6, 1):
        for finger, ((x, y), (to_x, to_y)) in enumerate(ways):
            hand.put(finger, x + share * (to_x - x), y + share * (to_y - y))


def test_four_children_drag_their_starfish_at_the_same_moment(screens):
    screen = screens()
    screen.sit(scene("race"))
    hand = Hand(screen.page)
    holes = dict(zip(COLOURS, [9, 3, 12, 7], strict=True))
    carry(screen, hand, holes)
    for colour, hole in holes.items():
        screen.page.wait_for_function(
            """([starfish, [x, y]]) => {
                const box = starfish.getBoundingClientRect();
                return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 20;
            }""",
            arg=[starfish(screen, colour).element_handle(), lens(screen, hole)],
        )
    expect(said(screen)).not_to_contain_text("claims")

    for finger in (2, 0, 3, 1):
        hand.lift(finger)

    for colour, hole in holes.items():
        expect(said(screen)).to_contain_text(f"{colour.title()} claims lens {hole + 1}.")
    expect(screen.choice("stop")).to_be_visible()


def test_whoever_loses_a_lens_sees_why_and_keeps_the_starfish(screen):
    screen.sit(scene("race"))
    hand = Hand(screen.page)
    carry(screen, hand, {"green": 8, "red": 8})
    hand.lift(1)
    hand.lift(0)

    screen.page.locator('[data-too-late="green"]').wait_for()
    expect(said(screen)).to_contain_text("Red was first on lens 9.")
    sits_on(screen, "red", 8)
    expect(starfish(screen, "green")).not_to_have_attribute("data-on", re.compile("."))

    screen.choice("pick green").tap()
    screen.choice("claim 3").tap()
    expect(said(screen)).to_contain_text("Green claims lens 3.")


def test_a_cancelled_touch_or_a_drop_in_open_water_claims_nothing(screen):
    screen.sit(scene("race"))
    hand = Hand(screen.page)
    carry(screen, hand, {"blue": 4})
    hand.cancel()
    carry(screen, hand, {"red": 5})
    hand.put(0, *centre(screen.page.locator(".stage")))
    hand.lift(0)
    # On a shared screen a bare tap could be anybody's.
    hand.tap(*lens(screen, 6))
    carry(screen, hand, {"yellow": 1})
    hand.lift(0)

    told = ["Drag your starfish to your lens!", "Yellow claims lens 2."]
    expect(said(screen).locator("p")).to_have_text(told)
    assert screen.on_offer() == {"pick green", "pick blue", "pick red"}
    assert screen.page.evaluate("[scrollX, scrollY]") == [0, 0]


def test_a_lone_player_peers_through_a_lens_and_then_taps_it(screen):
    screen.sit(scene("race"), ["person", "bot", "bot", "bot"], speed="slow")
    screen.choice("claim 11").wait_for()
    labels = screen.choices.evaluate_all("all => all.map(one => one.ariaLabel)")
    assert all(re.fullmatch(r"Lens \d+", label) for label in labels)
    hole = int(labels[-1].split()[1]) - 1
    water = screen.page.locator(f'[data-hole="{hole}"] .sea-peer').first
    from_above = water.get_attribute("style")
    x, y = lens(screen, hole)

    hand = Hand(screen.page)
    for across in (-30, 0, 40):
        hand.put(0, x + across, y)
    expect(water).not_to_have_attribute("style", from_above)
    hand.lift(0)
    expect(water).to_have_attribute("style", from_above)
    expect(said(screen)).not_to_contain_text("Green claims")

    screen.page.touchscreen.tap(x, y)
    expect(said(screen)).to_contain_text(re.compile(f"Green claims|first on lens {hole + 1}"))


def test_an_unsteady_tap_still_claims_the_lens(screen):
    screen.sit(scene("calm"))
    x, y = centre(screen.choice("claim 7"))
    hand = Hand(screen.page)
    hand.put(0, x, y)
    hand.put(0, x + 19, y)
    hand.lift(0)
    expect(said(screen)).to_contain_text("claims lens 7.")


def test_one_player_puts_down_both_starfish_at_once(screen):
    screen.sit(scene("race-of-two"))
    hand = Hand(screen.page)
    carry(screen, hand, {"blue": 2, "green": 10})
    hand.lift(0)
    hand.lift(1)
    expect(said(screen)).to_contain_text("Blue claims lens 3.")
    expect(said(screen)).to_contain_text("Green claims lens 11.")


def test_the_calm_search_tells_a_screen_reader_what_each_lens_shows(screen):
    view = scene("calm").state.view()
    screen.sit(scene("calm"))
    screen.choices.first.wait_for()
    for tile in view["tiles"]:
        if tile["kind"]:
            label = screen.choice(f"claim {tile['hole'] + 1}").get_attribute("aria-label")
            above, _, aside = label.partition("from the side")
            assert tile["kind"].title() in (above if tile["sight"] == "view" else aside)

    water = screen.page.locator('[data-hole="4"] .sea-peer').first
    screen.choice("claim 5").press("Shift+ArrowLeft")
    expect(water).to_have_attribute("style", re.compile(r"translate\([1-9]"))
    screen.page.keyboard.press("Enter")
    expect(said(screen)).to_contain_text("claims lens 5.")


def test_a_countdown_runs_out_and_the_last_player_misses_the_round(screen):
    view = scene("countdown").state.view()
    [late] = [one["colour"] for one in view["starfish"] if one["seat"] == view["countdown"]]
    screen.sit(scene("countdown"))

    expect(screen.page.locator("[data-countdown]")).to_have_text(re.compile("^[1-6]$"))
    expect(said(screen)).to_contain_text(f"Time is up for {late.title()}.")

    expect(screen.page.locator("[data-countdown]")).to_have_count(0)
    for _ in range(2):
        screen.choice("stop").click()
    screen.choice("roll").wait_for()
    expect(said(screen)).not_to_contain_text(f"{late.title()} lifts")
