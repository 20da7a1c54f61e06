"""Whole games, and each thing that a player does in one."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.hand import Hand
from tests.browser.penguin_plunge.scenes import opening, scene
from tests.browser.screens import centre, on_both_transports
from tests.playing import choices
from tests.serving import Server
from tidebox.engine.record import parse_record
from tidebox.games import open_game


def sensibly(screen):
    """Takes a move that the page marks as a gain, and otherwise any choice."""
    whim = Random(2)

    def choose(offered):
        gain = screen.page.locator('[data-choice][aria-label*="just what you need"]')
        if gain.count():
            return gain.first.get_attribute("data-choice")
        return whim.choice(sorted(offered))

    return choose


def said(screen):
    return screen.page.get_by_role("log")


@on_both_transports
def test_a_family_plays_from_the_home_screen_to_the_win_and_again(screen):
    page = screen.page
    screen.go()
    page.locator('[data-game="penguin-plunge"]').click()
    screen.button("For grown-ups").click()
    page.get_by_label("No waiting").check()
    screen.button("Close").click()
    page.locator("[data-start]").click()

    assert screen.play_to_the_end(sensibly(screen)) > 10

    with page.expect_download() as download:
        page.get_by_role("button", name="Save the record of this game").click()
    state = parse_record(download.value.path().read_text("utf-8"), open_game).state
    winner = state.view()["pals"][state.outcome.winners[0]]["colour"]
    expect(screen.outcome).to_contain_text(f"{winner.title()} is home")
    finished = page.url
    screen.button("Play again").click()
    screen.choices.first.wait_for()
    assert page.url != finished
    assert screen.outcome.count() == 0


def test_the_third_tap_is_the_first_roll(screens):
    screen = screens("phone")
    screen.go()
    screen.page.locator('[data-game="penguin-plunge"]').tap()
    hand = Hand(screen.page)
    hand.tap(*centre(screen.page.locator("[data-start]")))
    hand.tap(*centre(screen.choice("roll")))
    expect(said(screen)).to_contain_text("Yellow rolls")


@pytest.mark.needs_server
def test_the_set_up_decides_seats_starter_and_house_rules(screen):
    screen.go("new/penguin-plunge")
    screen.button("Change Yellow").click()
    screen.button("Play without Yellow").click()
    expect(screen.page.locator("[data-start]")).to_be_disabled()
    screen.add_player("Red")
    screen.add_player("Purple")
    screen.button("Who plays Purple? A person").click()
    screen.button("Purple starts").click()
    screen.button("Close").click()
    screen.button("For grown-ups").click()
    screen.page.get_by_label("Walk up to five").check()
    screen.page.keyboard.press("Escape")
    with screen.page.expect_request("**/api/tables") as request:
        screen.page.locator("[data-start]").click()
    wish = json.loads(request.value.post_data)
    assert [tuple(seat.values()) for seat in wish["seats"]] == [
        ("red", "person"),
        ("green", "bot", "easy"),
        ("purple", "person"),
    ]
    assert wish["rules"] == {"five_more": "up_to", "head_start": [0, 0, 0]}
    screen.choice("roll").click()
    expect(said(screen)).to_contain_text("Purple rolls")


@on_both_transports
def test_the_lit_spaces_are_the_legal_moves_and_a_choice_can_be_taken_back(screen):
    record = opening("roll 3")
    screen.sit(record)
    assert screen.on_offer() == choices(record.state)
    expect(screen.button("Take back")).to_be_disabled()
    screen.choice("move a7").click()
    screen.choice("roll").wait_for()
    screen.button("Take back").click()
    screen.choice("move a7").wait_for()
    assert screen.on_offer() == choices(record.state)

    screen.choice("move a4").click()
    screen.choice("roll").click()
    expect(said(screen)).to_contain_text("Green rolls")
    expect(screen.button("Take back")).to_be_disabled()


def test_a_tap_beside_a_lit_space_counts_and_a_far_one_does_not(screen):
    screen.sit(opening("roll 2"))
    x, y = centre(screen.choice("move a6"))
    screen.page.touchscreen.tap(600, 650)
    screen.page.touchscreen.tap(x + 40, y - 20)
    expect(said(screen)).to_have_text("Yellow goes to floe a6.")


def test_a_resting_hand_blocks_nothing_and_a_double_tap_acts_once(screen):
    screen.sit(opening(), speed="normal")
    hand = Hand(screen.page)
    die = centre(screen.choice("roll"))
    hand.put(0, 450, 600)
    for _ in range(2):
        hand.put(1, *die)
        hand.lift(1)
    expect(said(screen)).to_contain_text("Yellow rolls")
    screen.choices.first.wait_for()
    assert said(screen).inner_text().count("rolls") == 1


def test_the_handle_can_be_dragged_and_the_penguins_plunge(screen):
    screen.sit(scene("pull"), speed="fast")
    x, y = centre(screen.choice("pull"))
    hand = Hand(screen.page)
    hand.put(0, x, y)
    hand.put(0, x + 50, y)
    hand.lift(0)
    expect(said(screen)).to_contain_text("4 penguins plunge")
    assert all(choice.startswith("place") for choice in screen.on_offer())


def test_every_placement_is_on_offer_by_picking_up_its_penguin(screen):
    record = scene("place")
    screen.sit(record)
    screen.choices.first.wait_for()
    offered = set()
    for penguin in record.state.view()["lake"]:
        screen.button(f"Pick up {penguin['colour']} number {penguin['number']}").click()
        prefix = f"place {penguin['colour']} {penguin['number']}"
        screen.page.locator(f'[data-choice^="{prefix}"]').first.wait_for()
        offered |= screen.on_offer()
    assert offered == choices(record.state)


def test_a_penguin_can_be_dragged_to_a_pond_and_a_cancelled_touch_puts_it_back(screen):
    screen.sit(scene("place"))
    offered = screen.on_offer()
    _, colour, number, *_ = min(offered).split()
    start = centre(screen.button(f"Pick up {colour} number {number}"))
    pond = centre(screen.choice(min(offered)))
    hand = Hand(screen.page)
    hand.put(0, *start)
    hand.put(0, *pond)
    hand.cancel()
    assert screen.on_offer() == offered
    hand.put(0, *start)
    hand.put(0, *pond)
    hand.lift(0)
    expect(said(screen).locator("p").first).to_contain_text(f"{colour} number {number} is in pond")
    assert screen.page.evaluate("scrollX + scrollY") == 0


def test_a_reload_and_a_killed_server_resume_halfway_through_placing(screens, tmp_path):
    with Server(tmp_path) as server:
        screen = screens(on=server)
        table = screen.sit(scene("place"))
        first = min(screen.on_offer())
        screen.choice(first).click()
        expect(said(screen)).to_contain_text("is in pond")
        halfway = screen.on_offer()
        assert all(choice.startswith("place") for choice in halfway)
        assert first not in halfway

        screen.page.reload()
        assert screen.on_offer() == halfway

        server.kill()
        expect(screen.page.get_by_role("alert")).to_contain_text("Your game is saved")
        # A tap while the server is away is kept, and sent when it is back.
        screen.choice(min(halfway)).click()
        server.start()
        expect(said(screen)).to_contain_text("is in pond")
        expect(screen.page.get_by_role("alert")).to_have_count(0)
        screen.excuse_outage(f"/api/tables/{table}/socket")
        screen.page.close()
