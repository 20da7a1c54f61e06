"""What every store must do: in memory, on SQLite and on PostgreSQL."""

import asyncio
import json
import threading
import time
from contextlib import closing
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

import tidebox
from tests.postgres import PASSWORD
from tests.serving import add_table, lobby_on
from tests.table.memory_store import MemoryStore
from tests.table.slow_work import at_once
from tidebox.games import GAMES
from tidebox.storage.database import DatabaseError, open_database
from tidebox.table.broadcast import Viewer
from tidebox.table.lobby import Lobby
from tidebox.table.log import Paused, Played
from tidebox.table.messages.from_page import FromPage, Pause
from tidebox.table.refusal import Refusal
from tidebox.table.store import MOST_UNFINISHED, Round, Summary

STEP = Played(step="deal yellow 1 in pond-a")
WON = Summary("a", "fingerprint", (1,))


async def new(lobby, host="host"):
    record = tidebox.Record(tidebox.load("penguin-plunge"))
    return await add_table(lobby, record, ["person", "guest"], "fast", host)


def test_entries_come_back_in_order_from_any_point(lobby):
    async def scene():
        table = await new(lobby)
        for number, entry in enumerate([STEP, Paused(paused=True, id="Ünïcode")], 2):
            assert await lobby.store.append(table, number, entry)
        assert await lobby.store.entries(table, 1) == [STEP, Paused(paused=True, id="Ünïcode")]
        assert await lobby.store.entries(table, 3) == []

    asyncio.run(scene())


def test_of_many_writers_of_one_number_exactly_one_wins(lobby, open_store):
    async def scene():
        table = await new(lobby)
        rivals = [Paused(paused=True, id=str(n)) for n in range(6)]
        stores = [lobby.store, open_store()] * 3
        won = await asyncio.gather(
            *(s.append(table, 2, e) for s, e in zip(stores, rivals, strict=True))
        )
        assert won.count(True) == 1
        assert await lobby.store.entries(table, 1) == [rivals[won.index(True)]]

    asyncio.run(scene())


def test_a_deleted_table_fails_alone_among_those_that_share_its_commit(lobby):
    async def scene():
        tables = [await new(lobby) for _ in range(5)]
        await lobby.store.delete(tables[2])
        appends = (lobby.store.append(table, 2, STEP) for table in tables)
        results = await asyncio.gather(*appends, return_exceptions=True)
        assert [getattr(result, "reason", result) for result in results] == [
            True,
            True,
            "no-table",
            True,
            True,
        ]

    asyncio.run(scene())


def test_a_device_lists_its_own_games_with_the_finished_ones_last(lobby):
    async def scene():
        finished, older, newer, _ = [await new(lobby, host) for host in ("a", "b", "a", "b")]
        await lobby.store.append(finished, 2, STEP, WON)
        await lobby.join(older, "a")
        cards = (await lobby.shelf("a", 0, 10)).cards
        assert [(card.id, card.is_over, card.is_host) for card in cards] == [
            (newer, False, True),
            (older, False, False),
            (finished, True, True),
        ]

    asyncio.run(scene())


def test_only_games_unplayed_for_long_enough_are_swept_away(either_database):
    async def scene(lobby):
        old, played = await new(lobby), await new(lobby)
        await asyncio.sleep(0.02)
        moment = time.time()
        await lobby.store.append(played, 2, STEP)
        await lobby.store.delete_unplayed_since(moment)
        assert await lobby.store.versions([old, played]) == {played: 2}
        assert await lobby.store.members(old) == set()

    with closing(open_database(either_database)) as database:
        asyncio.run(scene(lobby_on(database)))


def test_only_a_member_sees_a_table_and_no_two_tables_share_a_code(lobby):
    async def scene(store):
        table = await new(lobby)
        await store.add_member(table, "guest")
        header = await store.header(table, "guest")
        assert not await store.add(replace(header, id="other"), Round("other", 1), WON, (), [STEP])
        assert await store.find(header.code) == table
        await store.remove_member(table, "guest")
        assert await store.members(table) == {"host"}
        with pytest.raises(Refusal, match="no such game"):
            await store.header(table, "guest")

    asyncio.run(scene(lobby.store))


def test_a_host_has_only_so_many_unfinished_games(lobby):
    async def scene():
        tables = [await new(lobby) for _ in range(MOST_UNFINISHED)]
        with pytest.raises(Refusal, match="Finish or delete"):
            await new(lobby)
        await lobby.store.append(tables[0], 2, STEP, WON)
        await new(lobby)

    asyncio.run(scene())


def test_a_request_that_is_its_own_entry_is_saved_in_the_logs_own_words(tmp_path):
    saved_as = {
        '{"kind":"paused","paused":true,"id":"1"}': {"type": "pause", "paused": True},
        '{"kind":"speed","speed":"slow","id":"1"}': {"type": "speed", "speed": "slow"},
        '{"kind":"locked","locked":true,"id":"1"}': {"type": "lock", "locked": True},
        '{"kind":"hints","allowed":false,"id":"1"}': {"type": "hints", "allowed": False},
        '{"kind":"undone","id":"1"}': {"type": "undo", "choice": 7},
    }

    async def scene(lobby):
        table = await new(lobby)
        for number, sent in enumerate(saved_as.values(), 2):
            request = TypeAdapter(FromPage).validate_json(json.dumps(sent | {"id": "1"}))
            await lobby.store.append(table, number, request)

    with closing(open_database(tmp_path)) as database, database.engine.connect() as connection:
        asyncio.run(scene(lobby_on(database)))
        saved = connection.exec_driver_sql("SELECT entry FROM entries ORDER BY number").scalars()
        assert saved.all() == ['{"kind":"speed","speed":"fast"}', *saved_as]


@pytest.mark.parametrize("name", GAMES)
def test_a_table_plays_a_game_to_its_end_with_no_database_and_no_thread(name, monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    lobby, heard = Lobby(MemoryStore(), at_once), asyncio.Queue()
    record = tidebox.Record(tidebox.load(name, players=2))

    async def scene():
        table = await add_table(lobby, record, ["bot", "bot"], "instant", "host")
        async with lobby.visit(table, Viewer("host", heard.put_nowait)) as runner:
            while not runner.table.state.is_over:
                assert (await heard.get()).type != "refused"
        return (await lobby.finished(table, "host")).record.steps == runner.table.record.steps

    assert asyncio.run(scene())


@pytest.mark.parametrize("name", ["'; DROP TABLE tables; --", "a\0b", "\ud800", "f" * 5000])
def test_a_strange_id_or_code_finds_nothing(lobby, name):
    assert asyncio.run(lobby.find(name)) is None
    with pytest.raises(Refusal, match="no such game"):
        asyncio.run(lobby.read(name, "host"))


def test_a_log_stops_growing_at_its_limit(lobby, monkeypatch):
    async def scene():
        heard = []
        page = Viewer("host", heard.append)
        async with lobby.visit(await new(lobby), page) as runner:
            monkeypatch.setattr("tidebox.table.runner.MOST_ENTRIES", 1)
            await runner.answer(page, Pause(type="pause", id="1", paused=True))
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
