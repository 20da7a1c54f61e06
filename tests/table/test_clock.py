"""When the table acts by itself, and what it holds on to. Here the test owns the time."""

import asyncio
import gc
import sys
import threading
from contextlib import closing

import pytest

import tidebox
from tests.table.toy.box import NAME, NeverWins
from tidebox.table.agenda import UNDO_GRACE_SECONDS, Agenda, Turn
from tidebox.table.audience import Watcher
from tidebox.table.database import open_database
from tidebox.table.hall import Hall
from tidebox.table.log import Paused, Played, SpeedSet
from tidebox.table.messages import Act, Pause
from tidebox.table.seating import Seating
from tidebox.table.sitting import Sitting

pytestmark = pytest.mark.usefixtures("toy_game")
TELLING, THINKING, CLOCK = 1.0, 0.7, 600.0


class Stopwatch:
    """A two-seat table whose time moves only when told."""

    def __init__(self, bots):
        self.now = 0.0
        self.sitting = Sitting(tidebox.Record(tidebox.load(NAME)), Seating("host", []))
        self.agenda = Agenda(bots, lambda: self.now)

    def take(self, entry, after=0.0):
        self.now += after
        self.agenda.follow(self.sitting, self.sitting.take(entry))
        return self.agenda.next()


def test_the_clock_starts_when_the_story_is_told_and_stands_still_in_a_pause():
    table = Stopwatch({})
    deadline, seconds = table.take(Played(step="0: grab 1"))
    assert seconds == TELLING + CLOCK
    assert table.take(Paused(paused=True), after=101) is None
    assert table.take(Paused(paused=False), after=9999) == (deadline, CLOCK - 100)


def test_a_faster_speed_hurries_the_bots_but_not_the_clock():
    people, bots = Stopwatch({}), Stopwatch({1: NeverWins()})
    for table in (people, bots):
        table.take(SpeedSet(speed="instant"))
    assert people.take(Played(step="0: grab 1"))[1] == CLOCK
    assert bots.take(Played(step="0: grab 1")) == (Turn(1, 0), 0)


def test_a_slow_bot_hurries_once_no_person_is_left_in_the_race():
    class Slow(NeverWins):
        def seconds_to_act(self, view):
            return 22.0

    table = Stopwatch({1: Slow()})
    assert table.take(SpeedSet(speed="normal")) == (Turn(1, 0), 22)
    _, seconds = table.take(Played(step="0: grab 1"), after=4)
    assert seconds == pytest.approx(TELLING + 2 + 1.5)


@pytest.mark.parametrize(("action", "grace"), [("grab 0", 0), ("grab 1", UNDO_GRACE_SECONDS)])
def test_a_bot_waits_for_the_story_and_longer_while_a_choice_can_be_undone(action, grace):
    _, seconds = Stopwatch({1: NeverWins()}).take(Played(step=f"0: {action}", id="by hand"))
    assert seconds == pytest.approx(TELLING + THINKING + grace)


@pytest.fixture
def hall(tmp_path):
    with closing(open_database(tmp_path)) as database:
        yield Hall(database)


async def seat_down(hall, *players, host="host"):
    record = tidebox.Record(tidebox.load(NAME, players=len(players)))
    return await hall.continue_from(record, players, "instant", host)


def test_a_thinking_bot_holds_nobody_up_and_its_stale_answer_is_dropped(hall, monkeypatch):
    thinking, go_on = threading.Event(), threading.Event()

    def ponder(self, view, legal):
        thinking.set()
        go_on.wait(60)
        return min(legal)

    monkeypatch.setattr(NeverWins, "choose", ponder)

    async def scene():
        table_id, heard = await seat_down(hall, "person", "bot", "person"), asyncio.Queue()
        page = Watcher("host", heard.put_nowait)
        async with hall.visit(table_id, page) as table:
            await asyncio.to_thread(thinking.wait, 60)
            await table.answer(page, Act(type="act", id="1", seat=0, prompt=0, action="grab 0"))
            go_on.set()
            while 1 in table.sitting.state.actors:
                assert (await heard.get()).type != "refused"
        return (await hall.read(table_id, "host")).state.view()["held"]

    assert asyncio.run(scene()) == [0, 1, -1]


def test_a_thousand_abandoned_tables_leave_no_memory_and_no_task_and_still_open(hall):
    async def abandon(number):
        page = Watcher(f"device {number}", lambda _: None)
        table_id = await seat_down(hall, "person", "person", host=page.device)
        async with hall.visit(table_id, page) as table:
            await table.answer(page, Pause(type="pause", id="1", paused=True))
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
        assert (hall.open_tables, len(asyncio.all_tasks())) == ({}, 1)
        assert (await hall.read(first, None)).paused

    asyncio.run(scene())
