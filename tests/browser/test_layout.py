"""Every screen, and every phase of every game, passes inspection at every size.

That is with the most seats, and in German, our longest language. Each phase is then answered by
keyboard, while it is open anyway.
"""

import pytest

import tidebox
from tests.browser.inspection import faults, longest_sentence
from tests.browser.keyboard import answer_by_keyboard, traffic
from tests.browser.screens import scenes_of
from tests.serving import Server
from tidebox.games import GAMES

pytestmark = pytest.mark.long


@pytest.fixture
def still(screens, tmp_path):
    with Server(tmp_path) as server:
        screen = screens(on=server, reduced_motion="reduce", locale="de-DE")
        yield screen
        screen.page.close()


def press(screen, icon):
    screen.page.locator(f"button:has(.lucide-{icon})").last.click()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_from_its_set_up_to_its_end(still, game):
    page, sentence = still.page, longest_sentence(game)
    still.go(f"new/{game}")
    page.locator("[data-start]").wait_for()
    found = faults(still, f"{game}/set-up")
    while page.locator(".add").count():
        seats = page.locator(".player").count()
        page.locator(".add").click()
        page.locator(".tiles button").or_(page.locator(".player").nth(seats)).first.wait_for()
        if page.locator(".tiles").count():
            page.locator(".tiles button").first.click()
    found += faults(still, f"{game}/set-up-full")
    press(still, "circle-question-mark")
    page.locator(".rules-page li").first.wait_for()
    found += faults(still, f"{game}/rules")
    scenes, sent = scenes_of(game), traffic(still, "framesent")
    for name in scenes.SCENES:
        still.sit(scenes.scene(name))
        page.locator("[data-choice], .target, [data-outcome]").first.wait_for()
        found += faults(still, f"{game}/{name}", sentence)
        if name in scenes.SECOND_STEPS:
            scenes.SECOND_STEPS[name](still)
            found += faults(still, f"{game}/{name}-step-2", sentence)
        if not still.outcome.count() and not answer_by_keyboard(still, sent):
            found.append(f"{game}/{name}: the keyboard cannot answer it")
    assert not found, "\n".join(found)


def test_the_screens_around_a_game(still):
    found = []

    def look(name, button=None, shows="dialog[open]"):
        if button:
            still.page.locator(button).first.click()
        still.page.locator(shows).first.wait_for()
        found.extend(faults(still, f"screens/{name}"))

    still.sit(scenes_of("piratjakten").scene("over"))
    look("replay", "button:has(.lucide-film)", ".replay-bar")
    still.page.get_by_role("slider").press("End")
    look("replay-end", shows=".result")
    still.sit(tidebox.Record(tidebox.load("penguin-plunge")), ["person", "bot"])
    look("pause", "button:has(.lucide-pause)")
    look("seats", "dialog button:has(.lucide-users)", ".code")
    press(still, "check")
    press(still, "house")
    look("home", shows=".saved")
    look("delete", "button:has([class*=lucide-trash])")
    still.go("shelf")
    look("shelf", shows=".shelf .saved")
    look("owner-key", "button:has(.lucide-key-round)", "form")
    still.go("join")
    look("join", shows="form")
    still.go("new/piratjakten")
    look("player", ".player")
    still.page.keyboard.press("Escape")
    look("character", ".character")
    still.page.keyboard.press("Escape")
    look("boards", ".board-in-use", "dialog .board-picture")
    still.page.keyboard.press("Escape")
    look("grown-ups", "button:has(.lucide-settings)", "dialog .board-picture")
    still.go("new/chess")
    look("dead-end", shows=".dead-end")
    assert not found, "\n".join(found)
