"""The shelf of a device with thousands of games, beside one with a single page of them.

python -m benchmarks.shelf
"""

import asyncio
import json
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

import tidebox
from benchmarks.figures import Report, median_of
from tests.playing import play_out
from tests.serving import lobby_on
from tests.table.old_databases import database_of_version
from tidebox.storage.database import open_database
from tidebox.table.lobby import Lobby
from tidebox.table.log import SEATS
from tidebox.table.new_game import seat_players
from tidebox.table.owner import Owner

GAMES = 3000
ON_A_PAGE = 24
ROUNDS = 41


def save_as_released(folder: Path) -> int:
    """A database of version 2, with each step of each game in its log. Gives their number."""
    record = play_out(tidebox.load("penguin-plunge", players=2), 1)
    game = record.game
    seats = SEATS.dump_json(seat_players(game, [("bot", None)] * 2, "").seats).decode()
    steps = [json.dumps({"kind": "played", "step": step.written(game)}) for step in record.steps]
    opening = tidebox.Record(game).as_text()
    connection: sa.Connection
    with database_of_version("2", f"sqlite:///{folder / 'tidebox.sqlite3'}") as connection:
        for n in range(GAMES + ON_A_PAGE):
            name, device = f"t{n}", "many" if n < GAMES else "few"
            table = (name, name, device, game.name, seats, opening, n)
            log = [(name, k, step, k == len(steps), n) for k, step in enumerate(steps, 1)]
            connection.exec_driver_sql("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)", table)
            connection.exec_driver_sql("INSERT INTO members VALUES (?, ?)", (name, device))
            connection.exec_driver_sql("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", log)
    return len(steps) * (GAMES + ON_A_PAGE)


async def time_pages(lobby: Lobby, report: Report) -> None:
    asks = {
        f"a device with {ON_A_PAGE}": ("few", 0),
        f"the first page of {GAMES}": ("many", 0),
        f"the last page of {GAMES}": ("many", GAMES - ON_A_PAGE),
        "the owner's first page": (Owner("owner"), 0),
    }
    taken: dict[str, list[float]] = {label: [] for label in asks}
    for _ in range(ROUNDS):
        for label, (device, start) in asks.items():
            began = time.process_time()
            shelf = await lobby.shelf(device, start, ON_A_PAGE)
            taken[label].append(1000 * (time.process_time() - began))
            assert [len(card.winners) for card in shelf.cards] == [1] * ON_A_PAGE
    few = next(iter(taken.values()))
    for label, times in taken.items():
        report.show(label, median_of(times), (0, 100), " ms")
        if times is not few:
            ratios = [one / peer for one, peer in zip(times, few, strict=True)]
            report.show("  times the first", median_of(ratios))


def main() -> int:
    report = Report("CPU time for a page of the shelf, from SQLite")
    with tempfile.TemporaryDirectory() as folder:
        entries = save_as_released(Path(folder))
        began = time.process_time()
        with closing(open_database(Path(folder))) as database:
            print(f"Migrating {entries} entries took {time.process_time() - began:.1f} s of CPU.")
            asyncio.run(time_pages(lobby_on(database), report))
    return report.status


if __name__ == "__main__":
    sys.exit(main())
