"""The screens around every game."""

import pytest
from playwright.sync_api import expect

import tidebox
from tests.serving import Server


@pytest.fixture
def alone(screens, tmp_path):
    """A screen on a server with no other test's games."""
    with Server(tmp_path) as server:
        screen = screens(on=server)
        yield screen
        screen.page.close()


def new_game():
    return tidebox.Record(tidebox.load("penguin-plunge"))


def test_a_paused_game_is_left_and_continued_from_the_home_screen(alone):
    table = alone.sit(new_game(), ["person", "bot"])
    alone.choice("roll").wait_for()
    alone.button("Pause").click()
    expect(alone.choices).to_have_count(0)
    alone.button("Leave, and keep this game").click()
    alone.page.get_by_role("button", name="Carry on with Penguin Plunge").click()
    alone.button("Play on").click()
    alone.choice("roll").wait_for()
    assert alone.page.url.endswith(table)


def test_a_game_is_deleted_only_after_asking(alone):
    table = alone.sit(new_game())
    alone.go()
    bin_ = alone.page.get_by_role("button", name="Delete Penguin Plunge")
    bin_.click()
    alone.button("Keep it").click()
    bin_.click()
    alone.button("Delete this game").click()
    expect(bin_).to_have_count(0)
    alone.go(f"table/{table}")
    expect(alone.page.get_by_role("heading")).to_contain_text("This device cannot find that game.")


def test_a_game_is_deleted_from_its_pause(alone):
    alone.sit(new_game())
    alone.button("Pause").click()
    alone.button("Delete this game").click()
    alone.page.get_by_role("dialog", name="Delete this game for good?").wait_for()
    with alone.page.expect_response("**/api/shelf/**") as listing:
        alone.button("Delete this game").click()
    assert listing.value.json()["cards"] == []


def test_a_stopped_server_is_named_as_the_cause(alone):
    alone.go("new/penguin-plunge")
    start = alone.page.locator("[data-start]")
    start.wait_for()
    alone.page.wait_for_load_state("networkidle")
    alone.server.kill()
    start.click()
    expect(alone.page.get_by_role("alert")).to_contain_text("Is it still running?")
    alone.server.start()
    start.click()
    alone.page.locator(".table").wait_for()
    # The browser fetches the tab's icon whenever it likes.
    alone.excuse_outage("/api/tables", "/icon.svg")


def test_a_game_plays_with_storage_blocked_and_no_speech_at_all(screen):
    screen.page.add_init_script("""
        const refuse = function () { throw new DOMException("Blocked", "SecurityError"); };
        delete window.speechSynthesis;
        Object.defineProperty(window, "localStorage", { get: refuse });
    """)
    screen.sit(new_game(), speed="fast")
    screen.choice("roll").click()
    expect(screen.page.get_by_role("log")).to_contain_text("Yellow rolls")
    screen.choices.first.wait_for()
