"""WebKit lays every kind of screen out as Chromium does, which the other tests inspect closely."""

import os
from itertools import zip_longest

import pytest

from tests.browser.keyboard import traffic
from tests.browser.screens import SCREENSHOTS, scenes_of
from tests.browser.webkit import MIDDLE, open_webkit
from tests.serving import key_of
from tidebox.games import GAMES
from tidebox.server.keys import COOKIE

# WebKit's window is never narrower than this upright phone.
SIZES = {"tablet": (1024, 768), "phone": (450, 844), "phone-sideways": (844, 390)}
SLACK_PX = 12
LOOKS = 30
BOXES = """() => [...document.querySelectorAll("main svg, main button, main li, dialog")]
    .filter((one) => !one.closest(".guide") && !one.ownerSVGElement)
    .map((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        const name = `${one.parentElement.className} > ${one.tagName}.${one.classList}`;
        return [name, ...[x, y, width, height].map(Math.round)];
    })"""
SHOWS = "(selector) => document.fonts.status === 'loaded' && !!document.querySelector(selector)"


@pytest.fixture(scope="module")
def webkit(server):
    with open_webkit() as opened:
        opened.go(server.address)
        opened.evaluate("() => localStorage.setItem('tidebox.less-motion', 'on')")
        yield opened


def are_alike(one, other):
    return one and other and all(abs(one[n] - other[n]) <= SLACK_PX for n in range(1, 5))


class Pair:
    """The same device in both browsers."""

    def __init__(self, screen, webkit):
        self.screen, self.webkit, self.found = screen, webkit, []
        webkit.set_cookie(COOKIE, key_of(screen.device))

    def follow(self):
        self.webkit.go("about:blank")
        self.webkit.go(self.screen.page.url)

    def press(self, selector):
        self.screen.page.locator(selector).first.click()
        self.webkit.click(*self.webkit.until(MIDDLE, selector))

    def compare(self, name, shows):
        page = self.screen.page
        page.wait_for_function(SHOWS, arg=shows)
        self.webkit.until(SHOWS, shows)
        for size, (width, height) in SIZES.items():
            page.set_viewport_size({"width": width, "height": height})
            self.webkit.resize(width, height)
            self.found += [f"{name}, {size}: {each}" for each in self._lasting_differences()]
            if os.environ.get("SCREENSHOTS"):
                (SCREENSHOTS / "webkit").mkdir(parents=True, exist_ok=True)
                self.webkit.screenshot(SCREENSHOTS / "webkit" / f"{name}-{size}.png")

    def _lasting_differences(self):
        """Either browser may still be drawing, so a difference gets time to go away."""
        for _ in range(LOOKS):
            self.screen.hold_still()
            boxes = zip_longest(self.screen.page.evaluate(BOXES), self.webkit.evaluate(BOXES))
            found = [f"{a} is {b} in WebKit" for a, b in boxes if not are_alike(a, b)]
            if not found:
                break
        return found


@pytest.fixture
def pair(screens, webkit):
    return Pair(screens(reduced_motion="reduce"), webkit)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_looks_the_same(pair, game):
    scenes = scenes_of(game)
    pair.screen.go(f"new/{game}")
    pair.follow()
    pair.compare(f"{game}-set-up", "[data-start]")
    for name, shows in ((scenes.POSTER, ".target, [data-choice]"), ("over", "[data-outcome]")):
        pair.screen.sit(scenes.scene(name))
        pair.follow()
        pair.compare(f"{game}-{name}", shows)
    assert pair.found == []


def test_the_screens_around_a_game_look_the_same(pair):
    pair.screen.sit(scenes_of("penguin-plunge").scene("start"))
    pair.follow()
    pair.screen.button("Pause").click()
    pair.compare("pause", "dialog[open]")
    pair.press('[aria-label="Players and devices"]')
    pair.compare("seats", ".code")
    for route, shows in (("", ".saved"), ("join", "form"), ("new/penguin-plunge", "[data-start]")):
        pair.screen.go(route)
        pair.follow()
        pair.compare(route.replace("/", "-") or "home", shows)
    pair.press('[aria-label="For grown-ups"]')
    pair.compare("grown-ups", "dialog[open]")
    for name, label in (("rules", "How to play"), ("levels", "Who plays Green")):
        pair.screen.page.reload()
        pair.follow()
        pair.press(f'[aria-label^="{label}"]')
        pair.compare(name, "dialog[open] svg")
    pair.screen.sit(scenes_of("penguin-plunge").scene("over"))
    pair.follow()
    pair.press('[aria-label="Watch this game again"]')
    pair.compare("replay", ".replay-bar")
    assert pair.found == []


@pytest.mark.parametrize("game", GAMES)
def test_a_click_on_the_board_plays(pair, game):
    scenes, heard = scenes_of(game), traffic(pair.screen, "framereceived")
    pair.screen.sit(scenes.scene(scenes.ENDGAME))
    pair.follow()
    # A choice may take two clicks, such as a piece and then its goal.
    for _ in range(3):
        pair.webkit.click(*pair.webkit.until(MIDDLE, "[data-choice], [data-outcome]"))
        pair.screen.hold_still()
    assert any(message.get("events") for message in heard)
