"""Choosing a board at set-up, and looking after the family's own."""

import pytest
from playwright.sync_api import expect

import tidebox
from tests.browser.screens import on_both_transports
from tests.browser.site.hosting import START_MS
from tests.games.penguin_plunge.positions import SMALL_BOARD
from tidebox.games import find_game

MARKUP = "<img src=x>"
OURS = find_game("penguin-plunge").board_source()


def upload(screen, data):
    with screen.page.expect_file_chooser() as chooser:
        screen.button("Open a board file").click()
    chooser.value.set_files({"name": "ours.toml", "mimeType": "text/plain", "buffer": data})


def is_in_use(screen, name):
    expect(screen.page.locator(".board-pictures [aria-pressed=true]")).to_have_text(name)


def excuse_refusals(screen):
    screen.trouble[:] = [line for line in screen.trouble if "status of 4" not in line]


@pytest.mark.needs_server
def test_players_and_house_rules_go_along_to_any_board_and_back(screen):
    def players():
        return screen.page.locator(".player").evaluate_all("all => all.map(one => one.ariaLabel)")

    screen.go("new/penguin-plunge")
    screen.add_player("Purple", "Strong")
    screen.set_player("Green", "Normal")
    screen.button("For grown-ups").click()
    screen.page.get_by_role("group", name="five more").get_by_role("radio").last.check()
    before = players()
    upload(screen, SMALL_BOARD.encode())
    screen.page.get_by_text("This board has room for 2 players.").wait_for()
    assert [label.split("? ")[0] for label in players()] == ["Who plays Blue", "Who plays Pink"]
    assert players()[0].split("? ")[1] == before[0].split("? ")[1]
    screen.button("Four Ponds").click()
    is_in_use(screen, "Four Ponds")
    assert players() == before
    screen.button("Close").click()

    screen.button("Board: Four Ponds").click()
    screen.button("Three Bays").click()
    is_in_use(screen, "Three Bays")
    screen.page.reload()
    screen.button("Board: Three Bays").wait_for()
    with screen.page.expect_request("**/api/tables") as request:
        screen.page.locator("[data-start]").click()
    wish = request.value.post_data_json
    assert wish["board"] == tidebox.load("penguin-plunge", board="bays").board_source
    assert {seat.get("level") for seat in wish["seats"]} == {None, "normal", "strong"}
    assert wish["rules"]["five_more"] == "up_to"


def test_a_rule_that_a_board_cannot_take_is_named_and_comes_back(screen):
    five = screen.page.get_by_role("group", name="How many children").last.get_by_label("Five")
    screen.go("new/piratjakten")
    screen.button("For grown-ups").click()
    five.check()
    upload(screen, find_game("piratjakten").other_boards()["small"].read_bytes())
    screen.page.get_by_text("“How many children board the ship” cannot stay").wait_for()
    screen.button("The Red Dragon").click()
    expect(five).to_be_checked()


@on_both_transports
def test_a_file_from_notepad_is_kept_named_copied_downloaded_and_played_on(screen):
    page, pictures = screen.page, screen.page.locator(".board-pictures button")
    text = OURS.replace("\npurple =", '\n"purple" =').replace("purple", "türkis")
    screen.go("new/penguin-plunge")
    page.locator(".board-in-use .board-picture").wait_for(timeout=START_MS)
    screen.button("Board: Four Ponds").click()
    screen.button("The board in your own box").click()
    upload(screen, text.replace("Four Ponds", "Ours").replace("\n", "\r\n").encode("utf-16"))
    is_in_use(screen, "Ours")
    for deed, name in [("Rename", MARKUP), ("Copy", "Vår låda")]:
        screen.button(deed).click()
        expect(page.get_by_role("textbox")).to_be_focused()
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")
        is_in_use(screen, name)
    expect(pictures).to_have_text(["Four Ponds", "Three Bays", MARKUP, "Vår låda"])
    expect(pictures.locator(".board-picture")).to_have_count(4)
    assert page.locator("img").count() == 0
    with page.expect_download() as download:
        screen.button("Download").click()
    assert download.value.suggested_filename == "vår-låda.toml"
    assert download.value.path().read_text("utf-8") == text.replace("Four Ponds", "Vår låda")

    screen.button("Delete").click()
    screen.button("Delete this board").click(delay=100)
    is_in_use(screen, "Four Ponds")
    expect(pictures).to_have_count(3)
    screen.button(MARKUP).click()
    is_in_use(screen, MARKUP)
    screen.go()
    page.locator('[data-game="penguin-plunge"]').click()
    screen.add_player("Türkis")
    page.locator("[data-start]").click()
    expect(page.locator(".seat").last).to_contain_text("Türkis")


@pytest.mark.needs_server
def test_a_faulty_file_leaves_the_board_in_use_and_one_that_is_gone_says_so(screen):
    screen.go("new/penguin-plunge")
    screen.button("For grown-ups").click()
    upload(screen, OURS.replace("Four Ponds", "Good").encode())
    is_in_use(screen, "Good")
    upload(screen, OURS.replace('door = "a5"', f'door = "{MARKUP}"').encode())
    alert = screen.page.get_by_role("alert")
    expect(alert).to_contain_text("is not known here")
    expect(alert).to_contain_text("door")
    expect(alert).to_be_in_viewport()
    assert screen.page.locator("img").count() == 0
    upload(screen, b"#" * 3_000_000)
    expect(alert).to_contain_text("larger than the limit of 128 KB")
    is_in_use(screen, "Good")

    screen.page.context.clear_cookies()
    screen.page.reload()
    expect(alert).to_contain_text("cannot find that board")
    screen.button("Board: Four Ponds").wait_for()
    excuse_refusals(screen)
