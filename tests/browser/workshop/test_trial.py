"""Robots try a board in the workshop."""

import pytest
from playwright.sync_api import expect

from tests.browser.site.hosting import START_MS
from tests.games.penguin_plunge.positions import SMALL_BOARD


@pytest.mark.needs_server
def test_a_trial_shows_its_findings_and_stops_and_goes_on(screen):
    page, trial = screen.page, screen.page.locator(".trial")
    screen.go("workshop/penguin-plunge")
    with page.expect_file_chooser() as chooser:
        page.locator("[data-way=file]").click(timeout=START_MS)
    chooser.value.set_files({"name": "a.toml", "mimeType": "", "buffer": SMALL_BOARD.encode()})
    page.locator("nav [data-step=finish]").click(timeout=START_MS)
    # The games are let through a few at a time, or a quick machine would finish before any Stop.
    asked = []
    page.route("**/api/trials", lambda route: asked.append(route))
    page.locator("[data-try]").click()

    def answer_one():
        while not asked:
            page.wait_for_timeout(20)
        route = asked.pop()
        found, so_far = route.fetch().json(), route.request.post_data_json["so_far"]
        route.fulfill(json=found | {"games": found["games"][: len(so_far) + 25]})
        page.wait_for_timeout(100)

    while not trial.get_by_text("Eight games in ten take").count():
        answer_one()
    screen.button("Stop").click()
    expect(trial.locator("li bdi")).to_have_text(["Blue", "Pink", "Whoever starts"])
    expect(trial).to_contain_text("On a fair board each wins 50% of its games.")
    played = trial.get_by_text("games played")
    at_stop = played.inner_text()
    answer_one()
    assert (played.inner_text(), asked) == (at_stop, [])
    screen.button("Go on").click()
    answer_one()
    expect(played).not_to_have_text(at_stop)
    assert int(played.inner_text().split()[0]) > int(at_stop.split()[0])
