"""A parent in the workshop, who has only fingers, and whose taps are counted."""

import json
from itertools import pairwise
from random import Random

from playwright.sync_api import Locator

from tests.browser.hand import Hand
from tests.browser.screens import Screen, centre
from tests.browser.site.hosting import START_MS
from tests.browser.workshop.photograph import CORNERS, SPACE, Print

SLIP_PX = 2
_PIXEL = """(canvas, [x, y]) =>
    [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data]"""


class Parent:
    def __init__(self, screen: Screen, game: str, is_seen: bool = False) -> None:
        self.is_seen = is_seen
        self.screen, self.page, self.game = screen, screen.page, game
        self.hand = Hand(screen.page)
        self._whim = Random(1)

    @property
    def key(self) -> str:
        return f"tidebox.workshop.{self.game}"

    @property
    def taps(self) -> int:
        return self.hand.lifts

    @property
    def board(self) -> dict:
        """The draft, as the device has stored it."""
        return json.loads(self.page.evaluate("key => localStorage[key]", self.key))["board"]

    def enter(self, board: str = "") -> None:
        self.screen.go(f"workshop/{self.game}/{board}".rstrip("/"))
        self.page.locator("[data-board-id], .workshop, .ways").first.wait_for(timeout=START_MS)
        # Unseen, a page is laid out and can be hit as ever, but takes no time to paint.
        self.page.evaluate("opacity => document.body.style.opacity = opacity", int(self.is_seen))

    def open_file(self, text: str) -> None:
        self.enter()
        self._choose("file", "board.toml", text.encode())

    def wait_for_check(self) -> None:
        self.page.locator(".workshop[data-checked]").wait_for()

    def problems(self) -> list[str]:
        self.wait_for_check()
        found = self.page.locator("[data-problem]")
        return found.evaluate_all("all => all.map(one => one.dataset.problem)")

    def press(self, control: Locator | str) -> None:
        control = self.page.locator(control) if isinstance(control, str) else control
        control.scroll_into_view_if_needed()
        self.hand.tap(*centre(control), after=1500)

    def pixel_of(self, thing: str) -> list[float]:
        return self.page.locator(f'[data-thing="{thing}"] > g').evaluate(
            "one => [one.getScreenCTM().e, one.getScreenCTM().f]"
        )

    def tap_on(self, thing: str) -> None:
        self.hand.tap(*self.pixel_of(thing))

    def drag(self, start, end, steps: int = 4) -> None:
        self.hand.wait(1000)
        for step in range(steps + 1):
            self.hand.put(0, *(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))
        self.hand.lift(0)

    def save(self) -> None:
        self.press("nav [data-step=finish]")
        self.press("[data-keep]")
        self.page.locator("[data-start]").wait_for()

    def saved_text(self) -> str:
        """Saves, and gives the file that the page sent."""
        with self.page.expect_request("**/api/kept-boards") as sent:
            self.save()
        return sent.value.post_data_json["text"]

    def _choose(self, way: str, name: str, data: bytes) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.press(f"[data-way={way}]")
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})

    def photograph(self, printed: Print) -> None:
        self.enter()
        self._choose("photo", "box.jpg", printed.photograph())
        frame = self.page.locator("[data-photo]")
        box = frame.bounding_box()
        for ring, (x, y) in zip(frame.get_by_role("button").all(), CORNERS, strict=True):
            self.hand.tap(box["x"] + x * box["width"], box["y"] + y * box["height"])
            assert abs(centre(ring)[0] - box["x"] - x * box["width"]) < 2
        self.press(".corners .main")
        self.wait_for_check()

    def trace(self, printed: Print) -> None:
        """Taps the straightened photograph where the print has things, as the crab asks."""
        canvas, board = self.page.locator(".drawing canvas"), printed.board
        for space in board["spaces"].values():
            seen = canvas.evaluate(_PIXEL, printed.share(space))
            assert all(abs(a - b) < 30 for a, b in zip(seen, SPACE, strict=False)), space
        box = canvas.bounding_box()

        def tap(spot: dict | str) -> None:
            x, y = printed.share(board["spaces"][spot] if isinstance(spot, str) else spot)
            slip = [self._whim.uniform(-SLIP_PX, SLIP_PX) for _ in "xy"]
            self.hand.tap(
                box["x"] + x * box["width"] + slip[0], box["y"] + y * box["height"] + slip[1]
            )

        for name in _track_taps(board["paths"]):
            tap(name)
        self.press(".coach .onward")
        while (tool := self.page.locator("[data-tool][aria-pressed=true]")).count():
            for spot in _taps_with(tool.get_attribute("data-tool"), board):
                tap(spot)
            self.press(".coach .onward")


def _track_taps(paths: list[list[str]]) -> list[str]:
    """Linking to a space that is there already ends a stretch, and so does a second tap."""
    taps, laid, held = [], set(), None
    for path in paths:
        for here, there in pairwise(path):
            if held != here:
                taps += [held, here] if held else [here]
            taps.append(there)
            held = None if there in laid else there
            laid |= {here, there}
    return taps


def _taps_with(tool: str, board: dict) -> list[dict | str]:
    spaces = board["spaces"]
    match tool:
        case "pond":
            return [t for p in board["ponds"].values() for t in (p, p["entrance"], p["exit"])]
        case "igloo":
            return [t for c in board["colours"].values() for t in (c["igloo"], c["igloo"]["door"])]
        case "plank":
            return [t for plank in board["planks"].values() for t in (plank, plank["start"])]
        case "bridge":
            return [name for name, space in spaces.items() if space["bridge"]]
        case "hatch":
            return [t for name, s in spaces.items() if "down" in s for t in (name, s["down"])]
    marked = [name for name, space in spaces.items() if space["kind"] == tool]
    return marked + board["doors"] if tool == "chamber" else marked


def outline_of(board: dict, laid: list[str]) -> dict:
    """All that joins a board's spaces and tells them apart, with their numbers for names."""
    number = {name: n for n, name in enumerate(laid)}.get
    spaces = [board["spaces"][name] for name in laid]
    return {
        "links": {frozenset(map(number, two)) for path in board["paths"] for two in pairwise(path)},
        "kinds": [(s["kind"], s.get("bridge"), number(s.get("down"))) for s in spaces],
        "doors": [number(door) for door in board.get("doors", [])],
        "ponds": [
            (number(p["entrance"]), number(p["exit"])) for p in board.get("ponds", {}).values()
        ],
        "igloos": [number(c["igloo"]["door"]) for c in board.get("colours", {}).values()],
        "planks": [number(plank["start"]) for plank in board.get("planks", {}).values()],
    }


def is_same(traced: dict, printed: dict) -> bool:
    """A tracing has its spaces in the order in which the print's paths meet them."""
    met = dict.fromkeys([name for path in printed["paths"] for name in path] + [*printed["spaces"]])
    return outline_of(traced, list(traced["spaces"])) == outline_of(printed, list(met))
