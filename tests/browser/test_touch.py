"""A touch belongs to the one thing that it came down on, and does at most one thing."""

import pytest
from playwright.sync_api import expect

from tests.browser.hand import PALM_RADIUS, Hand
from tests.browser.keyboard import tab_to, traffic
from tests.browser.penguin_plunge.scenes import opening
from tests.browser.piratjakten.scenes import scene as raid
from tests.browser.screens import centre


def said(screen):
    return screen.page.get_by_role("log")


def settings(screen):
    return screen.page.evaluate("""() =>
        [...document.querySelectorAll("dialog input")].map((input) => input.checked)""")


@pytest.mark.parametrize("size", ["phone", "phone-sideways"])
def test_no_tap_on_the_cog_reaches_the_sheet_that_it_opens(screens, size):
    screen = screens(size, reduced_motion="reduce")
    screen.sit(opening())
    hand = Hand(screen.page)
    hand.tap(*centre(screen.button("Pause")))
    x, y = centre(screen.button("For grown-ups"))
    screen.button("For grown-ups").click()
    before = settings(screen)

    for down, twice in [(-16, False), (0, False), (8, False), (16, False), (8, True)]:
        hand.tap(*centre(screen.button("Close")))
        screen.button("For grown-ups").wait_for()
        hand.tap(x, y + down)
        screen.page.locator("dialog input").first.wait_for(state="attached")
        if twice:
            hand.tap(x, y + down, after=200)
        screen.hold_still()
        assert settings(screen) == before


def test_a_setting_is_tapped_while_a_hand_rests_on_the_screen(screens):
    screen = screens(reduced_motion="reduce")
    screen.go()
    screen.button("For grown-ups").click()
    hand = Hand(screen.page)
    hand.put(0, 10, 400)
    for _ in range(2):
        hand.tap(*centre(screen.page.get_by_text("Sound effects")), after=300)
    expect(screen.page.get_by_label("Sound effects")).not_to_be_checked()


def test_only_a_tap_presses_a_button(screens):
    screen = screens(reduced_motion="reduce")
    sent = traffic(screen, "framesent")
    screen.sit(opening())
    x, y = centre(screen.choice("roll"))
    hand = Hand(screen.page)

    hand.put(0, x, y)
    expect(screen.choice("roll")).to_have_attribute("data-pressed", "")
    hand.wait(2000)
    hand.lift(0)

    hand.put(0, x, y, PALM_RADIUS)
    hand.lift(0)

    hand.wait(1000)
    hand.put(0, x, y)
    hand.wait(1100)
    hand.put(1, 10, 400)
    hand.lift(1)
    hand.lift(0)

    hand.wait(1000)
    for finger in range(3):
        hand.put(finger, x + 30 * (finger - 1), y)
    for finger in range(3):
        hand.lift(finger)

    hand.wait(1000)
    hand.put(0, x, y)
    screen.page.set_viewport_size({"width": 768, "height": 1024})
    hand.lift(0)

    hand.tap(*centre(screen.button("Pause")))
    screen.button("Play on").wait_for()
    assert [one for one in sent if one["type"] == "act"] == []


def test_a_firm_press_rolls_the_die(screen):
    screen.sit(opening())
    hand = Hand(screen.page)
    hand.put(0, *centre(screen.choice("roll")))
    hand.wait(1600)
    hand.lift(0)
    expect(said(screen)).to_contain_text("rolls")


def test_a_quick_second_tap_adds_another_player(screen):
    screen.go()
    screen.page.locator('[data-game="lagoonies"]').click()
    hand, add = Hand(screen.page), screen.button("Add a player")
    add.wait_for()
    screen.hold_still()
    hand.tap(*centre(add))
    screen.page.locator("dialog").wait_for()
    screen.page.keyboard.press("Escape")
    screen.page.locator("dialog").wait_for(state="detached")
    hand.tap(*centre(add), after=300)
    expect(screen.page.locator("dialog")).to_be_visible()


def test_a_touch_that_came_down_before_the_die_was_offered_does_not_roll_it(screens):
    screen = screens(reduced_motion="reduce")
    screen.sit(opening("roll 3"))
    hand = Hand(screen.page)
    hand.put(0, *centre(screen.page.locator('[data-target="main"]')))
    hand.tap(*centre(screen.choice("move a7")), after=200)
    screen.choice("roll").wait_for()
    hand.lift(0)

    hand.tap(*centre(screen.button("Take back")))
    screen.choice("move a7").wait_for()
    expect(said(screen)).not_to_contain_text("rolls")


def test_a_child_who_drums_on_the_die_rolls_once_when_her_turn_comes(screens):
    screen = screens(reduced_motion="reduce")
    screen.sit(opening("roll 3"))
    hand = Hand(screen.page)
    screen.choices.first.wait_for()
    die = centre(screen.page.locator('[data-target="main"]'))
    hand.tap(*die)
    screen.choice("move a7").press("Enter")
    screen.choice("roll").wait_for()
    hand.tap(*die, after=200)
    expect(said(screen)).to_contain_text("Green rolls")


@pytest.mark.parametrize("where", ['[data-target="child 6"]', '[aria-label^="Move Finn"]'])
def test_a_double_tap_picks_a_child_up_and_no_more(screens, where):
    screen = screens("phone", reduced_motion="reduce")
    screen.sit(raid("move"))
    screen.on_offer()
    screen.hold_still()
    hand, finn = Hand(screen.page), centre(screen.page.locator(where))
    hand.tap(*finn)
    screen.choice("move 6 to g6").wait_for()
    hand.tap(*finn, after=250)
    screen.hold_still()
    hand.tap(*centre(screen.page.locator(where)), after=700)
    screen.hold_still()

    hand.tap(*centre(screen.choice("move 6 to g6")))
    expect(said(screen).locator("p").first).to_contain_text("Finn goes to space g6")


def test_a_double_click_picks_a_child_up_and_no_more(screens):
    screen = screens("laptop", reduced_motion="reduce")
    screen.sit(raid("move"))
    screen.choice("pick 6").dblclick()
    screen.hold_still()
    assert "move 6 to g6" in screen.on_offer()


def test_the_focus_goes_from_each_picked_portrait_to_its_rings(screens):
    screen = screens("laptop", reduced_motion="reduce")
    screen.sit(raid("move"))
    screen.on_offer()
    for number, name in [(6, "Finn"), (2, "Ben")]:
        tab_to(screen, screen.page.get_by_role("button", name=f"Move {name}"))
        screen.page.keyboard.press("Enter")
        expect(screen.page.locator(f'[data-choice^="move {number} "]:focus')).to_be_visible()


def test_the_replays_slider_stays_under_the_finger_and_plays_on_from_there(screens):
    screen = screens(reduced_motion="reduce")
    record = raid("over")
    screen.go(f"replay/{screen.sit(record)}")
    slider, hand = screen.page.get_by_role("slider"), Hand(screen.page)
    box = slider.bounding_box()
    screen.button("Play").click()
    expect(slider).not_to_have_value("0")

    for share in (0.05, 0.3, 0.6):
        hand.put(0, box["x"] + share * box["width"], box["y"] + box["height"] / 2)
    screen.hold_still()
    screen.page.locator("html:not([data-telling])").wait_for(state="attached")
    screen.hold_still()
    held = slider.input_value()
    assert int(held) == pytest.approx(0.6 * len(record.steps), abs=2)

    hand.lift(0)
    expect(slider).not_to_have_value(held)
    assert int(slider.input_value()) > int(held)


def test_a_tap_on_a_child_who_cannot_move_is_no_near_miss_of_a_ring(screens):
    screen = screens(reduced_motion="reduce")
    screen.sit(raid("free"))
    screen.on_offer()
    screen.hold_still()
    hand = Hand(screen.page)
    for caged in (2, 3):
        hand.tap(*centre(screen.page.locator(f'[data-target="child {caged}"]')))

    hand.tap(*centre(screen.button("Pause")))
    screen.button("Play on").click()
    assert screen.on_offer() == {"free to cage-left", "free to cage-right"}
