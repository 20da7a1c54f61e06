"""One server process under the load of a school: 500 tables of four devices, on SQLite.

python -m benchmarks.hosting [TABLES]      Linux only, since it reads /proc
"""

import asyncio
import gc
import json
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import ExitStack, asynccontextmanager, closing
from math import inf
from pathlib import Path
from random import Random
from statistics import median, quantiles

import httpx

import tidebox
from benchmarks.clients import Client, open_table
from benchmarks.figures import Report, median_of
from tests.serving import Server, add_table, lobby_on
from tidebox.server.serve import allow_many_sockets
from tidebox.storage.database import open_database
from tidebox.table.broadcast import Viewer
from tidebox.table.messages.from_page import Act
from tidebox.table.messages.to_page import ToPage

GAME = "penguin-plunge"
PACED_SECONDS = 30
SLICES, ACTIONS_PER_SLICE = 15, 5


class Table:
    """Four connected seats, of which one is always being asked."""

    def __init__(self, seats: list[Client], whim: Random) -> None:
        self.seats = seats
        self.whim = whim

    async def settle(self) -> None:
        """Hear the deal and any forced moves, until all agree and somebody is asked."""
        while True:
            newest = max(seat.update["version"] for seat in self.seats)
            behind = [seat for seat in self.seats if seat.update["version"] < newest]
            if not behind and any(s.update["prompts"] or s.update["ending"] for s in self.seats):
                return
            await (behind or self.seats)[0].hear()

    async def act(self) -> float:
        """One action, and the seconds until the last seat has its update."""
        asked = next(seat for seat in self.seats if seat.update["prompts"])
        version, started = asked.update["version"], time.perf_counter()
        await asked.send(asked.any_answer(self.whim))
        for seat in self.seats:
            while seat.update["version"] == version:
                await seat.hear()
        taken = time.perf_counter() - started
        await self.settle()
        return taken


class BareTable(Table):
    async def act(self) -> float:
        started = time.perf_counter()
        await self.seats[0].send({"type": "act", "seat": 0, "prompt": 1, "action": "move a4"})
        for seat in self.seats:
            await seat.hear()
        return time.perf_counter() - started


async def seat_tables(server: Server, count: int, games: Sequence[str]) -> list[Table]:
    """Tables of each game in turn or, with no games, those of the bare peer."""
    few_at_once = asyncio.Semaphore(10)

    async def seat_table(number: int) -> Table:
        devices, name = [f"table{number}seat{seat}" for seat in range(4)], str(number)
        async with few_at_once:
            if games:
                name = await open_table(http, games[number % len(games)], devices)
            seats = [
                await Client.arrive(server.address, name, device, seat if games else None)
                for seat, device in enumerate(devices)
            ]
            if not games:
                return BareTable(seats, Random(number))
            await (table := Table(seats, Random(number))).settle()
            return table

    async with httpx.AsyncClient(base_url=server.address, trust_env=False, timeout=60) as http:
        return await asyncio.gather(*map(seat_table, range(count)))


@asynccontextmanager
async def peer_of(folder: Path, tables: list[Table]) -> AsyncIterator[tuple[Server, list[Table]]]:
    """A bare server with as many tables, each of which is sent its twin's latest update."""
    samples = [json.dumps(table.seats[0].update, separators=(",", ":")) for table in tables]
    (folder / "updates.json").write_text(json.dumps(samples), encoding="utf-8")
    peer = Server(folder, command=[sys.executable, "-m", "benchmarks.bare_server"])
    with ExitStack() as stack:
        # In a thread, or a slow start would leave our own server's pings unanswered.
        await asyncio.to_thread(stack.enter_context, peer)
        yield peer, await seat_tables(peer, len(tables), [])


def processor_seconds(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process: int) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000


async def paced(tables: list[Table], during: Awaitable[None], every: int = 1) -> list[float]:
    """Each table acts every so many seconds. A late start counts, so a stall hides nothing."""
    start, meanwhile = time.perf_counter() + 0.5, asyncio.ensure_future(during)

    async def keep_time(table: Table) -> list[float]:
        delays, due = [], start + every * table.whim.random()
        while not meanwhile.done() and not table.seats[0].update.get("ending"):
            await asyncio.sleep(due - time.perf_counter())
            delays.append(time.perf_counter() - due + await table.act())
            due += every
        return delays

    each = await asyncio.gather(*map(keep_time, tables))
    await meanwhile
    return [delay for delays in each for delay in delays]


async def flat_out(server: Server, tables: list[Table]) -> tuple[float, float]:
    """Actions a second: by the clock, and by the server's own processor time."""

    async def hurry(table: Table) -> None:
        for _ in range(ACTIONS_PER_SLICE):
            await table.act()

    clock, processor = time.perf_counter(), processor_seconds(server)
    await asyncio.gather(*map(hurry, tables))
    actions = len(tables) * ACTIONS_PER_SLICE
    return actions / (time.perf_counter() - clock), actions / (
        processor_seconds(server) - processor
    )


async def under_load(report: Report, folder: Path, count: int) -> None:
    with Server(folder) as ours:
        tables = await seat_tables(ours, count, [GAME])
        # The load generator's own collections would be counted as the server's delay.
        gc.freeze()
        cuts = quantiles(await paced(tables, asyncio.sleep(PACED_SECONDS)), n=100)
        print(f"{count} tables, one action a second each, from action to every seat's update:")
        print(f"  median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms")
        print(f"  peak memory {peak_megabytes(ours.process.pid):.0f} MB", flush=True)
        async with peer_of(folder, tables) as (peer, bare):
            slices = [
                (await flat_out(ours, tables), await flat_out(peer, bare)) for _ in range(SLICES)
            ]
    for number, measure in enumerate(["by the clock", "by server processor time"]):
        mine, theirs = (median(pair[side][number] for pair in slices) for side in (0, 1))
        print(f"Most actions a second, {measure}: {mine:.0f}, to the peer's {theirs:.0f}")
        ratios = [one[number] / other[number] for one, other in slices]
        report.show("  as a ratio", median_of(ratios), (1 / 3, inf), "x")


async def long_game(report: Report, folder: Path) -> None:
    """Players who never enter a pond play for ever."""
    whim, heard = Random(1), asyncio.Queue[ToPage]()
    page = Viewer("host", heard.put_nowait)
    with closing(open_database(folder)) as database:
        lobby = lobby_on(database)

        async def cost_up_to(table_id: str, version: int) -> float:
            async with lobby.visit(table_id, page) as runner:
                first, started = runner.table.version, time.process_time()
                while runner.table.version < version:
                    if prompt := runner.table.prompt(runner.table.state.view()["turn"]):
                        actions = [choice.action for choice in prompt.choices]
                        dry = [action for action in actions if not action.startswith("move pond")]
                        action = None if prompt.roll else whim.choice(dry or actions)
                        name = f"{whim.random()}"
                        act = Act(
                            type="act", id=name, seat=prompt.seat, prompt=prompt.id, action=action
                        )
                        await runner.answer(page, act)
                    else:
                        await heard.get()
                return (time.process_time() - started) / (version - first)

        new = [tidebox.Record(tidebox.load(GAME)) for _ in range(2)]
        short, long = [await add_table(lobby, r, ["person"] * 2, "instant", "host") for r in new]
        await cost_up_to(short, 500)
        await cost_up_to(long, 9_500)
        ratios = [
            await cost_up_to(long, 9_500 + more) / await cost_up_to(short, 500 + more)
            for more in range(50, 1051, 50)
        ]
    report.show("An action at step 10,000, over one at 1,000", median_of(ratios), unit="x")


def main(tables: int = 500) -> int:
    report = Report("One server process under load")
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(under_load(report, Path(scratch), tables))
        asyncio.run(long_game(report, Path(scratch)))
    return report.status


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
