"""The page's weight, and its frame times in each game's liveliest moments on a slow processor.

python -m benchmarks.frames [ROUNDS [SLOWDOWN]]
"""

import sys
import tempfile
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Browser, Page, Request, sync_playwright

from benchmarks.figures import Estimate, Report, percentage
from tests.browser.screens import open_screen, scenes_of
from tests.serving import Server
from tidebox.games import GAMES
from tools.chromium import launch

MOST_KILOBYTES = 300
SMOOTH_MS = 33
# Notes the time between each two animation frames, until `stopFrames()` gives them.
RECORD_FRAMES = """() => {
    const times = [];
    let frame = requestAnimationFrame(function note(time) {
        times.push(time);
        frame = requestAnimationFrame(note);
    });
    window.stopFrames = () => {
        cancelAnimationFrame(frame);
        return times.slice(1).map((time, n) => time - times[n]);
    };
}"""


def kilobytes_to_first_screen(page: Page, address: str) -> float:
    """All that is sent to a browser with an empty cache, headers too, as it crosses the wire."""
    requests: list[Request] = []
    page.on("request", lambda request: requests.append(request))
    page.goto(address, wait_until="networkidle")
    sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000


def frame_times(
    browser: Browser, server: Server, game: str, toy: str, slowdown: int
) -> list[float]:
    """On a device that has never played, so that the guide is out too."""
    scenes = scenes_of(game)
    scene, set_off = scenes.TOYS[toy]
    with open_screen(browser, server, "tablet") as screen:
        screen.sit(scenes.scene(scene), speed="normal")
        screen.choices.first.wait_for()
        screen.hold_still()
        session = screen.page.context.new_cdp_session(screen.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        screen.page.evaluate(RECORD_FRAMES)
        set_off(screen)
        times: list[float] = screen.page.evaluate("stopFrames()")
        return times


def main(rounds: int = 5, slowdown: int = 4) -> int:
    report = Report(f"The page on a tablet's screen, with the processor slowed {slowdown} times")
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        with open_screen(browser, server, "tablet") as screen:
            weight = kilobytes_to_first_screen(screen.page, server.address)
        exactly = Estimate(weight, weight, weight)
        report.show("To the first screen", exactly, (0, MOST_KILOBYTES), "kB")
        for game in GAMES:
            for toy in scenes_of(game).TOYS:
                times = [
                    ms
                    for _ in range(rounds)
                    for ms in frame_times(browser, server, game, toy, slowdown)
                ]
                smooth = percentage(sum(ms < SMOOTH_MS for ms in times), len(times))
                report.show(f"{toy}: frames under {SMOOTH_MS} ms", smooth, (95, 100), "%")
                cuts = quantiles(times, n=20)
                print(
                    f"  of {len(times)}: median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms"
                )
    return report.status


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
