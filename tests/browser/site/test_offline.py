"""One visit is enough, and a new version arrives whole."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tidebox
from benchmarks.frames import MOST_KILOBYTES
from tests.browser.keyboard import play_by_keyboard
from tests.browser.screens import scenes_of
from tests.browser.site.hosting import PATH, START_MS
from tests.browser.site.weight import compressed_kilobytes
from tests.browser.webkit import MIDDLE, open_webkit
from tidebox.games import GAMES
from tools.site.build import list_for_offline

pytestmark = pytest.mark.long


def new_version(host, folder: Path, title: str) -> None:
    host.folder = shutil.copytree(host.folder, folder)
    page = folder / "index.html"
    page.write_text(page.read_text().replace("<head>", f'<head><meta name="{title}">'))
    (folder / "licences.txt").write_text(title * 100)
    list_for_offline(folder)


def test_with_the_host_gone_each_game_is_played_resumed_and_finished(screen, host):
    page = screen.page
    screen.go()
    page.locator("[data-offline-ready]").wait_for(timeout=START_MS)
    assert all(path.startswith(PATH) for path in host.asked)
    host.stop()
    tables = {}
    for name in GAMES:
        game = tidebox.load(name, **scenes_of(name).SHORT_GAME)
        players = ["person"] + ["bot"] * (game.players - 1)
        tables[name] = screen.sit(tidebox.Record(game), players)
        page.evaluate("heard = []")
        screen.choice("roll").click()
        page.wait_for_function("() => heard.some((one) => one.type === 'done')")
        page.locator(".table button:has(.lucide-pause)").click()
        page.wait_for_function("() => heard.some((one) => one.paused)")
        tables[name] = tables[name], page.evaluate("heard.splice(0).find((one) => one.paused)")
    screen.go()
    page.reload()
    for table, paused in tables.values():
        page.evaluate("heard = []")
        screen.go(f"table/{table}")
        screen.wait_for_engine()
        screen.button("Play on").click()
        assert page.evaluate("heard[0].update.view") == paused["view"]
        assert play_by_keyboard(screen) > 0
    screen.button("Watch this game again").click()
    page.locator(".replay-bar").wait_for()
    screen.excuse_outage(f"{PATH}service-worker.js")


def test_set_up_needs_no_engine_and_offers_nothing_that_needs_a_server(screens, host):
    host.holds_back = ".wasm"
    screen = screens("phone", reduced_motion="reduce")
    page = screen.page
    screen.go()
    page.locator('[data-game="penguin-plunge"]').wait_for()
    assert page.get_by_role("button", name=re.compile("Join|missing")).count() == 0
    light = [path for path in host.asked if not re.search(r"pyodide|\.zip", path)]
    files = [host.folder / (path.removeprefix(PATH) or "index.html") for path in light]
    assert compressed_kilobytes(files) < MOST_KILOBYTES
    policy = page.locator("meta[http-equiv=content-security-policy]").get_attribute("content")
    assert policy.startswith("default-src 'self';")
    page.locator(".recent").get_by_role("progressbar").wait_for()
    page.locator('[data-game="penguin-plunge"]').tap()
    page.get_by_role("button", name="Who plays Green?").click()
    screen.button("Strong").wait_for()
    assert screen.button("Another device").count() == 0
    screen.button("Strong").click()
    page.locator("[data-start]").tap()
    page.locator("dialog:modal").get_by_role("progressbar").wait_for()
    host.holds_back = ""
    screen.wait_for_engine()
    screen.choice("roll").tap()
    expect(page.get_by_role("log")).to_contain_text("Yellow rolls")
    screen.button("Pause").click()
    screen.button("Play on").wait_for()
    assert screen.button("Players and devices").count() == 0

    screen.go()
    page.locator(".saved").wait_for()
    page.locator("[data-offline-ready]").wait_for(timeout=START_MS)
    page.locator("header button:has(.lucide-settings)").click()
    page.get_by_text("Deutsch").click()
    for width, height in [(360, 560), (375, 553), (667, 331), (768, 950)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".home").evaluate("home => home.scrollHeight") == height


def test_a_new_version_comes_whole_and_between_games_and_keeps_them(screen, host, tmp_path):
    page = screen.page
    check = """async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const coming = registration.installing ?? registration.waiting;
        while (coming.state === "installing") await new Promise((go) => setTimeout(go, 50));
        return coming.state;
    }"""
    screen.go()
    page.locator("[data-offline-ready]").wait_for(timeout=START_MS)
    screen.sit(scenes_of("penguin-plunge").scene("move"))
    offered = screen.on_offer()

    host.cuts_off = "licences.txt"
    new_version(host, tmp_path / "broken", "broken")
    assert page.evaluate(check) == "redundant"
    assert "broken" not in page.evaluate("fetch('./').then((got) => got.text())")

    host.cuts_off = ""
    new_version(host, tmp_path / "second", "second")
    assert page.evaluate(check) == "installed"
    assert screen.on_offer() == offered
    assert "second" not in page.evaluate("fetch('./').then((got) => got.text())")
    host.stop()
    screen.go()
    page.locator("meta[name=second]").wait_for(state="attached")
    screen.wait_for_engine()
    page.get_by_role("button", name="Carry on with Penguin Plunge").click()
    assert screen.on_offer() == offered
    screen.excuse_outage(f"{PATH}service-worker.js")


@pytest.mark.parametrize(
    ("spoil", "cuts_off", "sentence"),
    [
        ("delete Navigator.prototype.locks", "", "too old"),
        ("isSecureContext = false", "", "starts with https"),
        ("", ".wasm", "could not be downloaded whole"),
        ("", "stdlib", "could not be downloaded whole"),
    ],
)
def test_a_start_that_cannot_work_says_why(screen, host, spoil, cuts_off, sentence):
    host.cuts_off = cuts_off
    writable = "Object.defineProperty(window, 'isSecureContext', {value: true, writable: true});"
    screen.page.add_init_script(writable + spoil)
    screen.go()
    expect(screen.page.get_by_role("heading")).to_contain_text(sentence, timeout=START_MS)
    screen.page.set_viewport_size({"width": 667, "height": 331})
    expect(screen.button("Try again")).to_be_in_viewport(ratio=1)
    screen.page.close()
    screen.trouble.clear()


def test_the_licences_of_all_that_is_bundled_are_shipped(site_folder):
    headings = re.findall(r"\n## (.*)", (site_folder / "licences.txt").read_text("utf-8"))
    wanted = "preact lucide fredoka workbox idb pydantic- pydantic_core librt charset_normalizer"
    wanted += " typing_extensions mypy_extensions Pyodide Python C-libraries Tidebox"
    assert [name for name in wanted.split() if name not in " ".join(headings)] == []
    assert len(json.loads((site_folder / "games.json").read_bytes())) == len(GAMES)


def test_it_starts_and_plays_in_webkit(host):
    with open_webkit() as webkit:
        webkit.go(f"{host.address}licences.txt")
        webkit.evaluate("() => localStorage.setItem('tidebox.less-motion', 'on')")
        webkit.go(host.address)
        webkit.until("() => document.querySelector('[data-offline-ready]')", seconds=300)
        for control in ('[data-game="penguin-plunge"]', "[data-start]", '[data-choice="roll"]'):
            webkit.click(*webkit.until(MIDDLE, control))
        rolled = "() => document.querySelector('[role=log]').textContent.match(/Yellow rolls/)"
        assert webkit.until(rolled)
