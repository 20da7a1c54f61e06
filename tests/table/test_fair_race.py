"""A bot searches for as long as a player looks, whatever the speed and however often they leave."""

import asyncio
import time

import pytest

import tidebox
from tests.serving import add_table
from tests.table.memory_store import MemoryStore
from tests.table.pages import Page
from tests.table.slow_work import at_once
from tests.table.stopwatch import Stopwatch
from tests.table.toy.shells import NAME, NeverWins
from tidebox.table.broadcast import Viewer
from tidebox.table.lobby import Lobby
from tidebox.table.log import ENTRY, Counted, Played
from tidebox.table.messages.from_page import ChangeSeat
from tidebox.table.scheduler import TEMPO

pytestmark = pytest.mark.usefixtures("toy_game")
SEARCH = 0.3


class Searches(NeverWins):
    def __init__(self, seconds):
        self.seconds = seconds

    def seconds_to_act(self, view):
        return self.seconds


@pytest.mark.parametrize("speed", TEMPO)
def test_the_speed_changes_neither_a_search_nor_the_head_start_of_the_event_before_it(speed):
    table = Stopwatch({1: Searches(12)}, speed)
    assert table.wait_of(1) == 12
    for step in ("0: grab 1", "1: grab 2", "wave"):
        table.take(Played(step=step), after=2)
    assert table.wait_of(1) == pytest.approx(1 + 12)


def test_bots_that_race_no_person_need_not_wait():
    assert Stopwatch({0: Searches(12), 1: Searches(12)}, "instant").wait_of(1) == 0


def test_after_a_crash_a_search_goes_on_from_its_last_note_and_the_next_starts_whole():
    table = Stopwatch({1: Searches(8)})
    assert [table.take_note().searches for _ in range(3)] == [{1: 7}, {1: 6}, {1: 5}]
    table.now += 9999
    table.restart({1: Searches(12)})
    assert table.wait_of(1) == 5
    for step in ("1: grab 2", "0: grab 1", "wave"):
        table.take(Played(step=step))
    table.restart({1: Searches(12)})
    assert table.wait_of(1) == 12


def test_a_note_with_no_searches_is_read_and_written_as_it_always_was():
    text = b'{"kind":"counted","seconds_left":9.0}'
    assert ENTRY.validate_json(text) == Counted(seconds_left=9)
    assert ENTRY.dump_json(Counted(seconds_left=9), exclude_none=True) == text


@pytest.fixture
def lobby(monkeypatch):
    monkeypatch.setattr(NeverWins, "seconds_to_act", lambda *_: SEARCH)
    return Lobby(MemoryStore(), at_once)


async def race(lobby):
    """The host, a free seat and a bot. Ann has joined, and only watches."""
    record = tidebox.Record(tidebox.load(NAME, players=3))
    table_id = await add_table(lobby, record, ["person", "guest", "bot"], "instant", "host")
    await lobby.join(table_id, "ann")
    return table_id


def viewer(device, heard=None):
    return Viewer(device, ([] if heard is None else heard).append)


async def bot_answers(runner, within):
    for _ in range(round(within / 0.02)):
        if 2 not in runner.table.state.actors:
            return True
        await asyncio.sleep(0.02)
    return False


def test_a_race_waits_while_only_a_spectator_looks_and_runs_for_any_player(lobby):
    async def scene():
        table_id, heard = await race(lobby), []
        host, ann = viewer("host"), viewer("ann", heard)
        async with lobby.visit(table_id, ann), lobby.visit(table_id, host) as runner:
            runner.look(host, False)
            assert not await bot_answers(runner, within=2 * SEARCH)
            assert heard[-1].waiting
            await runner.answer(ann, ChangeSeat(type="seat", id="1", seat=1, change="take"))
            assert await bot_answers(runner, within=60)
            assert not heard[-1].waiting

    asyncio.run(scene())


def test_reloading_again_and_again_neither_holds_a_bot_off_nor_hurries_it(lobby):
    async def scene():
        table_id, looked = await race(lobby), 0.0
        for _ in range(20):
            started = time.monotonic()
            async with lobby.visit(table_id, viewer("host")) as runner:
                await asyncio.sleep(SEARCH / 5)
            looked += time.monotonic() - started
            if 2 not in runner.table.state.actors:
                return looked
            await asyncio.sleep(SEARCH / 5)
        pytest.fail("The bot never answers.")

    # Each note is rounded to a millisecond.
    assert asyncio.run(scene()) >= SEARCH - 0.005


def test_a_process_with_no_player_follows_the_race_and_can_take_it_over(lobby, monkeypatch):
    other = Lobby(lobby.store, at_once)

    async def scene():
        table_id = await race(lobby)
        monkeypatch.setattr(NeverWins, "seconds_to_act", lambda *_: 0)
        async with other.visit(table_id, viewer("ann")) as there:
            # Each process draws a time for the bot. Only that of the one which runs it counts.
            monkeypatch.setattr(NeverWins, "seconds_to_act", lambda *_: 9999)
            async with lobby.visit(table_id, viewer("host")):
                assert not await bot_answers(there, within=0.1)
            async with other.visit(table_id, viewer("host")):
                assert not await bot_answers(there, within=0.1)
        return [note.searches[2] for note in await lobby.store.entries(table_id, 1)]

    first, second = asyncio.run(scene())
    assert 9000 < second < first < 9999


def test_a_page_that_stops_saying_that_it_looks_is_waited_for(server, shells):
    with Page(server, shells(server, "0: grab 1", "1: grab 2")) as page:
        assert not page.update["waiting"]
        page.send({"type": "ping", "looking": True})
        left = page.until(lambda update: update["waiting"])["seconds_left"]
        time.sleep(1)
        page.send({"type": "ping", "looking": True})
        assert page.until(lambda update: not update["waiting"])["seconds_left"] > left - 0.5
