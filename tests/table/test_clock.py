"""When the table acts by itself, and what it holds on to. Here the test owns the time."""

import asyncio
import gc
import sys
import threading
from contextlib import closing
from random import Random

import pytest

import tidebox
from tests.playing import random_step
from tests.serving import add_table
from tests.table.stopwatch import Stopwatch
from tests.table.toy.shells import NAME, WINNER, NeverWins
from tidebox.storage.database import open_database
from tidebox.storage.sql_store import SqlStore
from tidebox.table.broadcast import Viewer
from tidebox.table.lobby import Lobby
from tidebox.table.log import Counted, Paused, Played
from tidebox.table.messages.from_page import Act, Pause, Undo
from tidebox.table.scheduler import UNDO_GRACE_SECONDS, Turn

pytestmark = pytest.mark.usefixtures("toy_game")
TELLING, THINKING, CLOCK = 1.0, 0.7, 600.0


def test_the_clock_starts_when_the_story_is_told_and_stands_still_in_a_pause():
    table = Stopwatch({})
    table.take(Played(step="0: grab 1"))
    assert table.clock == TELLING + CLOCK
    table.take(Paused(paused=True), after=11)
    assert table.take_note() == Counted(seconds_left=CLOCK - 10)
    assert table.scheduler.next() is None
    table.take(Paused(paused=False), after=9999)
    assert table.clock == CLOCK - 10


def test_the_clock_goes_on_from_its_last_note_after_a_restart_and_the_next_starts_whole():
    table = Stopwatch({})
    table.take(Played(step="0: grab 1"))
    assert table.take_note().seconds_left == pytest.approx(0.9 * (TELLING + CLOCK))
    table.take(Counted(seconds_left=480), after=61)
    table.now += 9999
    table.restart({})
    assert table.clock == 480
    for step in ("1: grab 2", "wave", "0: grab 1"):
        table.take(Played(step=step), after=TELLING)
    assert table.clock == TELLING + CLOCK


def test_an_open_table_notes_its_clock_and_reopens_with_no_more_time(lobby):
    async def scene():
        record = tidebox.Record(tidebox.load("lagoonies", players=3, countdown=True))
        while len(record.state.actors) != 1 or record.state.view()["phase"] != "search":
            record.apply(*random_step(record.state, Random(1)))
        table_id = await add_table(lobby, record, ["person"] * 3, "instant", "host")
        heard = []
        async with lobby.visit(table_id, Viewer("host", heard.append)) as runner:
            while runner.table.version < 2:
                await asyncio.sleep(0.05)
        async with lobby.visit(table_id, Viewer("host", heard.append)):
            return [message.update.seconds_left for message in heard if message.type == "welcome"]

    first, second = asyncio.run(scene())
    assert first <= 10
    assert second <= 9


def test_a_faster_speed_hurries_the_bots_but_not_the_clock():
    people, bots = Stopwatch({}, "instant"), Stopwatch({1: NeverWins()}, "instant")
    people.take(Played(step="0: grab 1"))
    assert people.clock == CLOCK
    bots.take(Played(step="0: grab 1"))
    assert bots.scheduler.next() == (Turn(1), 0)


def test_a_slow_bot_hurries_once_no_person_is_left_in_the_race():
    class Slow(NeverWins):
        def seconds_to_act(self, view):
            return 22.0

    table = Stopwatch({1: Slow()})
    assert table.wait_of(1) == 22
    table.take(Played(step="0: grab 1"), after=4)
    assert table.wait_of(1) == pytest.approx(TELLING + 2 + 1.5)


@pytest.mark.parametrize(("action", "grace"), [("grab 0", 0), ("grab 1", UNDO_GRACE_SECONDS)])
def test_a_bot_waits_for_the_story_and_longer_while_a_choice_can_be_undone(action, grace):
    table = Stopwatch({1: NeverWins()})
    # Its question starts only now.
    table.restart(bots := {})
    bots[1] = NeverWins()
    table.take(Played(step=f"0: {action}", id="by hand"))
    assert table.wait_of(1) == pytest.approx(TELLING + THINKING + grace)


@pytest.fixture
def lobby(tmp_path):
    with closing(open_database(tmp_path)) as database:
        # In a thread, so that a test can hold a bot in its thoughts.
        yield Lobby(SqlStore(database), lambda _, *call: asyncio.to_thread(*call))


async def seat_down(lobby, *players, host="host"):
    record = tidebox.Record(tidebox.load(NAME, players=len(players)))
    return await add_table(lobby, record, players, "instant", host)


def test_a_thinking_bot_holds_nobody_up_and_its_stale_answer_is_dropped(lobby, monkeypatch):
    thinking, go_on = threading.Event(), threading.Event()

    def ponder(self, view, legal):
        thinking.set()
        go_on.wait(60)
        return min(legal)

    monkeypatch.setattr(NeverWins, "choose", ponder)

    async def scene():
        table_id, heard = await seat_down(lobby, "person", "bot", "person"), asyncio.Queue()
        page = Viewer("host", heard.put_nowait)
        async with lobby.visit(table_id, page) as runner:
            await asyncio.to_thread(thinking.wait, 60)
            await runner.answer(page, Act(type="act", id="1", seat=0, prompt=0, action="grab 0"))
            go_on.set()
            while 1 in runner.table.state.actors:
                assert (await heard.get()).type != "refused"
        return (await lobby.read(table_id, "host")).state.view()["held"]

    assert asyncio.run(scene()) == [0, 1, -1]


def test_a_bot_that_was_thinking_through_an_undo_moves_exactly_once(lobby, monkeypatch):
    thinking, go_on = threading.Event(), threading.Event()

    def ponder(self, view, legal):
        thinking.set()
        go_on.wait(60)
        return max(shell for shell in legal if shell != WINNER)

    monkeypatch.setattr(NeverWins, "choose", ponder)

    async def scene():
        table_id, heard = await seat_down(lobby, "person", "bot", "person"), asyncio.Queue()
        page = Viewer("host", heard.put_nowait)
        async with lobby.visit(table_id, page) as runner:
            await runner.answer(page, Act(type="act", id="1", seat=0, prompt=0, action="grab 1"))
            await asyncio.to_thread(thinking.wait, 60)
            await runner.answer(page, Undo(type="undo", id="2", choice=2))
            await runner.answer(page, Act(type="act", id="3", seat=0, prompt=3, action="grab 3"))
            go_on.set()
            while 1 in runner.table.state.actors:
                assert (await heard.get()).type != "refused"
        record = (await lobby.read(table_id, "host")).record
        return [step.written(record.game) for step in record.steps]

    assert asyncio.run(scene()) == ["0: grab 3", "1: grab 2"]


def test_a_thousand_abandoned_tables_leave_no_memory_and_no_task_and_still_open(lobby):
    async def abandon(number):
        page = Viewer(f"device {number}", lambda _: None)
        table_id = await seat_down(lobby, "person", "person", host=page.device)
        async with lobby.visit(table_id, page) as runner:
            await runner.answer(page, Pause(type="pause", id="1", paused=True))
        return table_id

    async def memory_after(numbers):
        for start in numbers[::50]:
            await asyncio.gather(*map(abandon, range(start, start + 50)))
        await asyncio.sleep(0.1)
        gc.collect()
        return sys.getallocatedblocks()

    async def scene():
        first = await abandon(-1)
        baseline = await memory_after(range(100))
        # Each table that stayed would keep a hundred blocks or more.
        assert await memory_after(range(100, 1100)) - baseline < 5000
        assert (lobby.runners, len(asyncio.all_tasks())) == ({}, 1)
        assert (await lobby.read(first, None)).paused

    asyncio.run(scene())
