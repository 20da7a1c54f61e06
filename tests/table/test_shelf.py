"""Every game can be found again, with who won it, and records go out and come back."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
import sqlalchemy as sa

import tidebox
from tests.playing import play, play_out
from tests.serving import add_table, key_of, lobby_on
from tests.table.memory_store import MemoryStore
from tests.table.old_databases import database_of_version
from tests.table.slow_work import at_once
from tidebox.bots.selfplay import record_of
from tidebox.server.keys import device_with
from tidebox.storage.database import open_database
from tidebox.table.broadcast import Viewer
from tidebox.table.lobby import Lobby
from tidebox.table.log import SEATS, Entry
from tidebox.table.messages.from_page import Pause
from tidebox.table.new_game import seat_players
from tidebox.table.owner import Owner
from tidebox.table.record_file import write_record_file
from tidebox.table.refusal import Refusal

pytestmark = pytest.mark.usefixtures("toy_game")
SAMPLES = Path(__file__).with_name("samples")


def shells(*actions):
    record = tidebox.Record(tidebox.load("shells", players=2))
    play(record, *actions)
    return record


def file_of(record, **more):
    return json.dumps(json.loads(record.as_text()) | more).encode()


def test_the_shelf_holds_every_game_with_its_winner_and_comes_in_parts(lobby):
    async def scene():
        people = ["person"] * 2
        open_game = await add_table(lobby, shells(), people, "fast", "a")
        ended = [
            await add_table(lobby, shells(f"{n % 2}: grab 4"), people, "fast", "a")
            for n in range(8)
        ]
        await add_table(lobby, shells(), people, "fast", "b")
        parts = [await lobby.shelf("a", start, 4) for start in (0, 4, 8, 10**30)]
        assert {part.length for part in parts} == {9}
        cards = [card for part in parts for card in part.cards]
        assert [card.id for card in cards] == [open_game, *reversed(ended)]
        assert [card.winners for card in cards] == [[], *[[1], [0]] * 4]
        assert (await lobby.shelf(Owner("c"), 0, 0)).length == 10
        assert (await lobby.shelf("c", 0, 4)).length == 0

    asyncio.run(scene())


@pytest.mark.parametrize("steps", [20, None])
def test_a_record_is_one_entry_for_each_device_however_it_was_saved(lobby, steps):
    whole = play_out(tidebox.load("penguin-plunge"), 1)
    text = record_of(whole.game, whole.steps[:steps]).as_text()
    files = [text.encode(), text.replace("\n", "\r\n").encode("utf-16"), text.encode("utf-8-sig")]

    async def scene():
        ways = await asyncio.gather(*(lobby.open_record(file, "a") for file in files))
        assert ways == [ways[0]] * 3
        assert (ways[0].is_over, (await lobby.shelf("a", 0, 9)).length) == (steps is None, 1)
        assert await lobby.open_record(files[0], "b") != ways[0]

    asyncio.run(scene())


def test_a_saved_record_leads_back_to_its_game_and_its_bots_stay_bots(tmp_path):
    lobby, heard = Lobby(MemoryStore(), at_once), asyncio.Queue()
    record = tidebox.Record(tidebox.load("penguin-plunge", players=2))
    seating = seat_players(record.game, [("bot", "easy"), ("bot", "normal")], "a")

    async def scene():
        table = await lobby.add(record, seating, "instant")
        async with lobby.visit(table, Viewer("a", heard.put_nowait)) as runner:
            while not runner.table.state.is_over:
                await heard.get()
        file = (await lobby.record_file(table, "a"))[1].encode()
        assert (await lobby.open_record(file, "a")).id == table
        copy = await lobby.read((await lobby.open_record(file, "b")).id, "b")
        assert copy.seating.seats == seating.seats
        (tmp_path / "game.json").write_bytes(file)
        assert tidebox.read_record(tmp_path / "game.json").steps == runner.table.record.steps

    asyncio.run(scene())


def test_who_played_is_read_as_people_type_it_or_refused_with_the_cause():
    lobby = Lobby(MemoryStore(), at_once)
    way = asyncio.run(
        lobby.open_record(file_of(shells(), **{"Played By": ["Person", "EASY"]}), "a")
    )
    seats = asyncio.run(lobby.read(way.id, "a")).seating.seats
    assert [(seat.player, seat.holder) for seat in seats] == [("person", "a"), ("bot", None)]
    for wrong in (["person"], ["person", "genius"], "person", [1, None], None):
        with pytest.raises(Refusal, match="'played_by' must list 2 of these"):
            asyncio.run(lobby.open_record(file_of(shells(), played_by=wrong), "a"))


def test_levels_from_the_dial_go_into_a_table_and_out_again_by_its_record():
    lobby, text = Lobby(MemoryStore(), at_once), file_of(shells(), played_by=[0, "60"])
    way = asyncio.run(lobby.open_record(text, "a"))
    seats = asyncio.run(lobby.read(way.id, "a")).seating.seats
    assert json.loads(write_record_file(shells(), seats))["played_by"] == [0, "normal"]


def test_a_records_actions_count_against_the_logs_limit(monkeypatch):
    lobby, heard = Lobby(MemoryStore(), at_once), []

    async def scene():
        with pytest.raises(Refusal, match="at most 100000 steps"):
            await lobby.open_record(file_of(shells(), actions=["never read"] * 100_001), "a")
        way = await lobby.open_record(file_of(shells("0: grab 1", "1: grab 2", "wave")), "a")
        monkeypatch.setattr("tidebox.table.runner.MOST_ENTRIES", 5)
        page = Viewer("a", heard.append)
        async with lobby.visit(way.id, page) as runner:
            for number in "12":
                await runner.answer(page, Pause(type="pause", id=number, paused=True))

    asyncio.run(scene())
    assert [m.type for m in heard if m.type in ("done", "refused")] == ["done", "refused"]


def test_a_bad_byte_in_any_column_spoils_no_list_and_its_table_can_be_deleted(tmp_path):
    columns = {
        "tables": ("id", ["code", "host", "game", "seats", "opening", "made_at"]),
        "cards": ("table_id", ["group_id", "round", "host", "fingerprint", "winners", "ended_at"]),
        "entries": ("table_id", ["entry", "written_at"]),
        "ways": ("table_id", ["code", "group_id"]),
    }
    damages = [
        f"UPDATE {name} SET {column} = {bad} WHERE {key} = ?"
        for name, (key, spoilt) in columns.items()
        for column in spoilt
        for bad in ("CAST(x'5bff' AS TEXT)", "x'ff'")
    ]

    async def scene(lobby, file):
        sound = await add_table(lobby, shells(), ["person"] * 2, "fast", "a")
        for damage in damages:
            table = await add_table(lobby, shells(), ["person"] * 2, "fast", "a")
            file.execute(damage, [table])
            shelf = await lobby.shelf("a", 0, 9)
            assert {card["id"] for card in json.loads(shelf.model_dump_json())["cards"]} == {
                sound,
                table,
            }, damage
            await lobby.remove(table, "a")
            assert (await lobby.shelf("a", 0, 9)).length == 1, damage

    with closing(open_database(tmp_path)) as database:
        file = sqlite3.connect(tmp_path / "tidebox.sqlite3", isolation_level=None)
        with closing(file):
            asyncio.run(scene(lobby_on(database), file))


@pytest.mark.parametrize("version", ["1", "2"])
def test_older_games_get_their_winners_and_their_group(either_database, version):
    def step(text, by_hand=True):
        return {"kind": "played", "step": text} | ({"id": text} if by_hand else {})

    def rematch(table):
        return {"kind": "rematched", "table": table}

    undone = [step("0: grab 1"), {"kind": "undone", "id": "u"}]
    # After `b` was over, a straggler at `a` made `alone`, while the others played on at `c`.
    logs = {
        "a": {
            10: undone[0],
            11: undone[1],
            12: step("1: grab 4"),
            13: rematch("b"),
            31: rematch("alone"),
        },
        "b": {20: step("0: grab 4", by_hand=False), 21: rematch("gone"), 22: rematch("c")},
        "alone": {30: {"kind": "speed", "speed": "fast"}},
        "c": {25: {"kind": "speed", "speed": "fast"}, 40: step("0: grab 2")},
        "damaged": {5: step("0: grab 9")},
    }
    seats = SEATS.dump_json(seat_players(shells().game, [("person", None)] * 2, "h").seats).decode()
    with database_of_version(version, either_database) as connection:

        def insert(table, *values):
            marks = ", ".join(f":v{n}" for n in range(len(values)))
            given = {f"v{n}": value for n, value in enumerate(values)}
            connection.execute(sa.text(f"INSERT INTO {table} VALUES ({marks})"), given)

        for name, log in logs.items():
            insert("tables", name, name.upper(), "h", "shells", seats, shells().as_text(), min(log))
            insert("members", name, "h")
            is_over = False
            for number, (moment, entry) in enumerate(log.items(), 1):
                is_over = is_over or "grab 4" in str(entry)
                insert("entries", name, number, json.dumps(entry), is_over, moment)

    async def scene(lobby):
        cards = (await lobby.shelf("h", 0, 9)).cards
        assert [(card.id, card.played_at, card.winners) for card in cards] == [
            ("c", 40, []),
            ("alone", 30, []),
            ("damaged", 5, []),
            ("b", 20, [0]),
            ("a", 12, [1]),
        ]
        assert [await lobby.find(code) for code in logs] == [*"cccc", "damaged"]
        assert (await lobby.open_record(file_of(shells("1: grab 4")), "h")).id == "a"
        await lobby.remove("a", "h")
        assert await lobby.store.versions(["a", "b"]) == {"b": 3}
        count = sa.text("SELECT count(*) FROM entries WHERE table_id = 'a'")
        assert await lobby.store.database.transact(lambda c: c.scalar(count)) == 0

    with closing(open_database(either_database)) as database:
        asyncio.run(scene(lobby_on(database)))


def test_the_sample_of_version_3_keeps_its_group_its_host_and_its_fingerprint(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tidebox.sqlite3")) as file:
        file.executescript((SAMPLES / "database-3.sql").read_text(encoding="utf-8"))
    ann, bo = (device_with(key_of(name)) for name in ("ann", "bo"))

    async def scene(lobby):
        present, finished = (await lobby.shelf(bo, 0, 9)).cards
        assert (present.is_over, finished.winners, finished.is_host) == (False, [1], True)
        # The codes of the finished game and of the deleted one.
        assert [await lobby.find(code) for code in ("WW632W", "Q4YMRK")] == [present.id] * 2
        for card in (present, finished):
            seating = (await lobby.read(card.id, bo)).seating
            assert (seating.host, [seat.holder for seat in seating.seats]) == (bo, [ann, bo, None])
        _, text = await lobby.record_file(finished.id, ann)
        assert (await lobby.open_record(text.encode(), ann)).id == finished.id

    with closing(open_database(tmp_path)) as database:
        asyncio.run(scene(lobby_on(database)))


def test_every_kind_of_entry_is_in_a_sample():
    stored = "".join(file.read_text(encoding="utf-8") for file in SAMPLES.glob("database-*.sql"))
    kinds = [entry.model_fields["kind"].default for entry in get_args(get_args(Entry)[0])]
    assert "played" in kinds
    assert [kind for kind in kinds if f'"kind":"{kind}"' not in stored] == []
