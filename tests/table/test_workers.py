"""The worker processes, given plain jobs, and what is sent to them."""

import asyncio
import os
import pickle
import signal
import time
from contextlib import closing
from random import Random

import psutil
import pytest

import tidebox
from tests.playing import play_out
from tests.serving import add_table
from tests.table.memory_store import MemoryStore
from tests.table.slow_work import at_once
from tidebox.bots.levels import make_bot
from tidebox.engine.dice import draw
from tidebox.games import GAMES
from tidebox.server import workers
from tidebox.server.worker import NICENESS
from tidebox.storage import sql_store
from tidebox.storage.database import open_database
from tidebox.table import reading
from tidebox.table.broadcast import Viewer
from tidebox.table.lobby import Lobby
from tidebox.table.log import Paused, Played
from tidebox.table.new_game import seat_players
from tidebox.table.refusal import Refusal
from tidebox.table.slow_work import Effort
from tidebox.table.state import TableState
from tidebox.table.thinking import effort_of, seat_bot

SHORT, LONG = Effort(0.1), Effort(5)
pytestmark = pytest.mark.skipif(os.name != "posix", reason="It reads priorities as POSIX has them.")


@pytest.fixture
def run_slow(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    return workers.Workers()


def test_quick_work_goes_first_and_long_work_waits_apart_within_bounds(run_slow):
    async def scene():
        assert await run_slow(Effort(0), os.getpid) == os.getpid()
        ask = asyncio.ensure_future
        endless = [ask(run_slow(LONG, time.sleep, 600)) for _ in range(workers.MOST_WAITING_LONG)]
        with pytest.raises(Refusal, match="too busy"):
            await asyncio.gather(*(run_slow(LONG, time.sleep, 600) for _ in range(2)))
        given_up = ask(run_slow(SHORT, time.sleep, 600))
        times = [ask(run_slow(Effort(s), time.monotonic_ns)) for s in (0.4, 0.2, 0.02)]
        await asyncio.sleep(0)
        given_up.cancel()
        slow, middling, quick = await asyncio.gather(*times)
        assert quick < middling < slow
        assert not any(job.done() for job in endless)
        assert await run_slow(SHORT, os.nice, 0) == min(19, os.nice(0) + NICENESS)
        return set(psutil.Process().children()) - before

    before = set(psutil.Process().children())
    started = asyncio.run(scene())
    assert len(started) == 2
    assert not any(worker.is_running() for worker in started)


def test_work_that_gives_way_has_one_worker_of_the_lowest_priority_and_holds_up_nothing(run_slow):
    async def scene():
        trial = Effort(0.1, is_beside_play=True, gives_way=True)
        assert await run_slow(trial, os.nice, 0) == 19
        endless = (run_slow(trial, time.sleep, 600) for _ in range(workers.MOST_WAITING_LONG + 2))
        with pytest.raises(Refusal, match="too busy"):
            await asyncio.gather(*endless)
        assert await run_slow(Effort(0.4, is_beside_play=True), abs, -1) == 1

    asyncio.run(scene())


def test_a_worker_that_dies_or_never_answers_is_replaced(run_slow, monkeypatch):
    async def scene():
        first = await run_slow(SHORT, os.getpid)
        with pytest.raises(tidebox.OptionError, match="no game 'chess'"):
            await run_slow(SHORT, tidebox.load, "chess")
        assert await run_slow(SHORT, print, "A job may print.") is None
        assert await run_slow(SHORT, os.getpid) == first
        os.kill(first, signal.SIGKILL)
        second = await run_slow(SHORT, os.getpid)
        with monkeypatch.context() as patch:
            patch.setattr(workers, "MOST_JOB_SECONDS", 0.1)
            with pytest.raises(Refusal, match="too busy"):
                await run_slow(SHORT, time.sleep, 600)
        assert not psutil.pid_exists(second)
        with pytest.raises(Refusal, match="too busy"):
            await run_slow(SHORT, os._exit, 1)
        assert await run_slow(SHORT, abs, -1) == 1

    asyncio.run(scene())


def test_a_bot_in_a_worker_remembers_as_one_here_does(run_slow):
    """Shown one position again and again, it loses patience, and then plays at random."""
    game, dice = tidebox.load("piratjakten", board="tiny", players=6), Random(1)
    state = game.start()
    while state.is_chance or len(state.legal_actions()) < 3:
        state.apply(draw(state, dice) if state.is_chance else state.legal_actions()[0])
    seat, asked = state.actors[0], (state.view(), state.legal_actions())
    here, there = make_bot(game, seat, Random(7), "strong"), seat_bot(game, seat, "strong", 7)

    async def scene():
        return [await run_slow(effort_of(there), there.choose, *asked) for _ in range(50)]

    chosen = asyncio.run(scene())
    assert chosen == [here.choose(*asked) for _ in range(50)]
    assert len(set(chosen[40:])) > 1


@pytest.mark.parametrize("name", GAMES)
def test_a_table_that_comes_from_a_worker_plays_on_as_the_same_table(name):
    played = play_out(tidebox.load(name, players=2), 1, most_steps=80)
    game, people = played.game, [("person", None)] * 2
    here, sent = (TableState(tidebox.Record(game), seat_players(game, people, "a")) for _ in "12")

    def shown(table):
        undo = table.undoable and (table.undoable.choice, table.undoable.state.snapshot())
        return table.common_view, table.prompt(0), table.prompt(1), table.done, undo

    for number, step in enumerate(played.steps):
        entry = Played(step=step.written(game), id=str(number))
        sent = pickle.loads(pickle.dumps(sent))
        assert sent.take(entry) == here.take(entry)
        assert shown(sent) == shown(here)


async def long_table(lobby, entries):
    record = tidebox.Record(tidebox.load("penguin-plunge"))
    table = await add_table(lobby, record, ["person"] * 2, "fast", "host")
    pauses = (Paused(paused=True, id=str(number)) for number in range(entries))
    await asyncio.gather(*(lobby.store.append(table, *pause) for pause in enumerate(pauses, 2)))
    return table


def test_a_long_table_is_replayed_once_however_many_ask(monkeypatch):
    taken, take = [], TableState.take
    monkeypatch.setattr(TableState, "take", lambda *given: taken.append(1) or take(*given))
    monkeypatch.setattr(reading, "MOST_KEPT", 1)

    async def slowly(effort, work, *given):
        await asyncio.sleep(0.01)
        return work(*given)

    async def arrive(lobby, table):
        async with lobby.visit(table, Viewer("host", lambda _: None)) as runner:
            return runner.table.version

    async def scene(lobby):
        table = await long_table(lobby, 999)
        assert await asyncio.gather(*(arrive(lobby, table) for _ in range(4))) == [1000] * 4
        await lobby.join(table, "guest")
        assert len(taken) == 1000
        mine = await lobby.read(table, "host")
        mine.take(Played(step="deal yellow 1 in pond-a", id="mine"))
        await lobby.store.append(table, 1001, Paused(paused=False))
        again = await lobby.read(table, "host")
        assert (again.paused, again.record.steps, "mine" in again.done) == (False, [], False)
        assert len(taken) == 1002
        await lobby.read(await long_table(lobby, 999), "host")
        await lobby.read(table, "host")
        assert len(taken) == 3003

    asyncio.run(scene(Lobby(MemoryStore(), slowly)))


def test_a_long_log_is_read_in_pages_and_its_damage_is_found(either_database, monkeypatch):
    monkeypatch.setattr(sql_store, "ENTRIES_TO_A_PAGE", 50)

    async def scene(lobby, database):
        table = await long_table(lobby, 199)
        for after in (1, 50, 150, 200):
            log = pickle.loads(pickle.dumps(await lobby.store.entries(table, after)))
            assert [entry.id for entry in log] == [str(n) for n in range(after - 1, 199)]
        for harm, fault in [
            ("UPDATE entries SET entry = '{\n' WHERE number = 120", "unreadable"),
            ("DELETE FROM entries WHERE number = 51", "gap"),
        ]:
            with database.engine.begin() as connection:
                connection.exec_driver_sql(harm)
            with pytest.raises(Refusal, match=fault):
                await lobby.read(table, "host")

    with closing(open_database(either_database)) as database:
        asyncio.run(scene(Lobby(sql_store.SqlStore(database), at_once), database))
