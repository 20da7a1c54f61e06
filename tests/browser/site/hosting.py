"""Builds the static site once, and serves it as a plain host would: under a path, on loopback."""

import asyncio
import json
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self

from playwright.sync_api import Page, Worker
from pydantic_core import to_json

from tests.browser.screens import Screen
from tests.serving import add_table
from tests.table.memory_store import MemoryStore
from tests.table.slow_work import at_once
from tidebox import Record
from tidebox.browser.games_file import FORMAT, GamesFile
from tidebox.browser.store import DEVICE, SavedGame
from tidebox.table.lobby import Lobby
from tools.environment import ROOT, locked

PATH = "/some/where/"
# Any start of Python is slow on a busy machine.
START_MS = 120_000


def built_site(folder: Path) -> Path:
    """Whichever process comes first builds it."""
    site = folder / "site"
    with locked(folder / "site.lock"):
        if not (site / "service-worker.js").exists():
            subprocess.run([sys.executable, "-m", "tools.site", site], cwd=ROOT, check=True)
    return site


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        host = self.server.host
        host.asked.append(self.path)
        while host.holds_back and host.holds_back in self.path:
            time.sleep(0.05)
        if not self.path.startswith(PATH):
            return self.send_error(404)
        self.path, self.directory = self.path.removeprefix(PATH[:-1]), str(host.folder)
        # Its files' dates say nothing of which version they belong to.
        del self.headers["If-Modified-Since"]
        return super().do_GET()

    def copyfile(self, source, outputfile) -> None:
        cut = self.server.host.cuts_off
        content = source.read()
        outputfile.write(content[: len(content) // 2] if cut and cut in self.path else content)

    def log_message(self, *_: object) -> None:
        pass


class Host:
    """It sends only half of any file whose name holds `cuts_off`, and makes one wait
    for as long as its name holds `holds_back`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, 0
        self.cuts_off = self.holds_back = ""
        self.asked: list[str] = []

    def __enter__(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.host, self.port = self, self._server.server_port
        self._server.handle_error = lambda *_: None  # A browser may hang up whenever it likes.
        self.address = f"http://127.0.0.1:{self.port}{PATH}"
        threading.Thread(target=partial(self._server.serve_forever, 0.05), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.holds_back = ""
        self._server.shutdown()
        self._server.server_close()


def games_file(record: Record, players: Sequence[str], speed: str) -> tuple[str, bytes]:
    """A new table's id, and a file of saved games that holds it."""

    async def save() -> SavedGame:
        store = MemoryStore()
        table = await add_table(Lobby(store, at_once), record, players, speed, DEVICE)
        log = [entry.model_dump_json() for entry in await store.entries(table, 0)]
        return SavedGame(await store.card(table), await store.header(table, None), log)

    # In a thread of its own, because Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        game = thread.submit(asyncio.run, save()).result()
    return game.card.id, to_json(GamesFile(kind="tidebox-games", format=FORMAT, games=[game]))


class SiteScreen(Screen):
    def __init__(self, page: Page, server: Host) -> None:
        super().__init__(page, server)
        page.add_init_script(path=Path(__file__).with_name("probe.js"))

    def ask(self, method: str, path: str, body: str | list[int] = ""):
        return self.page.evaluate("(call) => ask(...call)", [method, path, body])

    def wait_for_engine(self) -> None:
        self.page.locator("main").wait_for()
        self.page.locator(".loading").first.wait_for(state="detached", timeout=START_MS)

    def worker(self, role: str) -> Worker:
        return next(one for one in self.page.workers[::-1] if role in one.evaluate("name"))

    def open_settings(self) -> None:
        self.go()
        self.wait_for_engine()
        self.page.locator("header button:has(.lucide-settings)").click()

    def bring_back(self, file: bytes) -> None:
        """With the grown-ups' sheet open."""
        upload = {"name": "games.json", "mimeType": "application/json", "buffer": file}
        self.page.locator("dialog input[type=file]").set_input_files(upload)

    def save_all(self) -> dict:
        with self.page.expect_download() as download:
            self.button("Save all games to a file").click()
        return json.loads(download.value.path().read_bytes())

    def seed(self, record: Record, players: Sequence[str], speed: str, gathering: bool) -> str:
        table, file = games_file(record, players, speed)
        self.open_settings()
        self.bring_back(file)
        self.page.locator("dialog [role=status] strong").wait_for()
        return table
