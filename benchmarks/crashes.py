"""Kills a busy server at random moments, and counts what that lost.

python -m benchmarks.crashes [KILLS]
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

from websockets import ConnectionClosed

import tidebox
from benchmarks.clients import Client
from tests.serving import Server, seed_table
from tidebox.games import GAMES

TABLES_PER_GAME = 3


@dataclass
class Tally:
    acknowledged: int = 0
    lost: int = 0
    unopened: int = 0


def survive_kills(data: Path, kills: int) -> Tally:
    whim, tally = Random(1), Tally()
    acknowledged: set[str] = set()
    names = [name for name in GAMES for _ in range(TABLES_PER_GAME)]
    # The newest version that each table's page was shown.
    shown: dict[str, int] = {}

    def new_table(name: str) -> str:
        return seed_table(data, tidebox.Record(tidebox.load(name, players=2)), ["person", "bot"])

    async def play(client: Client, table: str) -> None:
        with suppress(ConnectionClosed):
            while not client.update["ending"]:
                if not client.update["prompts"]:
                    await client.hear()
                elif (reply := await client.ask(client.any_answer(whim)))["type"] == "done":
                    acknowledged.add(reply["id"])
        shown[table] = client.update["version"]

    async def one_life(server: Server) -> None:
        clients = {}
        for number, table in enumerate(tables):
            try:
                client = await Client.arrive(server.address, table, "host")
            except ConnectionRefusedError:
                tally.unopened += 1
                continue
            tally.lost += max(0, shown.get(table, 0) - client.update["version"])
            clients[table] = client
            if client.update["ending"]:
                tables[number] = await asyncio.to_thread(new_table, names[number])
        asyncio.get_running_loop().call_later(whim.uniform(0.2, 0.8), server.process.kill)
        await asyncio.gather(*(play(client, table) for table, client in clients.items()))
        await asyncio.to_thread(server.wait)

    tables = [new_table(name) for name in names]
    for _ in range(kills):
        with Server(data) as server:
            asyncio.run(one_life(server))
    with closing(sqlite3.connect(data / "tidebox.sqlite3")) as file:
        saved = {
            json.loads(entry).get("id") for (entry,) in file.execute("SELECT entry FROM entries")
        }
    tally.acknowledged = len(acknowledged)
    tally.lost += len(acknowledged - saved)
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        result = survive_kills(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 100)
    print(result)
    sys.exit(bool(result.lost or result.unopened))
