"""The workshop on the largest boards: how soon a check answers, and how smooth a drag is.

python -m benchmarks.workshop [SITE] [--rounds N] [--edits N]

With SITE, a folder that `run.py site` has built, the engine runs in the browser. `--edits` adds so
many random edits to each game's own board.
"""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from itertools import pairwise
from math import cos, sin, tau
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.figures import Report, median_of, percentage
from benchmarks.frames import RECORD_FRAMES, SMOOTH_MS
from benchmarks.large_boards import LARGEST
from tests.browser.hand import Hand
from tests.browser.screens import Screen, open_screen
from tests.browser.site.hosting import START_MS, Host, SiteScreen
from tests.browser.workshop.parent import Parent
from tests.browser.workshop.random_edits import edit_at_random
from tests.serving import Server
from tidebox.games import GAMES
from tools.chromium import launch

SLOWDOWN = 4
STEPS = 25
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


def circle(hand: Hand, start: list[float]) -> None:
    """A step for each frame that the page lets the finger have."""
    for step in range(STEPS):
        turn = step * tau / STEPS
        hand.put(0, start[0] + 50 * sin(turn), start[1] + 50 * (1 - cos(turn)))


def drag(parent: Parent, start: list[float], rounds: int) -> tuple[list[float], list[float]]:
    """The page's CPU time for a step in each round, and the times of its frames when slowed."""
    session, hand = parent.page.context.new_cdp_session(parent.page), parent.hand
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    hand.wait(1000)
    spent = []
    for _ in range(rounds + 1):
        circle(hand, start)
        metrics = session.send("Performance.getMetrics")["metrics"]
        spent += [one["value"] for one in metrics if one["name"] == "TaskDuration"]
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    parent.page.evaluate(RECORD_FRAMES)
    for _ in range(rounds):
        circle(hand, start)
    times: list[float] = parent.page.evaluate("stopFrames()")
    hand.put(0, *start)
    hand.lift(0)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return [1000 * (after - before) / STEPS for before, after in pairwise(spent)], times


def measure(report: Report, parent: Parent, rounds: int) -> None:
    game, page = parent.game, parent.page
    parent.open_file(LARGEST[game]())
    parent.wait_for_check()
    if spaces := list(parent.board.get("spaces", {})):
        starts = {"drag": parent.pixel_of(f"spaces.{spaces[50]}"), "pan": [300.0, 120.0]}
        for name, start in starts.items():
            costs, times = drag(parent, start, rounds)
            report.show(f"{game}, {name}: CPU time a step", median_of(costs), unit="ms")
            smooth = percentage(sum(ms < SMOOTH_MS for ms in times), len(times))
            report.show(f"{game}, {name}: frames under {SMOOTH_MS} ms", smooth, (95, 100), "%")
    else:
        parent.press(page.locator(".stepper .round").first)
    assert parent.problems() == []
    times = page.evaluate(_TIME_CHECKS, rounds)
    report.show(f"{game}, from a change to its check", median_of(times), (0, MOST_CHECK_MS), "ms")


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("site", nargs="?", type=Path)
    parser.add_argument("--rounds", type=int, default=10)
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
