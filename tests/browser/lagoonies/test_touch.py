"""A starfish is spent, and a hole is closed, only by a touch that plainly meant it."""

from functools import cache

import pytest
from playwright.sync_api import expect

import tidebox
from tests.browser.hand import Hand
from tests.browser.lagoonies.board import caught, handle, lens, matches, said, sits_on, starfish
from tests.browser.lagoonies.scenes import scene
from tests.browser.screens import centre, played_until


def drag(hand, start, end, finger=0):
    """The finger stays down."""
    hand.wait(1000)
    hand.put(finger, *start)
    hand.put(finger, *end)


def told(screen):
    return said(screen).locator("p")


@pytest.fixture
def racing(screen):
    screen.sit(scene("race"))
    screen.choices.first.wait_for()
    return screen


def test_nobody_elses_touch_spends_the_last_starfish(racing):
    hand = Hand(racing.page)
    hand.put(1, *lens(racing, 10))
    for hole, colour in enumerate(["green", "blue", "yellow"]):
        drag(hand, centre(starfish(racing, colour)), lens(racing, hole))
        hand.lift(0)
    expect(told(racing)).to_have_count(3)

    hand.tap(*lens(racing, 8))
    hand.tap(*centre(starfish(racing, "red")))
    drag(hand, centre(starfish(racing, "red")), lens(racing, 5))
    hand.tap(*lens(racing, 9))
    hand.lift(1)
    hand.lift(0)

    expect(said(racing)).to_contain_text("Red claims")
    expect(said(racing)).to_contain_text("Red claims lens 6.")


def test_two_children_who_tap_in_turn_are_asked_to_drag(racing):
    hand = Hand(racing.page)
    for colour in ("green", "blue"):
        hand.tap(*centre(starfish(racing, colour)), after=300)
    for hole in (2, 7):
        hand.tap(*lens(racing, hole), after=300)

    shown = racing.page.locator("[data-drag-it]")
    assert shown.evaluate_all("all => all.map(one => one.dataset.dragIt)") == ["green", "blue"]
    racing.photograph("lagoonies/asked-to-drag")
    drag(hand, centre(starfish(racing, "green")), lens(racing, 2))
    hand.lift(0)
    sits_on(racing, "green", 2)
    hand.tap(*lens(racing, 4))
    hand.tap(*centre(starfish(racing, "blue")))
    hand.tap(*lens(racing, 7))
    sits_on(racing, "blue", 7)
    expect(shown).to_have_count(0)


def test_a_fingers_pick_lapses_on_a_shared_screen_and_a_keys_does_not(racing):
    racing.page.clock.install()
    hand = Hand(racing.page)
    hand.tap(*centre(starfish(racing, "red")))
    racing.choice("claim 5").wait_for()
    racing.page.clock.fast_forward(4100)
    hand.tap(*lens(racing, 4))
    expect(told(racing)).to_have_text(["Drag your starfish to your lens!"])

    hand.tap(*centre(starfish(racing, "red")))
    racing.choice("pick blue").press("Enter")
    racing.page.clock.fast_forward(4100)
    racing.choice("claim 5").press("Enter")
    sits_on(racing, "blue", 4)


def test_a_finger_on_another_starfish_makes_a_tap_unclear_until_it_rests(racing):
    hand = Hand(racing.page)
    hand.tap(*centre(starfish(racing, "red")))
    hand.put(0, *centre(starfish(racing, "yellow")))
    hand.tap(*lens(racing, 4), after=300)
    expect(told(racing)).to_have_text(["Drag your starfish to your lens!"])
    expect(racing.page.locator("[data-drag-it]")).to_have_count(2)
    hand.tap(*centre(starfish(racing, "red")))
    hand.tap(*lens(racing, 4))
    sits_on(racing, "red", 4)


def test_fingers_on_two_lenses_after_a_pick_make_a_tap_unclear(racing):
    hand = Hand(racing.page)
    hand.tap(*centre(starfish(racing, "red")))
    hand.wait(400)
    hand.put(0, *lens(racing, 9))
    hand.tap(*lens(racing, 4), after=150)
    hand.lift(0)
    expect(told(racing).first).to_have_text("Drag your starfish to your lens!")
    expect(said(racing)).not_to_contain_text("claims")


def test_more_taps_on_play_on_claim_no_lens_beneath_it(screens):
    screen = screens("phone-sideways", reduced_motion="reduce")
    screen.sit(scene("calm"))
    screen.choices.first.wait_for(state="attached")
    hand = Hand(screen.page)
    hand.tap(*centre(screen.button("Pause")))
    screen.button("Play on").wait_for()
    screen.hold_still()
    play_on = centre(screen.button("Play on"))
    hand.tap(*play_on)
    screen.button("Play on").wait_for(state="detached")
    before = screen.on_offer()
    screen.hold_still()
    for _ in range(2):
        hand.tap(*play_on, after=700)
    screen.hold_still()
    assert (screen.on_offer(), told(screen).count()) == (before, 0)
    hand.tap(*play_on, after=1300)
    expect(said(screen)).to_contain_text("claims")


def test_a_lens_touched_before_a_starfish_was_picked_up_is_not_claimed(racing):
    hand = Hand(racing.page)
    hand.put(0, *lens(racing, 4))
    hand.tap(*centre(starfish(racing, "red")), after=200)
    hand.lift(0)
    hand.tap(*centre(starfish(racing, "red")))
    hand.tap(*lens(racing, 11))
    expect(said(racing)).to_contain_text("Red claims")
    sits_on(racing, "red", 11)


def test_a_lone_child_claims_nothing_by_looking_about(screens):
    screen = screens("phone", reduced_motion="reduce")
    screen.sit(scene("calm"))
    *holes, meant = sorted(int(choice.split()[1]) - 1 for choice in screen.on_offer())
    hand = Hand(screen.page)

    for island in ('[data-target="figure"]', '[data-target="window"] > circle'):
        box = screen.page.locator(island).last.bounding_box()
        for across, down in [(0.5, 0.5), (0.1, 0.5), (0.9, 0.5), (0.5, 0.1), (0.5, 0.9)]:
            hand.tap(box["x"] + across * box["width"], box["y"] + down * box["height"])

    for hole, (ms, slide) in zip(holes, [(100, 13), (500, 9), (2000, 0)], strict=False):
        x, y = lens(screen, hole)
        hand.wait(1000)
        hand.put(0, x, y)
        hand.wait(ms)
        hand.put(0, x + slide, y)
        hand.lift(0)

    drag(hand, centre(screen.page.locator("[data-starfish].beckon")), lens(screen, holes[3]))
    screen.page.set_viewport_size({"width": 844, "height": 390})
    screen.hold_still()
    hand.put(0, *lens(screen, holes[4]))
    hand.lift(0)

    hand.tap(*lens(screen, meant))
    expect(told(screen).first).to_contain_text("claims")
    assert told(screen).first.inner_text().endswith(f"claims lens {meant + 1}.")


def test_a_child_is_never_told_that_she_herself_was_first(screens):
    screen = screens("phone", reduced_motion="reduce")
    screen.sit(scene("race-of-two"), ["person", "guest"])
    screen.choices.first.wait_for(state="attached")
    screen.page.keyboard.press("Escape")
    # The invitation to the empty seat, once put away, does not come back after a pause.
    screen.button("Pause").click()
    screen.button("Play on").click()
    screen.choices.first.wait_for()
    hand = Hand(screen.page)
    hand.tap(*lens(screen, 3), after=2000)
    hand.tap(*lens(screen, 3), after=150)
    hand.tap(*lens(screen, 3))
    screen.page.wait_for_timeout(300)
    hand.tap(*lens(screen, 8))
    expect(told(screen)).to_have_text(["Green claims lens 4.", "Blue claims lens 9."])


@cache
def two_matches():
    """The first of four to fish has two matches in view."""

    def is_wanted(state):
        view = state.view()
        return len(matches(view)) >= 2 and view["fisher"] == view["roller"] and view["round"] < 3

    return played_until(tidebox.load("lagoonies", players=4), is_wanted)


def test_quick_taps_on_two_matches_and_the_tick_all_count(screen):
    view = two_matches().state.view()
    place = view["places"][view["fisher"]]
    screen.sit(two_matches(), speed="normal")
    spots = [centre(handle(screen, tile)) for tile in matches(view)[:2]]
    hand = Hand(screen.page)
    for spot in [*spots, centre(screen.choice("stop"))]:
        hand.tap(*spot, after=240)

    expect(said(screen)).to_contain_text("The lens goes back on.")
    assert caught(screen, place["colour"]).count() == len(place["ghosts"]) + 2


@pytest.mark.parametrize("gap", [300, 700, 1300])
def test_drumming_on_the_tick_ends_one_childs_fishing(screen, gap):
    screen.sit(two_matches())
    hand, tick = Hand(screen.page), centre(screen.choice("stop"))
    for _ in range(6):
        hand.tap(*tick, after=gap)
        expect(said(screen)).to_contain_text("lifts lens")
        screen.choices.first.wait_for()
    assert said(screen).inner_text().count("The lens goes back on.") == 1
    hand.tap(*tick, after=1600)
    expect(told(screen).filter(has_text="The lens goes back on.")).to_have_count(2)


def press_firmly_until_it_wiggles(screen, spot, what):
    screen.page.evaluate(
        """(what) => new MutationObserver((changes) => {
            window.wiggled ||= changes.some(({ target }) =>
                target.style.translate && target.matches(what));
        }).observe(document.body, { subtree: true, attributeFilter: ["style"] })""",
        what,
    )
    hand = Hand(screen.page)
    hand.put(0, *spot)
    hand.wait(1100)
    hand.lift(0)
    screen.page.wait_for_function("() => window.wiggled")
    return hand


def test_a_firm_press_on_the_tick_only_wiggles_it(screens):
    screen = screens(reduced_motion="no-preference")
    screen.sit(two_matches())
    hand = press_firmly_until_it_wiggles(screen, centre(screen.choice("stop")), ".main-button")
    hand.tap(*centre(screen.button("Pause")))
    screen.button("Play on").click()
    screen.choices.first.wait_for()
    expect(said(screen)).not_to_contain_text("The lens goes back on.")


def test_a_firm_press_on_a_lens_only_wiggles(screens):
    screen = screens(reduced_motion="no-preference")
    screen.sit(scene("calm"), speed="normal")
    press_firmly_until_it_wiggles(screen, centre(screen.choice("claim 7")), ".beckon")
    screen.hold_still()
    assert told(screen).count() == 0


def test_neither_slow_drumming_nor_a_held_key_closes_a_hole_that_has_just_opened(screen):
    screen.sit(scene("lift"))
    screen.choices.first.wait_for()
    hand, main = Hand(screen.page), centre(screen.page.locator('[data-target="main"]'))
    hand.tap(*main)
    screen.page.keyboard.press("Tab")
    screen.choices.first.focus()
    screen.page.keyboard.down("Enter")
    screen.choice("stop").focus()
    screen.page.keyboard.down("Enter")
    for _ in range(3):
        hand.tap(*main, after=900)

    hand.tap(*centre(screen.button("Pause")))
    screen.button("Play on").click()
    screen.choices.first.wait_for()
    expect(said(screen)).not_to_contain_text("The lens goes back on.")
