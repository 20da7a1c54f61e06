"""The same store, on SQLite and on PostgreSQL."""

import asyncio
import time
from contextlib import closing

import pytest

import tidebox
from tests.postgres import PASSWORD
from tidebox.table import live
from tidebox.table.audience import Watcher
from tidebox.table.database import DatabaseError, open_database
from tidebox.table.hall import Hall
from tidebox.table.log import Paused, Played
from tidebox.table.messages import Pause, Refusal

STEP = Played(step="deal yellow 1 in pond-a")


@pytest.fixture
def hall(either_database):
    with closing(open_database(either_database)) as database:
        yield Hall(database)


async def new(hall, host="host"):
    record = tidebox.Record(tidebox.load("penguin-plunge"))
    return await hall.continue_from(record, ["person", "guest"], "fast", host)


def test_entries_come_back_in_order_from_any_point(hall):
    async def scene():
        table = await new(hall)
        for number, entry in enumerate([STEP, Paused(paused=True, id="Ünïcode")], 2):
            assert await hall.store.append(table, number, entry, False)
        assert await hall.store.entries(table, 1) == [STEP, Paused(paused=True, id="Ünïcode")]
        assert await hall.store.entries(table, 3) == []
        assert await hall.store.versions([table, "gone"]) == {table: 3}

    asyncio.run(scene())


def test_of_many_writers_of_one_number_exactly_one_wins(hall, either_database):
    async def scene(other):
        table = await new(hall)
        rivals = [Paused(paused=True, id=str(n)) for n in range(6)]
        stores = [hall.store, other.store] * 3
        won = await asyncio.gather(
            *(s.append(table, 2, e, False) for s, e in zip(stores, rivals, strict=True))
        )
        assert won.count(True) == 1
        assert await hall.store.entries(table, 1) == [rivals[won.index(True)]]

    with closing(open_database(either_database)) as second:
        asyncio.run(scene(Hall(second)))


def test_a_deleted_table_fails_alone_among_those_that_share_its_commit(hall):
    async def scene():
        tables = [await new(hall) for _ in range(5)]
        await hall.register.delete(tables[2])
        appends = (hall.store.append(table, 2, STEP, False) for table in tables)
        results = await asyncio.gather(*appends, return_exceptions=True)
        assert [getattr(result, "reason", result) for result in results] == [
            True,
            True,
            "no-table",
            True,
            True,
        ]

    asyncio.run(scene())


def test_a_device_lists_its_own_games_with_the_finished_ones_last(hall):
    async def scene():
        finished, older, newer, _ = [await new(hall, host) for host in ("a", "b", "a", "b")]
        await hall.store.append(finished, 2, STEP, True)
        await hall.join(older, "a")
        cards = await hall.register.cards("a")
        assert [(card.id, card.is_over, card.is_host) for card in cards] == [
            (newer, False, True),
            (older, False, False),
            (finished, True, True),
        ]

    asyncio.run(scene())


def test_only_games_unplayed_for_long_enough_are_swept_away(hall):
    async def scene():
        old, played = await new(hall), await new(hall)
        await asyncio.sleep(0.02)
        moment = time.time()
        await hall.store.append(played, 2, STEP, False)
        await hall.register.delete_unplayed_since(moment)
        assert await hall.store.versions([old, played]) == {played: 2}
        assert await hall.register.members(old) == set()

    asyncio.run(scene())


@pytest.mark.parametrize("name", ["'; DROP TABLE tables; --", "a\0b", "\ud800", "f" * 5000])
def test_a_strange_id_or_code_finds_nothing(hall, name):
    assert asyncio.run(hall.find(name)) is None
    with pytest.raises(Refusal, match="no such game"):
        asyncio.run(hall.read(name, "host"))


def test_a_log_stops_growing_at_its_limit(hall, monkeypatch):
    async def scene():
        heard = []
        page = Watcher("host", heard.append)
        async with hall.visit(await new(hall), page) as table:
            monkeypatch.setattr(live, "MOST_ENTRIES", 1)
            await table.answer(page, Pause(type="pause", id="1", paused=True))
        return heard[-1].reason

    assert asyncio.run(scene()) == "too-many"


def test_a_database_that_cannot_be_opened_is_named_without_its_password(postgres):
    for url, cause in [
        (f"{postgres}missing", "does not exist"),
        (postgres.replace("postgresql", "mysql"), "must be postgresql"),
    ]:
        with pytest.raises(DatabaseError, match=cause) as raised:
            open_database(url)
        assert PASSWORD not in str(raised.value)
