"""Who plays, and at which level."""

import pytest
from playwright.sync_api import expect


@pytest.mark.needs_server
def test_each_computer_is_easy_until_another_level_is_picked(screen):
    screen.go("new/penguin-plunge")
    screen.add_player("Red", "Strong")
    screen.button("Who plays Red? Strong").wait_for()
    screen.page.locator("[data-start]").click()
    screen.page.locator(".table").wait_for()
    with screen.page.expect_response("**/api/shelf/**") as listing:
        screen.go()
    [table] = listing.value.json()["cards"]
    bots = {seat["colour"]: seat["level"] for seat in table["seats"] if seat["player"] == "bot"}
    assert bots == {"red": "strong", "green": "easy"}


@pytest.mark.needs_server
def test_a_seat_keeps_its_player_and_the_first_turn_when_its_character_is_changed(screen):
    screen.go("new/penguin-plunge")
    screen.button("Who plays Green? Easy").click()
    screen.button("Green starts").click()
    screen.button("Normal").click()
    screen.button("Change Green").click()
    screen.button("Purple plays").click()
    with screen.page.expect_request("**/api/tables") as request:
        screen.page.locator("[data-start]").click()
    wish = request.value.post_data_json
    assert len(wish["seats"]) == 2
    assert wish["seats"][wish["first"]] == {"colour": "purple", "player": "bot", "level": "normal"}


@pytest.mark.needs_server
def test_a_grown_up_turns_a_robot_to_any_level_and_the_lowest_is_kept_and_seated(screen):
    screen.go("new/penguin-plunge")
    screen.button("For grown-ups").click()
    slider = screen.page.get_by_role("slider", name="Green")
    slider.fill("55")
    screen.button("Keener").click()
    expect(slider).to_have_attribute("aria-valuetext", "Normal")
    slider.fill("0")
    screen.button("Close").click()
    screen.page.locator("[data-start]").click()
    screen.page.locator(".table").wait_for()
    with screen.page.expect_response("**/api/shelf/**") as listing:
        screen.go()
    [table] = listing.value.json()["cards"]
    assert [seat["level"] for seat in table["seats"] if seat["player"] == "bot"] == [0]
    screen.go("new/penguin-plunge")
    screen.page.reload()
    screen.button("Who plays Green? Level 0").wait_for()
