"""Every screen, and every phase of every game, passes inspection at every size.

Each phase is then answered by keyboard, while it is open anyway.
"""

import pytest

import tidebox
from tests.browser.inspection import faults
from tests.browser.keyboard import answer_by_keyboard, traffic
from tests.browser.screens import scenes_of
from tests.serving import Server
from tidebox.games import GAMES


@pytest.fixture
def still(screens, tmp_path):
    with Server(tmp_path) as server:
        screen = screens(on=server, reduced_motion="reduce")
        yield screen
        screen.page.close()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_from_its_set_up_to_its_end(still, game):
    still.go(f"new/{game}")
    still.page.locator("[data-start]").wait_for()
    found = faults(still, f"{game}/set-up")
    still.button("How to play").click()
    still.page.locator(".rules-page li").first.wait_for()
    found += faults(still, f"{game}/rules")
    scenes, sent = scenes_of(game), traffic(still, "framesent")
    for name in scenes.SCENES:
        still.sit(scenes.scene(name))
        still.page.locator("[data-choice], .target, [data-outcome]").first.wait_for()
        found += faults(still, f"{game}/{name}")
        if not still.outcome.count() and not answer_by_keyboard(still, sent):
            found.append(f"{game}/{name}: the keyboard cannot answer it")
    assert found == []


def test_the_screens_around_a_game(still):
    found = []

    def look(name, button=None, shows="dialog[open]"):
        if button:
            still.page.get_by_role("button", name=button).first.click()
        still.page.locator(shows).first.wait_for()
        found.extend(faults(still, f"shell/{name}"))

    still.sit(scenes_of("penguin-plunge").scene("over"))
    look("replay", "Watch this game again", ".replay-bar")
    still.sit(tidebox.Record(tidebox.load("penguin-plunge")), ["person", "bot"])
    look("pause", "Pause")
    look("seats", "Players and devices", ".code")
    still.button("Close").click()
    still.button("Leave, and keep this game").click()
    look("home", shows=".saved")
    look("delete", "Delete Penguin Plunge")
    still.go("join")
    look("join", shows="form")
    still.go("new/penguin-plunge")
    look("levels", "Level of Green")
    still.page.keyboard.press("Escape")
    look("grown-ups", "For grown-ups")
    still.go("new/chess")
    look("dead-end", shows=".dead-end")
    assert found == []
