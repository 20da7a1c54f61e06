"""Whether one table's slow work delays the others, in a school that plays all three games.

python -m benchmarks.school [TABLES] [SECONDS] [EVERY] [SHIPS]      Linux only, since it reads /proc

Each of the other tables acts once in EVERY seconds. SHIPS is how many of the largest are opened.
"""

import asyncio
import gc
import json
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles

import httpx

import tidebox
from benchmarks.clients import Client, Json
from benchmarks.figures import Report
from benchmarks.hosting import Table, paced, peak_megabytes, peer_of, processor_seconds, seat_tables
from benchmarks.large_boards import piratjakten
from tests.playing import random_step
from tests.serving import Server, cookie, seed_table
from tidebox.engine.record import Step
from tidebox.games import GAMES
from tidebox.server.serve import allow_many_sockets
from tidebox.storage.appending import entry_row
from tidebox.storage.database import open_database
from tidebox.storage.schema import entries
from tidebox.table.log import Played

TARGET_SECONDS = 0.1
STRONG_TABLES, PAGES = 30, 4
LONG_STEPS, RECORD_BYTES = 98_000, 7_000_000


def long_game() -> tidebox.Record:
    """Players who keep out of the ponds play for as long as they like. Then they finish."""
    record, whim = tidebox.Record(tidebox.load("penguin-plunge")), Random(1)
    state = record.state
    bots = [tidebox.bot(record.game, seat, seed=1) for seat in (0, 1)]
    while not state.is_over:
        step = random_step(state, whim)
        if step.seat is not None and len(record.steps) > LONG_STEPS:
            step = Step(bots[step.seat].choose(state.view(), state.legal_actions()), step.seat)
        elif state.describe(step.action).startswith("move pond") and len(state.legal_actions()) > 1:
            continue
        record.apply(*step)
    return record


def save_as_log(folder: Path, record: tidebox.Record) -> str:
    table = seed_table(folder, tidebox.Record(record.game), ["person"] * 2)
    rows = [
        entry_row(table, number, Played(step=step.written(record.game), id=f"{number:016x}"))
        for number, step in enumerate(record.steps, 2)
    ]
    with closing(open_database(folder)) as database, database.engine.begin() as connection:
        connection.execute(entries.insert(), rows)
    return table


class Troubles:
    """What the other tables must not notice. All that it sends is made beforehand."""

    def __init__(self, folder: Path, ships: int) -> None:
        record = long_game()
        self._length = len(record.steps)
        self._long_table = save_as_log(folder, record)
        self._longest = record.as_text().ljust(RECORD_BYTES).encode()
        fields = json.loads(self._longest)
        actions = fields["actions"] * (RECORD_BYTES // len(record.as_text()) + 1)
        self._too_long = json.dumps(fields | {"actions": actions}).encode()
        self._ships = [f"{piratjakten()}# {number}\n" for number in range(ships)]
        self._watching: list[asyncio.Task[None]] = []
        self._pages: dict[str, list[Client]] = {"usual": [], "largest": []}

    async def happen(self, server: Server, seconds: float) -> None:
        """The bots start at once, and the rest in turn. It lasts until all is answered."""
        events: dict[str, Callable[[], Awaitable[object]]] = {
            f"{len(self._ships)} largest ships checked and opened": self._launch_ships,
            "a 7 MB record opened, and one with too many actions refused": self._send_records,
            f"{PAGES} pages opened a log of {self._length} entries and replayed its end": partial(
                _all, PAGES, lambda _: self._replay()
            ),
        }

        async def timed(number: int, name: str) -> None:
            await asyncio.sleep(1 + number * seconds / 4)
            started = time.perf_counter()
            await events[name]()
            print(f"  {name} in {time.perf_counter() - started:.1f} s", flush=True)

        self._address = server.address
        options: Json = {"trust_env": False, "timeout": 120, "headers": cookie("host")}
        async with httpx.AsyncClient(base_url=server.address, **options) as self._http:
            await asyncio.gather(
                _all(STRONG_TABLES, lambda _: self._set_sail("bot", None)),
                *(timed(*event) for event in enumerate(events)),
                asyncio.sleep(seconds),
            )
        for kind, pages in self._pages.items():
            played = sum(page.update["version"] for page in pages)
            print(f"  {len(pages)} tables with strong bots played {played} steps on {kind} ships")
        for task in self._watching:
            task.cancel()
        await asyncio.gather(*(p.socket.close() for pages in self._pages.values() for p in pages))

    async def _set_sail(self, first: str, board: str | None) -> None:
        players = {"red": first, "green": "bot", "blue": "bot"}
        seats = [{"colour": c, "player": p, "level": "strong"} for c, p in players.items()]
        wish = {"game": "piratjakten", "seats": seats, "speed": "instant", "board": board}
        table = (await self._http.post("api/tables", json=wish)).raise_for_status().json()["id"]
        page = await Client.arrive(self._address, table, "host")
        self._pages["largest" if board else "usual"].append(page)
        self._watching.append(asyncio.create_task(_play_along(page)))

    async def _launch_ships(self) -> None:
        async def launch(number: int) -> None:
            (await self._http.post("api/boards", content=self._ships[number])).raise_for_status()
            await self._set_sail("person", self._ships[number])

        await _all(len(self._ships), launch)

    async def _send_records(self) -> None:
        # Each from an address of its own, or the rate limit would refuse it unread.
        for number, (file, status) in enumerate([(self._longest, 201), (self._too_long, 429)], 2):
            sender = {"x-forwarded-for": f"127.0.0.{number}"}
            answer = await self._http.post("api/records", content=file, headers=sender)
            assert answer.status_code == status, answer.text
            assert answer.is_success or answer.json()["code"] == "too-many-steps", answer.text

    async def _replay(self) -> None:
        page = await Client.arrive(self._address, self._long_table, "host")
        end = await self._http.get(f"api/tables/{self._long_table}/replay/{self._length - 99}")
        assert end.json()["frames"][-1]["view"] == page.update["view"]
        await page.socket.close()


async def _all(count: int, work: Callable[[int], Awaitable[None]]) -> None:
    await asyncio.gather(*map(work, range(count)))


async def _play_along(page: Client) -> None:
    whim = Random(1)
    while True:
        if page.update["prompts"]:
            await asyncio.sleep(1)
            await page.ask(page.any_answer(whim))
        else:
            await page.hear()


async def delay_at(
    every: int, name: str, server: Server, tables: list[Table], during: Awaitable[None]
) -> float:
    print(name, flush=True)
    clock, processor = time.perf_counter(), processor_seconds(server)
    delays = await paced(tables, during, every)
    busy = (processor_seconds(server) - processor) / (time.perf_counter() - clock)
    cuts = quantiles(delays, n=100)
    print(
        f"  {len(delays)} actions: median {cuts[49] * 1000:.1f} ms, 99th percentile "
        f"{cuts[98] * 1000:.1f}, longest {max(delays) * 1000:.0f}; {busy:.0%} of a core",
        flush=True,
    )
    return cuts[98]


async def school(
    report: Report, folder: Path, count: int, seconds: float, every: int, ships: int
) -> None:
    troubles, measure = Troubles(folder, ships), partial(delay_at, every)
    with Server(folder) as ours:
        tables = await seat_tables(ours, count, list(GAMES))
        # The load generator's own collections would be counted as the server's delay.
        gc.freeze()
        gc.disable()
        calm = await measure("Undisturbed", ours, tables, asyncio.sleep(seconds / 2))
        troubled = await measure("Disturbed", ours, tables, troubles.happen(ours, seconds))
        workers = Path(f"/proc/{ours.process.pid}/task/{ours.process.pid}/children").read_text()
        peaks = [
            f"{peak_megabytes(pid):.0f}" for pid in (ours.process.pid, *map(int, workers.split()))
        ]
        print(f"  peak memory {peaks[0]} MB, and {', '.join(peaks[1:])} in the workers")
    async with peer_of(folder, tables) as (peer, bare):
        least = await measure("A bare broadcast server", peer, bare, asyncio.sleep(seconds / 2))
    print(f"Disturbed, the 99th percentile is {troubled / calm:.1f} times the undisturbed one,")
    report.status |= troubled >= TARGET_SECONDS
    verdict = "MISSED" if report.status else "met"
    print(f"and {troubled / least:.1f} times the peer's. {verdict}: under {TARGET_SECONDS} s")


def main(tables: int = 500, seconds: int = 30, every: int = 1, ships: int = 10) -> int:
    report = Report(f"A school, from an action to every seat's update, with one in {every} s")
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(school(report, Path(scratch), tables - STRONG_TABLES, seconds, every, ships))
    return report.status


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
