"""Robots try a board in the workshop."""

from playwright.sync_api import expect

from tests.browser.site.hosting import START_MS
from tests.games.penguin_plunge.positions import SMALL_BOARD


def test_a_trial_shows_its_findings_and_stops_and_goes_on(screen):
    page, trial = screen.page, screen.page.locator(".trial")
    screen.go("workshop/penguin-plunge")
    with page.expect_file_chooser() as chooser:
        page.locator("[data-way=file]").click(timeout=START_MS)
    chooser.value.set_files({"name": "a.toml", "mimeType": "", "buffer": SMALL_BOARD.encode()})
    page.locator("nav [data-step=finish]").click(timeout=START_MS)
    page.locator("[data-try]").click()
    trial.get_by_text("Eight games in ten take").wait_for(timeout=START_MS)
    screen.button("Stop").click()
    expect(trial.locator("li bdi")).to_have_text(["Blue", "Pink", "Whoever starts"])
    expect(trial).to_contain_text("On a fair board each wins 50% of its games.")
    played = trial.get_by_text("games played")
    at_stop = played.inner_text()
    page.wait_for_timeout(1000)
    assert played.inner_text() == at_stop
    screen.button("Go on").click()
    expect(played).not_to_have_text(at_stop)
    assert int(played.inner_text().split()[0]) > int(at_stop.split()[0])
    screen.button("Stop").click()
