"""Whole games, and each thing that a team does in one."""

import json

import pytest
from playwright.sync_api import expect

import tidebox
from tests.browser.hand import Hand
from tests.browser.piratjakten.scenes import scene
from tests.browser.screens import centre, played_until
from tests.playing import choices, play


def said(screen):
    return screen.page.get_by_role("log")


def sensibly(screen):
    """Takes a child that the page marks as able to gain, and then the first ring."""

    def choose(offered):
        gain = screen.page.locator('[data-choice][aria-label*="something good"]')
        return (gain if gain.count() else screen.choices).first.get_attribute("data-choice")

    return choose


@pytest.mark.needs_server
def test_one_child_picks_two_pieces_in_pictures_and_plays_to_the_end(screens):
    screen = screens(reduced_motion="reduce")
    page = screen.page
    screen.go()
    page.locator('[data-game="piratjakten"]').click()
    screen.button("Two: hardest").click()
    screen.button("For grown-ups").click()
    page.get_by_label("No waiting").check()
    screen.button("Close").click()
    with page.expect_request("**/api/tables") as request:
        page.locator("[data-start]").click()
    wish = json.loads(request.value.post_data)
    assert ([seat["player"] for seat in wish["seats"]], wish["rules"]) == (
        ["person"],
        {"pieces": 2, "head_start": 0},
    )
    expect(page.locator(".crew li")).to_have_count(2)
    assert screen.play_to_the_end(sensibly(screen)) >= 3


def test_the_last_move_into_the_chamber_wins(screen):
    screen.sit(scene("last-door"))
    screen.choice("pick 2").click()
    screen.choice("move 2 to chamber").click()
    expect(screen.outcome).to_contain_text("The treasure and the key are yours!")


def test_the_last_heart_goes_with_a_walk_along_the_plank(screen):
    screen.sit(scene("last-heart"))
    expect(screen.page.get_by_role("img", name="1 heart left")).to_be_visible()
    screen.choice("walk bow").click()
    expect(screen.outcome).to_contain_text("The pirates got away")
    expect(said(screen)).to_contain_text("Alva swims ashore.")


def test_each_piece_offers_exactly_its_legal_moves_with_dangers_marked(screens):
    screen = screens("phone", reduced_motion="reduce")
    record = scene("move")
    screen.sit(record)
    assert screen.on_offer() == {"pick 1", "pick 2", "pick 5", "pick 6"}
    offered = set()
    for name in ("Alva", "Ben", "Finn", "Emi"):
        portrait = screen.page.get_by_role("button", name=f"Move {name}")
        portrait.tap()
        expect(portrait).to_have_attribute("aria-pressed", "true")
        offered |= screen.on_offer()
        assert screen.misfits() == []
    assert offered == choices(record.state)
    expect(screen.choice("move 5 to m2")).to_have_accessible_name(
        "Emi to space m2: danger, a pirate"
    )
    expect(screen.page.locator("[data-danger]")).to_have_count(1)


def test_a_child_is_picked_up_on_the_ship_itself_and_kept_until_another_is(screens):
    screen = screens(reduced_motion="reduce")
    screen.sit(scene("move"))
    screen.on_offer()
    finn = centre(screen.page.locator('[data-target="child 6"]'))
    hand = Hand(screen.page)
    hand.tap(*finn)
    screen.choice("move 6 to g6").wait_for()
    hand.tap(*finn, after=700)
    screen.hold_still()
    assert "move 6 to g6" in screen.on_offer()
    hand.tap(*centre(screen.page.locator('[data-target="child 5"]')))
    screen.choice("move 5 to m2").wait_for()


@pytest.mark.parametrize(
    ("name", "action", "words", "shown"),
    [
        ("hang", "lifebuoy under bow", "under the right plank", '[data-lifebuoys="2"]'),
        ("walk", "walk stern", "takes Alva back to the boat", '[data-lifebuoys="0"]'),
        ("free", "free to cage-left", "Ben and Cleo are free!", '[data-lives="4"]'),
        ("unlock", "unlock bow-door", "The padlock breaks!", '[data-door="open"]'),
    ],
)
def test_the_team_makes_each_choice_on_the_ship(screen, name, action, words, shown):
    record = scene(name)
    screen.sit(record)
    assert screen.on_offer() == choices(record.state)
    expect(screen.page.locator(shown)).to_have_count(0)
    screen.choice(action).click()
    expect(said(screen)).to_contain_text(words)
    expect(screen.page.locator(shown)).to_have_count(1)


def test_a_cuff_fills_a_marking(screen):
    screen.sit(scene("storeroom"))
    filled = screen.page.locator("[data-filled]")
    expect(filled).to_have_count(3)
    screen.choice("pick 6").click()
    screen.choice("move 6 to storeroom").click()
    expect(filled).to_have_count(4)


def test_a_forced_pass_says_why(screen):
    game = tidebox.load("piratjakten", board="tiny")
    record = tidebox.Record(game)
    play(record, "roll 2", "move 1 to s1", "token lantern", "roll 1", "move 2 to deck")
    play(record, "roll 2", "move 2 to storeroom", "roll 2", "move 2 to hatch", "roll 1")
    play(record, "move 2 to g2", "roll 1", "move 1 to storeroom", "roll 2", "move 1 to hatch")
    play(record, "roll 1", "move 1 to g2")
    screen.sit(record)
    # Both are on a deck of two spaces, so a 2 is no use. After a 1, start again.
    for _ in range(40):
        screen.choice("roll").click()
        expect(said(screen)).to_contain_text("Red rolls")
        screen.choices.first.wait_for()
        if "Nobody can walk exactly 2 steps" in said(screen).inner_text():
            return
        screen.sit(record)
    pytest.fail("The pass was never told.")


@pytest.mark.parametrize("board", ["junk", "small"])
def test_another_ship_is_drawn_with_all_its_tokens_and_can_be_played(screens, board):
    screen = screens(reduced_motion="reduce")
    game = tidebox.load("piratjakten", board=board)
    record = played_until(game, lambda state: state.view()["gear"]["cuff"] == 1)
    screen.sit(record)
    expect(screen.page.locator("[data-token]")).to_have_count(len(record.state.view()["tokens"]))
    screen.photograph(f"piratjakten/{board}")
    screen.choice("roll").click()
    expect(said(screen)).to_contain_text("Red rolls")
    assert screen.misfits() == []


@pytest.mark.parametrize("size", ["phone", "phone-sideways"])
def test_a_six_at_the_cage_is_shown_close_up_wherever_the_others_stand(screens, size):
    record = tidebox.Record(tidebox.load("piratjakten", players=1))
    play(record, "roll 3", "move 1 to m1", "roll 5", "move 1 to cage", "roll 4", "move 3 to m2")
    play(record, "token pirate", "challenge cage", "roll 6")
    screen = screens(size, reduced_motion="reduce")
    screen.sit(record)
    assert screen.on_offer() == {"free to cage-left", "free to cage-right"}
    assert screen.misfits() == []
    assert all(ring.bounding_box()["width"] > 80 for ring in screen.choices.all())


@pytest.mark.parametrize("plank", ["stern", "bow"])
def test_a_child_ashore_is_on_the_same_spot_after_a_reload(screens, plank):
    def spot():
        screen.choice("roll").wait_for()
        return screen.page.locator('.actor:has([data-target="child 1"])').get_attribute("transform")

    record = tidebox.Record(tidebox.load("piratjakten", players=1))
    play(record, "roll 4", "move 1 to c1", "token plank")
    screen = screens(reduced_motion="reduce")
    screen.sit(record)
    screen.choice(f"walk {plank}").click()
    before = spot()
    screen.page.reload()
    assert spot() == before
