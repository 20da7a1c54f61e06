"""A user's bot at a table, in real workers."""

import asyncio
import json
from contextlib import closing

import pytest

import tidebox
from tests.serving import lobby_on
from tests.table.family import Family, until
from tests.table.slow_work import at_once
from tidebox.bots.own import games_for
from tidebox.games import GAMES
from tidebox.server.bot_workers import read_own_bots
from tidebox.storage.database import open_database
from tidebox.table import own_bots
from tidebox.table.lobby import Lobby
from tidebox.table.messages.lobby import NewTable
from tidebox.table.new_game import seat_players
from tidebox.table.refusal import Refusal

# It does what the file `mood` beside it said when it was seated, and notes each move in `moves`.
MOODY = """
import os, sys, time
from pathlib import Path
import tidebox

class Moody(tidebox.Bot):
    def __init__(self):
        self.mood, self.moves = Path(__file__).with_name("mood").read_text(), 0

    @classmethod
    def can_play(cls, game):
        return game.players == 2 and game.name != "piratjakten"

    def choose(self, view, legal):
        self.moves += 1
        Path(__file__).with_name("moves").write_text(str(self.moves))
        return eval(self.mood)
"""
NOISY = "os.write(1, b'thinking\\n') and sys.stdin.read() or legal[0]"


@pytest.fixture
def mood(tmp_path):
    (tmp_path / "moody.py").write_text(MOODY)
    return (tmp_path / "mood").write_text


async def never(name):
    return False


async def sit(family, game="penguin-plunge", bot="Moody", players=2):
    colours = tidebox.load(game, players=players).options["colours"]
    seats = [{"colour": colour, "player": "bot", "bot": bot} for colour in colours]
    family.id = await family.lobby.create(NewTable(game=game, seats=seats, speed="instant"), "host")
    return await family.open("host")


async def plays_on(tab):
    version = tab.update.version
    await until(lambda: tab.update.version > version + 40 or tab.update.ending)


def notices(tab):
    return [(notice.code, notice.values) for notice in tab.room.notices]


def test_a_bot_plays_its_seat_and_gives_way_to_normal_whenever_it_cannot(
    mood, tmp_path, monkeypatch, caplog
):
    family, moves = Family(), tmp_path / "moves"
    named = read_own_bots([f" Moody = {tmp_path}/moody.py:Moody"], never)
    family.lobby = Lobby(family.lobby.store, at_once, named)
    offers = {offer.name: offer.own_bots for offer in family.lobby.games()}
    assert offers == {"penguin-plunge": ["Moody"], "lagoonies": ["Moody"], "piratjakten": []}

    async def plays_and_remembers():
        mood(NOISY)
        tab = await sit(family)
        await until(lambda: moves.exists() and int(moves.read_text() or 0) > 5)
        assert [(seat.bot, seat.level) for seat in tab.room.seats] == [("Moody", "normal")] * 2
        assert notices(tab) == []
        await tab.close()

    async def is_missing_next_time():
        tab = await family.open("host", lobby=family.other)
        await plays_on(tab)
        assert notices(tab) == [("bot-missing", {"name": "Moody"})]
        await tab.close()

    async def fails(game, slip, logged):
        mood(slip)
        tab = await sit(family, game)
        await until(lambda: notices(tab))
        await plays_on(tab)
        assert notices(tab) == [("bot-failed", {"name": "Moody"})]
        assert [seat.bot for seat in tab.room.seats] == [None, None]
        assert logged in caplog.messages[-1]
        assert "moody.py" not in tab.room.text
        await tab.close()

    async def hangs_and_stalls_no_other_table():
        monkeypatch.setattr(own_bots, "MOVE_SECONDS", 600)
        mood("time.sleep(600)")
        moves.unlink()
        stuck = await sit(family)
        await until(moves.exists)
        mood("legal[0]")
        other = await sit(family)
        await plays_on(other)
        assert notices(stuck) == notices(other) == []
        await other.close()
        await stuck.close()
        monkeypatch.setattr(own_bots, "MOVE_SECONDS", 0.2)
        await fails("penguin-plunge", "time.sleep(600)", "It gave no answer")

    async def scene():
        opened = await family.lobby.boards.open("lagoonies", "reef", "host")
        assert opened.game.own_bots == ["Moody"]
        await plays_and_remembers()
        await is_missing_next_time()
        with pytest.raises(Refusal, match="'Moody' cannot play"):
            await sit(family, players=3)
        await fails("lagoonies", "legal[0] if self.moves < 3 else 1 / 0", "moody.py, line 17")
        await fails("penguin-plunge", "-1", "chose -1")
        await fails("penguin-plunge", "sys.exit()", "SystemExit")
        await hangs_and_stalls_no_other_table()

    asyncio.run(scene())


def test_a_bot_whose_file_has_gone_stops_no_server_with_a_game_of_its(tmp_path, caplog):
    game = tidebox.load("penguin-plunge")
    seating = seat_players(game, [("person", None), ("bot", None)], "host")
    seating.seats[1].bot = "Zoë"
    with closing(open_database(tmp_path)) as database:
        lobby = lobby_on(database)
        asyncio.run(lobby.add(tidebox.Record(game), seating, "instant"))
        assert read_own_bots(["Zoë=gone.py:Mine"], lobby.store.has_seated) == {}
        assert not asyncio.run(lobby.store.has_seated("Zo"))
    assert "'Zoë' gives way to normal. There is no file 'gone.py'" in caplog.messages[-1]


def test_neither_a_request_nor_a_record_can_name_code(tmp_path):
    (tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    family, spec = Family(), f"{tmp_path}/mine.py:Mine"
    record = json.loads(tidebox.Record(tidebox.load("lagoonies", players=2)).as_text())

    async def scene():
        with pytest.raises(Refusal, match="not started with a bot called"):
            await sit(family, bot=spec)
        with pytest.raises(Refusal, match="played_by"):
            await family.lobby.open_record(
                json.dumps(record | {"played_by": [spec, "easy"]}).encode(), "host"
            )

    asyncio.run(scene())
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("mine.py:Mine", "--bot takes NAME=FILE.py:Class"),
        ("Mine=easy", "--bot takes NAME=FILE.py:Class"),
        ("=mine.py:Mine", "1 to 20 letters"),
        ("x" * 21 + "=mine.py:Mine", "1 to 20 letters"),
        ("Normal=mine.py:Mine", "already a bot called 'Normal'"),
        ("Mine=nowhere.py:Mine", "no file 'nowhere.py'"),
    ],
)
def test_a_wrong_flag_is_named(flag, cause):
    with pytest.raises(tidebox.OptionError, match=cause):
        read_own_bots([flag], never)


Small = tidebox.policy_bot(max, tidebox.load("piratjakten", board="tiny", players=3))
Any = tidebox.policy_bot(max)
Bound = tidebox.policy_bot(max, tidebox.load("lagoonies", kraken="all"))


def test_a_policy_is_offered_for_the_game_that_it_learnt_and_for_all_if_that_is_unknown():
    assert games_for(f"{__name__}:Small") == ["piratjakten"]
    assert games_for(f"{__name__}:Any") == games_for(f"{__name__}:Bound") == list(GAMES)
