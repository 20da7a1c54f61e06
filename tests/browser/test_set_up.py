"""Levels, and a board file of one's own."""

from playwright.sync_api import expect

from tests.browser.screens import on_both_transports
from tidebox.games import find_game

MARKUP = "<img src=x>"


def upload(screen, name, data):
    with screen.page.expect_file_chooser() as chooser:
        screen.button("Open a board file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def own_board():
    return (
        find_game("penguin-plunge")
        .board_source()
        .replace("\npurple =", '\n"purple" =')
        .replace("purple", "türkis")
    )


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


@on_both_transports
def test_a_board_file_as_notepad_saves_it_is_played_on(screen):
    screen.go("new/penguin-plunge")
    screen.button("For grown-ups").click()
    upload(screen, f"{MARKUP}.toml", own_board().replace("\n", "\r\n").encode("utf-16"))
    screen.page.get_by_text(f"Playing on {MARKUP}.toml.").wait_for()
    screen.button("Close").click()
    screen.add_player("Türkis")
    screen.page.locator("[data-start]").click()
    expect(screen.page.locator(".seat").last).to_contain_text("Türkis")


def test_a_faulty_board_is_refused_with_its_cause_as_text_and_the_last_good_one_stays(screen):
    screen.go("new/penguin-plunge")
    screen.button("For grown-ups").click()
    upload(screen, "good.toml", own_board().encode())
    screen.page.get_by_text("Playing on good.toml.").wait_for()
    upload(screen, "bad.toml", own_board().replace('door = "a5"', f'door = "{MARKUP}"').encode())
    alert = screen.page.get_by_role("alert")
    expect(alert).to_contain_text("is not known here")
    expect(alert).to_contain_text("door")
    expect(alert).to_be_in_viewport()
    assert screen.page.locator("img").count() == 0
    upload(screen, "huge.toml", b"#" * 3_000_000)
    expect(alert).to_contain_text("larger than the limit of 128 KB")
    screen.page.get_by_text("Playing on good.toml.").wait_for()

    screen.button("Use the built-in board").click()
    screen.button("Close").click()
    screen.button("Add a player").click()
    screen.button("Purple plays").wait_for()
    screen.trouble[:] = [line for line in screen.trouble if "status of 4" not in line]
