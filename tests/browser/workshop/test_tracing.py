"""From a photograph of a box to the end of a game on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.workshop.parent import Parent, is_same
from tests.browser.workshop.photograph import Print
from tidebox.games import check_board, find_game

pytestmark = pytest.mark.long
SMALL_PHONE = {"viewport": {"width": 375, "height": 553}, "reduced_motion": "reduce"}


def hand_over_to_robots(screen):
    """They finish a game at a tenth of the cost."""
    for icon in ("pause", "users"):
        screen.page.locator(f"button:has(.lucide-{icon})").click()
    offers = screen.page.get_by_role("button", name="Let the computer play")
    offers.first.wait_for()
    for left in reversed(range(offers.count())):
        offers.first.click()
        expect(offers).to_have_count(left)
    screen.button("Close").click()
    screen.page.locator("dialog .main").click()


@pytest.mark.parametrize("game", ["penguin-plunge", "piratjakten"])
@pytest.mark.needs_server
def test_a_photograph_is_traced_by_touch_and_played_to_the_end(screens, game):
    screen = screens("phone", **SMALL_PHONE)
    page, parent = screen.page, Parent(screen, game)
    box = check_board(find_game(game).board_source()).draft
    parent.photograph(Print(box))
    parent.trace(Print(box))
    text = parent.saved_text()
    assert parent.taps < 3 * len(box["spaces"])
    traced = check_board(text).draft
    assert is_same(traced, box)
    assert {die: sorted(map(str, faces)) for die, faces in traced["dice"].items()} == {
        die: sorted(map(str, faces)) for die, faces in box["dice"].items()
    }

    screen.button("For grown-ups").click()
    page.get_by_label("No waiting").check()
    screen.button("Close").click()
    with page.expect_request(lambda one: one.method == "POST" and "tables" in one.url) as wish:
        page.locator("[data-start]").click()
    assert wish.value.post_data_json["board"] == text
    for _ in range(6):
        screen.choices.first.click()
    hand_over_to_robots(screen)
    expect(screen.outcome).to_be_visible()
