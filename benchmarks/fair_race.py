"""Two devices, 20 ms and 200 ms from the server each way, go for the same Lagoonies lens.

python -m benchmarks.fair_race [RACES]

Each draws its reaction from the same distribution, counted from when its own screen is told that
the search is on. Arrival order is what a table that allowed for nothing would go by.
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

import httpx

from benchmarks.clients import Client, open_table
from benchmarks.figures import Report, percentage
from tests.line import Line
from tests.serving import Server

DELAYS = (0.02, 0.2)
# In seconds: the sea's turning, which every search starts with, and then a quick child.
REACTION, REACTION_SPREAD = 1.5, 0.15
AT_ONCE = 25


async def go_for_the_first_lens(client: Client, seconds: float) -> bool:
    """Roll and turn if asked, and then race. Whether this device got the lens."""
    while client.update["view"]["phase"] != "search":
        if client.update["prompts"]:
            await client.ask(client.any_answer(Random()))
        else:
            await client.hear()
    prompt = client.update["prompts"][0]
    claim = {"type": "act", "seat": prompt["seat"], "prompt": prompt["id"]}
    asking = asyncio.create_task(client.reply())
    await asyncio.sleep(seconds)
    await client.send(claim | {"action": prompt["choices"][0]["action"]})
    return bool((await asking)["type"] == "done")


async def race(http: httpx.AsyncClient, lines: list[Line], number: int) -> tuple[bool, bool, bool]:
    """Whether the far device won, whether it reacted first, and whether its claim arrived first."""
    whim, devices = Random(number), [f"near{number}", f"far{number}"]
    table = await open_table(http, "lagoonies", devices)
    clients = [await Client.arrive(lines[n].address, table, devices[n], n) for n in (0, 1)]
    near, far = reactions = [whim.gauss(REACTION, REACTION_SPREAD) for _ in clients]
    won = await asyncio.gather(*map(go_for_the_first_lens, clients, reactions))
    assert sorted(won) == [False, True], "Exactly one gets the lens."
    for client in clients:
        await client.socket.close()
    return won[1], far < near, far + 2 * DELAYS[1] < near + 2 * DELAYS[0]


async def races(server: Server, count: int) -> list[tuple[bool, bool, bool]]:
    results: list[tuple[bool, bool, bool]] = []
    with Line(server, DELAYS[0]) as near, Line(server, DELAYS[1]) as far:
        async with httpx.AsyncClient(base_url=server.address, trust_env=False, timeout=60) as http:
            for start in range(0, count, AT_ONCE):
                numbers = range(start, min(start + AT_ONCE, count))
                results += await asyncio.gather(*(race(http, [near, far], n) for n in numbers))
    return results


def main(count: int) -> int:
    report = Report("A race for one lens, over a quick line and a slow one")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        won, quicker, arrived = zip(*asyncio.run(races(server, count)), strict=True)
    just = sum(a == b for a, b in zip(won, quicker, strict=True))
    report.show("The far device wins", percentage(sum(won), count), (42, 58), "%")
    report.show("The quicker reaction wins", percentage(just, count), unit="%")
    report.show("By arrival, the far device would win", percentage(sum(arrived), count), unit="%")
    return report.status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 600))
