"""The static site in Chromium, beside a bare Pyodide and our own server.

python -m benchmarks.site SITE [ROUNDS]

SITE is a folder that `run.py site` has built, and `web/node_modules` must be there, as it is after
the checks. `benchmarks.levels --browser` gives the strength of `strong` on the site.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import quantiles

from playwright.sync_api import BrowserContext, Page, sync_playwright

import tidebox
from benchmarks.figures import Estimate, Report, median_of
from tests.browser.screens import Screen, scenes_of
from tests.browser.site.hosting import START_MS, Host, SiteScreen, games_file
from tests.browser.site.weight import compressed_kilobytes
from tests.serving import Server
from tidebox.games import GAMES
from tools.chromium import launch_with_profile
from tools.environment import ROOT

BARE_WORKER = """const { loadPyodide } = await import("./pyodide.mjs");
(await loadPyodide()).runPython("1 + 1");
postMessage("ready");"""
BARE_PAGE = """<!doctype html><script>new Worker("bare.js", { type: "module" }).onmessage =
() => { window.doneAt = performance.now(); };</script>"""
# A child with no hesitation at all. It gives when the table showed, and when the roll did.
THREE_TAPS = """() => new Promise((done) => {
    const controls = ['[data-game="penguin-plunge"]', "[data-start]", '[data-choice="roll"]'];
    let seated;
    const looking = setInterval(() => {
        if (document.querySelector(".table")) seated ??= performance.now();
        const control = document.querySelector(controls[0]);
        if (!control) return;
        controls.shift();
        if (controls.length) return control.click();
        clearInterval(looking);
        done([seated, performance.now()]);
    }, 20);
})"""
HEAR_SOCKETS = """window.heard = [], window.said = [];
const note = (list, text) => list.push({ ...JSON.parse(text), at: performance.now() });
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => note(heard, data));
    }
    send(text) { note(said, text); super.send(text); }
};"""
WAITS = """(type) => said.splice(0).filter((one) => one.type === type).flatMap((asked) =>
    heard.filter(({ id }) => id === asked.id).map(({ at }) => at - asked.at))"""
THOUGHTS = """() => jobs.flatMap((asked) =>
    heard.filter(({ at, view }) => view && at > asked).slice(0, 1).map(({ at }) => at - asked))"""
# The instance is the one way to the memory of Python, which grows and never shrinks.
NOTE_MEMORY = """const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    const all = [...Object.values(made.instance.exports), ...Object.values(given[1].env)];
    self.memory = all.find((one) => one instanceof WebAssembly.Memory);
    return made;
};"""


def exact(value: float) -> Estimate:
    return Estimate(value, value, value)


def slow_end(times: list[float]) -> Estimate:
    return exact(quantiles(times, n=20, method="inclusive")[-1])


def starts(context: BrowserContext, site: Host, bare: Host, rounds: int, report: Report) -> None:
    page, ours, theirs = context.new_page(), [], []
    page.goto(site.address)
    page.locator("[data-offline-ready]").wait_for(timeout=START_MS)
    for _ in range(1 + rounds):
        page.goto(bare.address)
        theirs.append(page.wait_for_function("() => window.doneAt", timeout=START_MS).json_value())
        page.goto(site.address)
        ours.append(page.evaluate(THREE_TAPS))
    page.close()
    report.show("A bare Pyodide starts", median_of(theirs[1:]), unit="ms")
    seated, rolling = zip(*ours[1:], strict=True)
    for label, times, aim in (("table", seated, None), ("first roll", rolling, (0, 1.4))):
        report.show(f"The cached site's {label}", median_of(times), unit="ms")
        ratios = [one / other for one, other in zip(times, theirs[1:], strict=True)]
        report.show("  times the bare start", median_of(ratios), aim)


def waits(screen: Screen, rounds: int) -> dict[str, list[float]]:
    """From the page's sending a request to its hearing the result, which follows the update."""
    page, whim = screen.page, Random(1)
    found: dict[str, list[float]] = {"A tap": []}
    for name in GAMES:
        screen.sit(tidebox.Record(tidebox.load(name, players=2)))
        hint = screen.button("Give me a hint")
        for _ in range(8 * rounds):
            screen.choices.or_(screen.outcome).first.wait_for()
            if screen.outcome.count():
                break
            if hint.is_enabled():
                hint.click()
                page.wait_for_function(
                    "() => heard.some(({ id }) => id === said.findLast((one) => one.id).id)"
                )
                found.setdefault(f"A hint, {name}", []).extend(page.evaluate(WAITS, "hint"))
            screen.choice(whim.choice(sorted(screen.on_offer()))).first.click()
            screen.choices.or_(screen.outcome).first.wait_for()
            found["A tap"] += page.evaluate(WAITS, "act")
    scene, drag = (scenes := scenes_of("lagoonies")).TOYS["fishing drag"]
    screen.sit(scenes.scene(scene))
    screen.choices.first.wait_for()
    screen.hold_still()
    drag(screen)
    return found | {"A step of a fishing drag": page.evaluate(WAITS, "act")}


def strong_moves(screen: SiteScreen, name: str, rounds: int) -> list[float]:
    """From asking `strong` to the update with its move, at a table of nothing but such bots."""
    colours = tidebox.load(name, players=2).chosen.colours
    seats = [{"colour": colour, "player": "bot", "level": "strong"} for colour in colours]
    wish, page = json.dumps({"game": name, "seats": seats, "speed": "instant"}), screen.page
    times: list[float] = []
    while len(times) < 12 * rounds:
        screen.go(f"table/{screen.ask('POST', 'tables', wish)['id']}")
        page.evaluate("heard = [], jobs = []")
        enough = f"() => jobs.length > {12 * rounds} || heard.at(-1)?.ending"
        page.wait_for_function(enough, timeout=600_000)
        times += page.evaluate(THOUGHTS)
    return times


def megabytes_after_each_game(screen: SiteScreen) -> list[float]:
    sizes, names = [], list(GAMES)
    for number in range(10):
        name = names[number % len(names)]
        game = tidebox.load(name, **scenes_of(name).SHORT_GAME | {"board": None})
        table, file = games_file(tidebox.Record(game), ["bot"] * game.players, "instant")
        screen.ask("POST", "all-games", file.decode())
        screen.go(f"table/{table}")
        screen.page.wait_for_function(
            "() => heard.splice(0).some((one) => one.ending)", timeout=600_000
        )
        used = (one.evaluate("self.memory?.buffer.byteLength ?? 0") for one in screen.page.workers)
        sizes.append(sum(used) / 1e6)
    return sizes


def _new_page(context: BrowserContext) -> Page:
    page = context.new_page()
    page.emulate_media(reduced_motion="reduce")
    return page


def main(site: Path, rounds: int) -> int:
    report = Report("The static site")
    size = compressed_kilobytes(file for file in site.rglob("*") if file.is_file()) / 1000
    report.show("All of it, gzipped", exact(size), (0, 9), "MB")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch = Path(folder)
        bare = shutil.copytree(ROOT / "web/node_modules/pyodide", scratch / "bare")
        (bare / "bare.js").write_text(BARE_WORKER)
        (bare / "index.html").write_text(BARE_PAGE)
        watched = shutil.copytree(site, scratch / "watched")
        (worker,) = watched.glob("assets/main-*.js")
        worker.write_text(NOTE_MEMORY + worker.read_text("utf-8"), "utf-8")
        (watched / "service-worker.js").write_text("")
        with (
            launch_with_profile(playwright, scratch / "profile") as context,
            Host(site) as host,
            Host(bare) as bare_host,
            Host(watched) as watched_host,
            Server(scratch / "data") as server,
        ):
            starts(context, host, bare_host, rounds, report)
            served = Screen(_new_page(context), server)
            served.page.add_init_script(HEAR_SOCKETS)
            peers = waits(served, rounds)
            served.page.close()
            for label, times in waits(
                alone := SiteScreen(_new_page(context), host), rounds
            ).items():
                most = 1000 if "hint" in label else 50
                report.show(f"{label}, 95% of {len(times)} under", slow_end(times), (0, most), "ms")
                report.show("  with our server", slow_end(peers[label]), unit="ms")
            for name in (name for name, game in GAMES.items() if game.evaluator):
                times = strong_moves(alone, name, rounds)
                label = f"A move of strong, {name}, 95% of {len(times)} under"
                report.show(label, slow_end(times), (0, 1000), "ms")
            alone.page.close()
            screen = SiteScreen(_new_page(context), watched_host)
            screen.go()
            screen.wait_for_engine()
            sizes = megabytes_after_each_game(screen)
    report.show("Both workers' Python memory after three games", exact(sizes[2]), unit="MB")
    report.show("  after ten", exact(sizes[-1]), (0, 150), "MB")
    return report.status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 7))
