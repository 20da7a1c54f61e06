"""Head starts at a table, and what Play again offers after two one-sided games."""

import asyncio
from functools import cache

import pytest

import tidebox
from tests.games.lagoonies.positions import DEALING, TURNING
from tests.playing import play, play_out, seating
from tests.serving import seed_table
from tests.table.memory_store import MemoryStore
from tests.table.pages import Page, api, guest
from tests.table.slow_work import at_once
from tidebox.games import find_game
from tidebox.table.evening_out import evening_after
from tidebox.table.lobby import Lobby
from tidebox.table.new_game import seat_players
from tidebox.table.state import TableState

PENGUINS, PIRATES = "penguin-plunge", "piratjakten"


@cache
def ending(name, winners, close=False, **options):
    """A finished game of two seats, in which seat 0 or 1 either came close or was left behind."""
    game = tidebox.load(name, players=2, **options)
    came_close = find_game(name).presenter(game).came_close
    levels = ["normal" if seat in winners else 0 for seat in range(2)]
    for seed in range(300):
        record = play_out(game, seed, seat_bot=seating(levels))
        state = record.state
        if state.outcome.winners == winners and came_close(state, int(0 in winners)) == close:
            return record
    raise AssertionError("The bots never play such a game.")


async def offer_after(lobby, players, *records):
    seats = [("person", None) if player == "person" else ("bot", player) for player in players]
    for record in records:
        table = await lobby.add(record, seat_players(record.game, seats, "host"), "instant")
    offer = await lobby.evening(table, "host")
    return table, offer and list(offer.model_dump().values())


def offered(players, *records):
    return asyncio.run(offer_after(Lobby(MemoryStore(), at_once), players, *records))[1]


@pytest.mark.parametrize(
    ("players", "winner", "steps", "offer"),
    [
        ("person person", 1, "0,0", ["more", [0], 1]),
        ("person person", 1, "1,0", ["more", [0], 2]),
        ("person person", 0, "3,0", ["less", [0], 2]),
        ("person strong", 1, "0,0", ["gentler", [1], 80]),
        ("person easy", 1, "0,0", ["more", [0], 1]),
        ("person easy", 0, "0,0", ["keener", [1], 40]),
        ("person easy", 0, "2,0", ["less", [0], 1]),
        ("person strong", 0, "0,0", None),
        ("easy normal", 1, "0,0", None),
    ],
)
def test_two_one_sided_games_bring_an_offer(players, winner, steps, offer):
    record = ending(PENGUINS, (winner,), head_start=steps)
    assert offered(players.split(), record, record) == offer


def test_a_team_is_offered_a_step_up_after_losses_and_down_after_easy_wins():
    lost, won = ending(PIRATES, (), pieces=2), ending(PIRATES, (0, 1), head_start=5)
    assert offered(["person"] * 2, lost, lost) == ["more", [0, 1], 1]
    assert offered(["person"] * 2, won, won) == ["less", [0, 1], 4]


def test_a_users_own_bot_has_no_dial_so_the_person_gets_the_help():
    record = ending(PENGUINS, (1,))
    table = TableState(record, seat_players(record.game, [("person", None), ("bot", 60)], "host"))
    assert evening_after(table, table).change == "gentler"
    table.final_seats[1].bot = "Mine"
    assert evening_after(table, table).change == "more"


def test_one_game_a_close_one_a_win_each_or_changed_terms_bring_none():
    people, clear = ["person"] * 2, ending(PENGUINS, (1,))
    assert offered(people, clear) is None
    assert offered(people, ending(PENGUINS, (1,), close=True), clear) is None
    assert offered(people, ending(PENGUINS, (0,)), clear) is None
    assert offered(people, clear, ending(PENGUINS, (1,), head_start="1,0")) is None


@pytest.mark.parametrize(
    ("rival", "evened", "steps", "level"),
    [("easy", False, [1, 0], "easy"), ("easy", True, [2, 0], "easy"), ("normal", True, [1, 0], 40)],
)
def test_a_rematch_keeps_its_terms_unless_the_offer_is_taken(lobby, rival, evened, steps, level):
    async def rematch():
        record = ending(PENGUINS, (1,), head_start="1,0")
        table, _ = await offer_after(lobby, ["person", rival], record, record)
        return await lobby.read(await lobby.rematch(table, "host", evened), None)

    again = asyncio.run(rematch())
    assert again.record.game.options["head_start"] == steps
    assert again.seating.seats[1].level == level


def test_one_who_is_counting_is_asked_only_when_the_other_has_placed(server):
    record = tidebox.Record(tidebox.load("lagoonies", players=2, head_start=[5, 0]))
    play(record, *DEALING, *TURNING)
    table = seed_table(server.data, record, ["person", "guest"])
    with Page(server, table) as child, guest(server, table, "parent", 1) as parent:
        assert parent.greeting["head_starts"] == [5, 0]
        assert parent.catch_up()["prompts"] == []
        for action in ("claim 3", "time out"):
            assert (
                parent.ask({"type": "act", "seat": 1, "prompt": 0, "action": action}) == "illegal"
            )
        assert api(server, "GET", f"api/tables/{table}/evening").json()["code"] == "not-over"
        for action in ("claim 1", "claim 2 with second"):
            child.catch_up()
            assert child.act(action) == "done"
        parent.until(lambda update: update["prompts"])
        assert parent.act("claim 3") == "done"
