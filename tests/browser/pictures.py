"""Redraws the README's pictures and the page's icons: `python -m tests.browser.pictures`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.screens import open_screen, scenes_of
from tests.browser.workshop.parent import Parent
from tests.serving import Server
from tidebox.games import GAMES
from tools.chromium import launch

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "docs" / "pictures"
PUBLIC = ROOT / "web" / "public"


def draw_workshop(screen) -> None:
    """With two problems to show."""
    parent = Parent(screen, "penguin-plunge", is_seen=True)
    parent.enter("default")
    parent.press("[data-tool=erase]")
    parent.tap_on(f"spaces.{parent.board['ponds']['pond-a']['exit']}")
    parent.press("[data-tool=track]")
    x, y = parent.pixel_of("spaces.south")
    parent.hand.tap(x, y + 50)
    parent.wait_for_check()
    screen.page.screenshot(path=FOLDER / "workshop.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        open_screen(browser, server, "tablet", reduced_motion="reduce") as screen,
    ):
        for game in GAMES:
            scenes = scenes_of(game)
            screen.sit(scenes.scene(scenes.POSTER))
            screen.choices.first.wait_for()
            screen.hold_still()
            screen.page.screenshot(path=FOLDER / f"{game}.png")
        draw_workshop(screen)
        # A home screen rounds the corners itself, so these are square.
        icon = (PUBLIC / "icon.svg").read_text("utf-8").replace(' clip-path="url(#corners)"', "")
        for side in (180, 192, 512):
            page = browser.new_page(viewport={"width": side, "height": side})
            page.set_content(f'<body style="margin: 0">{icon}')
            page.screenshot(path=PUBLIC / f"icon-{side}.png")
