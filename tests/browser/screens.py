"""Opens the page as a family would, and watches it for trouble."""

import importlib
import os
import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from types import ModuleType
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, ConsoleMessage, Locator, Page, expect

from tests.playing import play_out
from tests.serving import Server, key_of, seed_table
from tidebox import Game, Record, State
from tidebox.bots.selfplay import record_of
from tidebox.server.keys import COOKIE

SIZES = {
    "tablet": (1024, 768),
    "phone": (390, 844),
    "phone-sideways": (844, 390),
    "laptop": (1440, 900),
}
LEAST_PX = 44
LEAST_BOARD_SHARE = 0.7
_MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8")
PATIENCE_MS = 30_000
SCREENSHOTS = Path(__file__).parents[2] / "screenshots"
on_both_transports = pytest.mark.parametrize("transport", ["server", "site"])
expect.set_options(timeout=PATIENCE_MS)


class Screen:
    """One browser tab on one server. `trouble` lists console errors and calls to other hosts."""

    def __init__(self, page: Page, server: Server) -> None:
        self.page = page
        self.server = server
        self.address = server.address
        self.device = secrets.token_hex(8)
        self.trouble: list[str] = []
        self.choices = page.locator("[data-choice]")
        self.outcome = page.locator("[data-outcome]")
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", self._read_console)
        page.on("pageerror", lambda error: self.trouble.append(f"{error}\n{error.stack}"))
        page.on("request", lambda request: self._note(request.url))
        page.on("websocket", lambda socket: self._note(socket.url))

    def _read_console(self, line: ConsoleMessage) -> None:
        if line.type == "error":
            self.trouble.append(f"{line.text} ({line.location['url']})")

    def _note(self, address: str) -> None:
        if urlsplit(address).netloc != urlsplit(self.address).netloc:
            self.trouble.append(f"Asked another host: {address}")

    def excuse_outage(self, *paths: str) -> None:
        """Excuse the tries to reach these paths that a killed server refused, and nothing else."""
        where = f"{re.escape(urlsplit(self.address).netloc)}({'|'.join(map(re.escape, paths))})"
        expected = (
            rf"Failed to load resource: net::ERR_CONNECTION_REFUSED \(http://{where}\)",
            rf"WebSocket connection to 'ws://{where}' failed: .*net::ERR_CONNECTION_REFUSED .*",
        )
        self.trouble[:] = [s for s in self.trouble if not re.fullmatch("|".join(expected), s)]

    def go(self, route: str = "") -> None:
        self.page.goto(f"{self.address}#/{route}")

    def sit(
        self,
        record: Record,
        players: Sequence[str] = (),
        speed: str = "instant",
        gathering: bool = False,
    ) -> str:
        """Open a new table that goes on from a record. Every seat is a person unless told."""
        players = players or ["person"] * record.game.players
        table = self.seed(record, players, speed, gathering)
        self.go(f"table/{table}")
        self.page.locator(".table, .waiting-room").wait_for()
        return table

    def seed(self, record: Record, players: Sequence[str], speed: str, gathering: bool) -> str:
        key = {"name": COOKIE, "value": key_of(self.device), "url": self.address}
        self.page.context.add_cookies([key])
        return seed_table(self.server.data, record, players, speed, self.device, gathering)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def add_player(self, seat: str, player: str | None = None) -> None:
        """On the set-up screen, while more than one character is free."""
        self.button("Add a player").click()
        self.button(f"{seat} plays").click()
        if player:
            self.set_player(seat, player)

    def set_player(self, seat: str, player: str) -> None:
        self.page.get_by_role("button", name=f"Who plays {seat}?").click()
        self.button(player).click()

    def choice(self, action: str) -> Locator:
        return self.page.locator(f'[data-choice="{action}"]')

    def on_offer(self) -> set[str]:
        self.choices.first.wait_for()
        return set(self.choices.evaluate_all("all => all.map(one => one.dataset.choice)"))

    def play_to_the_end(self, choose: Callable[[set[str]], str] | None = None) -> int:
        """Click choices until the game is over, and count the clicks."""
        whim = Random(1)
        for clicks in range(3000):
            self.choices.or_(self.outcome).first.wait_for()
            if self.outcome.count():
                return clicks
            offered = self.on_offer()
            self.choice(choose(offered) if choose else whim.choice(sorted(offered))).first.click()
        raise AssertionError("The game does not end.")

    def hold_still(self) -> None:
        """Wait until the camera has stopped."""
        self.page.evaluate("""async () => {
            const where = () => document.querySelector(".board")?.getAttribute("viewBox");
            const gliding = () => document.querySelector(".scene")?.getAnimations().length;
            const frames = () => new Promise((done) =>
                requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 80))));
            await document.fonts.ready;
            for (let before = 0; before !== where() || gliding(); await frames())
                before = where();
        }""")

    def misfits(self, sentence: str | None = None) -> list[str]:
        """What is too small, cut off, covered or overlapping, with the guide saying `sentence`."""
        limits = {"sentence": sentence, "leastPx": LEAST_PX, "leastShare": LEAST_BOARD_SHARE}
        return self.page.evaluate(_MISFITS, limits)

    def photograph(self, name: str) -> None:
        """With SCREENSHOTS=1, save a picture under screenshots/, for a person to look at."""
        if os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=SCREENSHOTS / f"{name}.png")


@contextmanager
def open_screen(
    browser: Browser, server: Server, size: str, kind: type[Screen] = Screen, **options
) -> Iterator[Screen]:
    width, height = SIZES[size]
    options = {
        "viewport": {"width": width, "height": height},
        "has_touch": size != "laptop",
    } | options
    with browser.new_context(**options) as context:
        yield kind(context.new_page(), server)


def scenes_of(game: str) -> ModuleType:
    """A game's `scenes.py`.

    It has `SCENES`, `scene`, `SECOND_STEPS`, `POSTER`, `ENDGAME`, `SHORT_GAME` and `TOYS`.
    """
    return importlib.import_module(f"tests.browser.{game.replace('-', '_')}.scenes")


def played_until(game: Game, wanted: Callable[[State], bool], seeds: int = 200) -> Record:
    """The start of a game between bots, up to the first position that is wanted."""
    for seed in range(seeds):
        steps = play_out(game, seed).steps
        state = game.start()
        for count, step in enumerate(steps, 1):
            state.apply(*step)
            if wanted(state):
                return record_of(game, steps[:count])
    raise AssertionError("The bots never reach such a position.")


def centre(locator: Locator) -> tuple[float, float]:
    box = locator.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def set_hidden(screen: Screen, hidden: bool) -> None:
    """A headless browser's tabs are never hidden."""
    screen.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
