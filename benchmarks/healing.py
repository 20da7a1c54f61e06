"""How soon a page is back at its table once a dead line carries traffic again.

python -m benchmarks.healing [OUTAGES]

The line swallows everything and closes nothing, as after a tablet's sleep, for a random time.
"""

import sys
import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

import tidebox
from benchmarks.figures import Estimate, Report, median_of
from tests.browser.screens import Screen, open_screen
from tests.line import Line
from tests.serving import Server
from tools.chromium import launch

MOST_SECONDS = 3


def seconds_to_heal(screen: Screen, line: Line, longer: float) -> float:
    is_lost = "document.querySelector('[role=alert]')"
    line.swallowing = True
    screen.page.wait_for_function(f"() => {is_lost}")
    screen.page.wait_for_timeout(1000 * longer)
    line.swallowing = False
    started = time.monotonic()
    screen.page.wait_for_function(f"() => !{is_lost}")
    return time.monotonic() - started


def main(count: int) -> int:
    report, whim = Report("A page's return after an outage"), Random(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        Line(server) as line,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        open_screen(browser, line, "tablet", reduced_motion="reduce") as screen,  # type: ignore[arg-type]
    ):
        screen.sit(tidebox.Record(tidebox.load("penguin-plunge")))
        screen.choices.first.wait_for()
        times = [seconds_to_heal(screen, line, whim.uniform(0, 2.5)) for _ in range(count)]
    report.show("Median", median_of(times), unit="s")
    report.show(f"The longest of {count}", Estimate(*[max(times)] * 3), (0, MOST_SECONDS), "s")
    return report.status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 30))
