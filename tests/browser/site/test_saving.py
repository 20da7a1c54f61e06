"""What the browser stores: nothing shown is lost, and nothing forks."""

import asyncio
import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import Error, expect

import tidebox
from tests.browser.screens import scenes_of
from tests.browser.site.hosting import START_MS, SiteScreen, games_file
from tests.games.setups import golden_records
from tests.table.memory_store import MemoryStore
from tests.table.slow_work import at_once
from tidebox.engine.files import ENCODINGS
from tidebox.games import GAMES
from tidebox.table.boards import MOST_BOARDS
from tidebox.table.lobby import Lobby
from tidebox.table.replay import FRAMES_AT_ONCE
from tools.chromium import launch_with_profile

pytestmark = pytest.mark.long
SAMPLES = Path(__file__).with_name("samples")
# Version 1 of the store, as it was released. It must never follow database.ts.
LAY_DOWN_STORE_1 = """async (games) => {
    const opening = indexedDB.open("tidebox", 1);
    opening.onupgradeneeded = () => {
        const store = opening.result;
        const cards = store.createObjectStore("cards", { keyPath: "id" });
        cards.createIndex("round", ["round.group", "round.number"], { unique: true });
        const headers = store.createObjectStore("headers", { keyPath: "id" });
        const entries = store.createObjectStore("entries");
        for (const { card, header, log } of games) {
            cards.add(card);
            headers.add(header);
            log.forEach((text, index) => entries.add(text, [card.id, index + 1]));
        }
    };
    await new Promise((done) => { opening.onsuccess = done; });
    opening.result.close();
}"""


def replays_here(file):
    async def replays():
        lobby = Lobby(MemoryStore(), at_once)
        way = await lobby.open_record(file, "host")
        length = (await lobby.replay(way.id, "host", 0)).length
        pages = {n: await lobby.replay(way.id, "host", n) for n in range(0, length, FRAMES_AT_ONCE)}
        record = (await lobby.record_file(way.id, "host"))[1]
        return {n: page.model_dump(mode="json") for n, page in pages.items()}, json.loads(record)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, replays()).result()


def test_no_encoding_that_a_server_reads_is_left_out_of_the_site(screen):
    text = GAMES["penguin-plunge"].board_source().replace("Four Ponds", "Vår låda")
    screen.go()
    screen.wait_for_engine()
    for encoding in {*ENCODINGS, "utf_8_sig"} - {"ascii"}:
        read = screen.ask("POST", "drafts/read", list(text.encode(encoding)))
        assert read["board"]["name"] == "Vår låda", encoding


def test_every_golden_record_gives_the_same_views_and_comes_out_as_from_a_server(screen):
    screen.go()
    screen.wait_for_engine()
    for file in (file for name in GAMES for file in golden_records(name)):
        table = screen.ask("POST", "records", file.read_text("utf-8"))["id"]
        pages, record = replays_here(file.read_bytes())
        for start, page in pages.items():
            assert screen.ask("GET", f"tables/{table}/replay/{start}") == page, (file.name, start)
        assert screen.ask("GET", f"tables/{table}/record") == record


def test_the_samples_open_and_a_file_of_games_overwrites_nothing(screen, host):
    page, file = screen.page, (SAMPLES / "games-1.json").read_bytes()
    sample = json.loads(file)
    games = sorted(sample["games"], key=lambda game: game["card"]["id"])
    page.goto(f"{host.address}licences.txt")
    page.evaluate(LAY_DOWN_STORE_1, games)
    screen.open_settings()
    assert screen.save_all()["games"] == games

    def brought_back(games):
        counts = screen.ask("POST", "all-games", json.dumps(sample | {"games": games}))
        assert counts == {"games": len(games), "boards": 0}
        return [game["log"] for game in screen.ask("GET", "all-games")["games"]]

    for game in games:
        screen.ask("DELETE", f"tables/{game['card']['id']}")
    screen.bring_back(b"\xef\xbb\xbf" + file.replace(b"\n", b"\r\n"))
    page.get_by_text(f"{len(games)} games are back.").wait_for()
    assert screen.save_all()["games"] == games

    screen.ask("DELETE", f"tables/{games[0]['card']['id']}")
    assert screen.ask("POST", "records", file.decode()) is None

    logs = [game["log"] for game in games]
    going = next(game for game in games if game["card"]["summary"]["winners"] is None)
    further, apart = (
        going | {"log": [*going["log"], json.dumps({"kind": "speed", "speed": speed})]}
        for speed in ("slow", "fast")
    )
    assert brought_back([going | {"log": going["log"][:1]}]) == logs
    logs[games.index(going)] = further["log"]
    assert brought_back([further]) == logs
    for _ in range(2):
        assert sorted(brought_back([apart])) == sorted([*logs, apart["log"]])
    for wrong, sentence in [(b"{}", "not a file of saved games"), (b"\0\x81\xd8", "not text")]:
        screen.bring_back(wrong)
        expect(page.get_by_role("alert")).to_contain_text(sentence)
    screen.bring_back(json.dumps(sample | {"format": 3}).encode())
    expect(page.get_by_role("alert")).to_contain_text("newer Tidebox")

    file = (SAMPLES / "games-2.json").read_bytes()
    (board,) = json.loads(file)["boards"]
    screen.bring_back(file)
    page.get_by_text("So is 1 board.").wait_for()
    assert screen.save_all()["boards"] == [board]
    assert screen.ask("GET", f"kept-boards/{board['game']}/{board['id']}")["card"]["is_own"]
    screen.ask(
        "POST", "kept-boards", json.dumps({"id": board["id"], "text": board["text"], "name": "New"})
    )
    for _ in range(2):
        screen.ask("POST", "all-games", file.decode())
    assert {(one["name"], one["id"] == board["id"]) for one in screen.save_all()["boards"]} == {
        ("New", True),
        (board["name"], False),
    }
    wish = json.dumps({"game": board["game"], "board": board["text"]})
    screen.page.evaluate("jobs = []")
    assert screen.ask("POST", "trials", wish)["contest"]["fair_share"] == 50
    assert screen.page.evaluate("jobs.length"), "It was played by the second worker."
    many = [board | {"id": f"{number:016x}"} for number in range(MOST_BOARDS - 2)]
    screen.ask("POST", "all-games", json.dumps(json.loads(file) | {"boards": many}))
    one_more = json.dumps({"text": board["text"], "name": "One more"})
    assert screen.ask("POST", "kept-boards", one_more)["code"] == "too-many-boards"
    assert len(screen.ask("GET", "all-games")["boards"]) == MOST_BOARDS

    for card in (game["card"] for game in games):
        is_over = card["summary"]["winners"] is not None
        screen.go(f"{'replay' if is_over else 'table'}/{card['id']}")
        page.locator(".replay-bar" if is_over else ".table").wait_for()
        screen.go()
        page.locator(".home").wait_for()


def test_two_tabs_share_one_history_and_a_dead_worker_or_a_full_store_loses_nothing(screen, host):
    table = screen.sit(tidebox.Record(tidebox.load("penguin-plunge")))
    other = SiteScreen(screen.page.context.new_page(), host)
    other.go(f"table/{table}")
    other.wait_for_engine()
    prompt = other.page.wait_for_function("() => heard[0]?.update.prompts[0]").json_value()["id"]
    act = {"type": "act", "seat": 0, "prompt": prompt}
    # Each tab's table takes its roll before it can have heard of the other's.
    at = other.page.evaluate("Date.now()") + 1500
    for number, tab in enumerate((screen, other)):
        tab.page.evaluate(
            """([act, at]) => void setTimeout(() =>
                engine.postMessage(["say", heard.at(-1).line, act]), at - Date.now())""",
            [json.dumps(act | {"id": f"race {number}"}), at],
        )
    answer = "() => heard.find((one) => String(one.id).startsWith('race'))?.type"
    answers = [tab.page.wait_for_function(answer).json_value() for tab in (screen, other)]
    assert sorted(answers) == ["done", "refused"]
    view = "heard.findLast((one) => one.view).view"
    assert screen.page.evaluate(view) == other.page.evaluate(view)
    assert other.trouble == []
    other.page.close()

    offered = screen.on_offer()
    screen.page.evaluate("heard = [], engine.terminate()")
    screen.page.wait_for_function("() => heard[0]?.type === 'welcome'", timeout=120_000)
    assert screen.on_offer() == offered

    worker = screen.worker("engine")
    worker.evaluate("""() => {
        self.add = IDBObjectStore.prototype.add;
        IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    screen.choices.first.click()
    expect(screen.page.get_by_role("alert")).to_contain_text("This device is full")
    assert screen.on_offer() == offered
    worker.evaluate("() => { IDBObjectStore.prototype.add = self.add; }")
    screen.page.evaluate("heard = []")
    screen.choices.first.click()
    screen.page.wait_for_function("() => heard.some((one) => one.type === 'done')")


def test_taps_are_answered_while_the_thinker_is_busy_and_its_death_loses_no_hint(screen):
    page, bulb = screen.page, screen.button("Give me a hint")
    screen.sit(scenes_of("penguin-plunge").scene("move"))
    page.wait_for_function("() => window.thinker?.readyAt", timeout=START_MS)
    screen.worker("thinker").evaluate("() => { onmessage = () => { for (;;); }; }")
    bulb.click()
    expect(bulb).to_have_attribute("data-thinking", "")
    screen.button("Pause").click()
    page.wait_for_function("() => heard.some((one) => one.paused)")
    screen.button("Play on").click()
    page.wait_for_function("() => heard.filter((one) => one.type === 'done').length === 2")
    assert not page.evaluate("heard.some((one) => one.type === 'hint')")
    page.evaluate("thinker.terminate()")
    page.wait_for_function("() => heard.some((one) => one.type === 'hint')", timeout=START_MS)
    expect(bulb).not_to_have_attribute("data-thinking", "")


def test_a_forbidden_store_is_named(screen):
    def forbid(route):
        refuse = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(response=(script := route.fetch()), body=refuse + script.text())

    screen.page.context.route("**/main-*.js", forbid)
    screen.go()
    expect(screen.page.get_by_role("heading")).to_contain_text("does not let Tidebox save games")


def test_a_browser_killed_at_random_moments_loses_no_move_that_it_showed(driver, host, tmp_path):
    whim, shown = Random(1), {}
    record = tidebox.Record(tidebox.load("penguin-plunge", players=4))
    for kills in range(3):
        context = launch_with_profile(driver, tmp_path)
        screen = SiteScreen(context.new_page(), host)
        screen.page.emulate_media(reduced_motion="reduce")
        screen.go()
        screen.wait_for_engine()
        logs = {one["card"]["id"]: one["log"] for one in screen.ask("GET", "all-games")["games"]}
        assert [len(logs[table]) >= version for table, version in shown.items()] == [True] * kills
        if kills == 2:
            context.close()
            break
        table, file = games_file(record, ["bot"] * 4, "instant")
        screen.ask("POST", "all-games", file.decode())
        session = context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        screen.go(f"table/{table}")
        newest = "heard.findLast((one) => one.version)?.version"
        screen.page.wait_for_function(f"() => {newest} > {whim.randrange(5, 40)}")
        shown[table] = screen.page.evaluate(newest)
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        with suppress(Error):
            context.close()
