import pytest

import tidebox
from tests.browser.screens import SIZES
from tests.serving import Server
from tidebox.games import PACKAGES


@pytest.mark.parametrize("size", SIZES)
def test_every_control_is_in_reach_on_the_screens_around_a_game(screens, size, tmp_path):
    def look(name):
        hidden = screen.out_of_reach()
        screen.photograph(f"shell/{size}-{name}")
        assert hidden == [], name

    with Server(tmp_path) as server:
        screen = screens(size, on=server, reduced_motion="reduce")
        screen.sit(tidebox.Record(tidebox.load("penguin-plunge")), ["person", "bot"])
        screen.button("Pause").click()
        look("pause")
        screen.button("Leave, and keep this game").click()
        screen.page.locator(".saved").wait_for()
        look("home")
        for game in PACKAGES:
            screen.page.locator(f'[data-game="{game}"]').click()
            screen.page.locator("[data-start]").wait_for()
            look(f"set-up-{game}")
            screen.button("For grown-ups").click()
            look(f"grown-ups-{game}")
            screen.go()
