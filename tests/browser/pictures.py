"""Redraws the README's pictures: `python -m tests.browser.pictures`."""

import importlib
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.screens import open_screen
from tests.serving import Server
from tidebox.games import PACKAGES
from tools.chromium import launch

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        open_screen(browser, server, "tablet", reduced_motion="reduce") as screen,
    ):
        for game in PACKAGES:
            scenes = importlib.import_module(f"tests.browser.{game.replace('-', '_')}.scenes")
            screen.sit(scenes.scene(scenes.POSTER))
            screen.choices.first.wait_for()
            screen.hold_still()
            screen.page.screenshot(path=FOLDER / f"{game}.png")
