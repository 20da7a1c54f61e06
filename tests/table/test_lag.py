"""A race is settled by reaction, not by network."""

import asyncio
import time
from contextlib import AsyncExitStack, closing

import tidebox
from tests.line import Line
from tests.serving import add_table, lobby_on
from tests.table.pages import Page, guest
from tests.table.toy.shells import NAME
from tidebox.storage.database import open_database
from tidebox.table.broadcast import Viewer
from tidebox.table.lag import MOST_LAG_SECONDS, Lag, allowance
from tidebox.table.messages.from_page import Act, ChangeSeat


def lag_of(*trips):
    lag = Lag()
    for trip in trips:
        assert lag.probe(10)
        lag.echo(10 + trip)
    return lag


def test_lag_is_the_quickest_recent_trip_and_capped():
    assert lag_of(0.4, 0.25, 0.375).seconds == 0.25
    assert lag_of(0, 0.25, 0.25, 0.25).seconds == 0.25
    assert lag_of(60).seconds == MOST_LAG_SECONDS


def test_an_echo_that_nobody_asked_for_earns_nothing():
    lag = Lag()
    lag.echo(99)
    assert lag.seconds == 0


def test_everyone_waits_for_the_slowest_or_for_the_cap_if_some_race_on_another_process():
    lags = [lag_of(0.125), lag_of(0.25)]
    assert (allowance(lags, False), allowance(lags, True)) == (0.25, MOST_LAG_SECONDS)


def test_each_answer_is_held_back_by_what_its_line_lacks_all_through_a_race(
    toy_game, tmp_path, monkeypatch
):
    held = []

    async def hold(seconds):
        held.append(seconds)

    async def scene(lobby):
        record = tidebox.Record(tidebox.load(NAME, players=4))
        table_id = await add_table(lobby, record, ["guest"] * 4, "normal", "0")
        async with AsyncExitStack() as visits:
            pages = [Viewer(str(seat), lambda _: None) for seat in range(4)]
            for seat, page in enumerate(pages):
                await lobby.join(table_id, page.device)
                runner = await visits.enter_async_context(lobby.visit(table_id, page))
                sit = ChangeSeat(type="seat", id=f"sit {seat}", seat=seat, change="take")
                await runner.answer(page, sit)
            for page, trip in zip(pages, [0.375, 0.125, 0.25, 0.125], strict=True):
                page.lag = lag_of(trip)
            monkeypatch.setattr(asyncio, "sleep", hold)
            # The slowest answers first, which must not shorten the others' wait.
            for seat in range(3):
                grab = Act(type="act", id=str(seat), seat=seat, prompt=0, action=f"grab {seat}")
                await runner.answer(pages[seat], grab)
            return runner.table.state.actors

    with closing(open_database(tmp_path)) as database:
        assert asyncio.run(scene(lobby_on(database))) == (3,)
    assert held == [0.25, 0.125]


def test_the_table_measures_a_slow_line_and_makes_a_quick_one_wait(server, shells):
    table = shells(server, players=["person", "guest"])
    with Line(server, delay=0.25) as line, guest(line, table, "far", 1) as far:
        far.catch_up()
        far.catch_up()
        with Page(server, table) as near:
            # Only a lower bound, which holds however slow the machine is.
            started = time.monotonic()
            assert near.act("grab 1") == "done"
            assert time.monotonic() - started >= MOST_LAG_SECONDS
