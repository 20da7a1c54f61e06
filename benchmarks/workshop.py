"""The workshop on the largest boards: how soon a check answers, and how smooth a drag is.

python -m benchmarks.workshop [SITE] [--rounds N] [--edits N]

With SITE, a folder that `run.py site` has built, the engine runs in the browser. `--edits` adds so
many random edits to each game's own board.
"""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from math import cos, sin
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.figures import Report, median_of, percentage
from benchmarks.frames import RECORD_FRAMES, SMOOTH_MS
from benchmarks.large_boards import LARGEST
from tests.browser.screens import Screen, open_screen
from tests.browser.site.hosting import START_MS, Host, SiteScreen
from tests.browser.workshop.parent import Parent
from tests.browser.workshop.random_edits import edit_at_random
from tests.serving import Server
from tidebox.games import GAMES
from tools.chromium import launch

SLOWDOWN = 4
MOST_CHECK_MS = 500
# From a key that undoes or redoes a change, until the answer for that board is on the page.
_TIME_CHECKS = """async (rounds) => {
    const times = [], workshop = document.querySelector(".workshop");
    for (let round = 0; round < rounds; round++) {
        const started = performance.now();
        dispatchEvent(new KeyboardEvent("keydown", { key: "zy"[round % 2], ctrlKey: true }));
        do await new Promise(requestAnimationFrame);
        while (!workshop.hasAttribute("data-checked"));
        times.push(performance.now() - started);
    }
    return times;
}"""


def drag_frames(parent: Parent, start: list[float], rounds: int) -> list[float]:
    """A finger goes round in circles, a step for each frame that the page lets it have."""
    session, hand = parent.page.context.new_cdp_session(parent.page), parent.hand
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    parent.page.evaluate(RECORD_FRAMES)
    hand.wait(1000)
    for step in range(25 * rounds + 1):
        turn = step * 6.283 / 25
        hand.put(0, start[0] + 50 * sin(turn), start[1] + 50 * (1 - cos(turn)))
    times: list[float] = parent.page.evaluate("stopFrames()")
    hand.lift(0)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return times


def measure(report: Report, parent: Parent, rounds: int) -> None:
    game, page = parent.game, parent.page
    parent.open_file(LARGEST[game]())
    parent.wait_for_check()
    if spaces := list(parent.board.get("spaces", {})):
        starts = {"drag": parent.pixel_of(f"spaces.{spaces[50]}"), "pan": [300.0, 120.0]}
        for name, start in starts.items():
            times = drag_frames(parent, start, rounds)
            smooth = percentage(sum(ms < SMOOTH_MS for ms in times), len(times))
            report.show(f"{game}, {name}: frames under {SMOOTH_MS} ms", smooth, (95, 100), "%")
    parent.press("nav [data-step=settings]")
    parent.press(page.locator(".stepper .round").first)
    if spaces:
        parent.press("nav [data-step=draw]")
    assert parent.problems() == [] or game == "lagoonies"
    times = page.evaluate(_TIME_CHECKS, rounds)
    report.show(f"{game}, from a change to its check", median_of(times), (0, MOST_CHECK_MS), "ms")


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("site", nargs="?", type=Path)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--edits", type=int, default=0)
    wish = parser.parse_args()
    report = Report(f"The workshop on a tablet's screen. Drags are slowed {SLOWDOWN} times")
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        place: Any = stack.enter_context(Host(wish.site) if wish.site else Server(data))
        browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
        kind = SiteScreen if wish.site else Screen
        for game in GAMES:
            with open_screen(browser, place, "tablet", kind) as screen:
                screen.page.set_default_timeout(START_MS)
                measure(report, Parent(screen, game, is_seen=True), wish.rounds)
            if wish.edits:
                with open_screen(browser, place, "tablet", kind) as screen:
                    edit_at_random(Parent(screen, game), Random(2), wish.edits)
                    print(f"{game}: {wish.edits} random edits, {len(screen.trouble)} errors")
                    report.status |= bool(screen.trouble)
    return report.status


if __name__ == "__main__":
    sys.exit(main())
