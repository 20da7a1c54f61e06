"""Several server processes on one PostgreSQL database."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import tidebox
from tests.playing import play
from tests.postgres import PASSWORD
from tests.serving import IMPATIENT, Server, seed_table
from tests.table.conftest import toy_server
from tests.table.pages import Page, api, guest, new_table
from tidebox.engine.record import parse_record
from tidebox.games import open_game


@pytest.fixture
def pair(postgres, tmp_path):
    """Two servers, started at the same moment on an empty database."""
    # Options with spaces in them must reach every connection, the one that listens too.
    address = f"{postgres}?options=-c%20application_name%3Dpair%20-c%20statement_timeout%3D60s"
    servers = [toy_server(tmp_path, "--database", address) for _ in "ab"]
    try:
        with ThreadPoolExecutor(2) as hands:
            list(hands.map(lambda server: server.start(), servers))
        yield servers
    finally:
        for server in servers:
            server.kill()
    for server in servers:
        assert "Traceback" not in server.output
        assert PASSWORD not in server.output


def shells(postgres, *actions, players, **rules):
    record = tidebox.Record(tidebox.load("shells", players=len(players), **rules))
    play(record, *actions)
    return seed_table(postgres, record, players)


def test_two_players_on_two_processes_finish_a_game_while_one_is_killed(pair):
    a, b = pair
    table, whim = new_table(a, "penguin-plunge", "person", "guest", "bot"), Random(1)
    pages = [Page(a, table), guest(b, table, "ann", 1)]
    pages[0].until(lambda _: pages[0].holders == ["here", "elsewhere", None])
    for turn in range(5000):
        if turn == 25:
            a.kill()
            pages[0].socket.close()
            pages[0] = Page(b, table)
        view = pages[0].until(lambda u: u["ending"] or u["view"]["turn"] != 2)
        if view["ending"]:
            break
        seat = view["view"]["turn"]
        page = pages[seat]
        page.until(lambda update, view=view: update["version"] >= view["version"])
        if page.update["prompts"]:
            assert page.act(whim.choice(sorted(page.choices) or [None])) == "done"
        pages[0].until(lambda update, view=view: update["version"] > view["version"])
    record = parse_record(api(b, "GET", f"api/tables/{table}/record").text, open_game)
    for page in pages:
        with page:
            assert page.until(lambda update: update["ending"])["view"] == record.state.view()


@pytest.mark.usefixtures("toy_game")
@pytest.mark.parametrize(("last", "event"), [("bot", "grab 0"), ("person", "time out")])
def test_a_bot_or_a_timer_that_both_processes_owe_acts_once(pair, postgres, last, event):
    players = ["person", "person", last]
    table = shells(postgres, players=players, clock_ms=100 if last == "person" else 600_000)
    with Page(pair[0], table) as here, Page(pair[1], table) as there:
        if last == "bot":
            here.until(lambda update: update["view"]["held"][2] == 0)
        for _ in range(3):
            here.until(
                lambda update: (
                    len(update["prompts"]) >= 2
                    and (last != "bot" or update["view"]["held"][2] == 0)
                )
            )
            assert (here.act("grab 1", 0), here.act("grab 2", 1)) == ("done", "done")
            answered, told = here.update["version"], []
            while len(told) < 2:
                if there.hear()["type"] == "update" and there.update["version"] > answered:
                    told += [happening["action"] for happening in there.update["events"]]
            assert sorted(told) == sorted([event, "wave"])
            time.sleep(0.2)
            assert here.catch_up()["version"] == there.update["version"]


@pytest.mark.usefixtures("toy_game")
def test_claims_through_different_processes_all_count(pair, postgres):
    table = shells(postgres, players=["person"] * 4)
    pages = [Page(pair[seat % 2], table) for seat in range(3)]
    answers = [page.answer(f"grab {seat + 1}", seat) for seat, page in enumerate(pages)]
    with ThreadPoolExecutor(3) as hands:
        assert list(hands.map(Page.ask, pages, answers)) == ["done"] * 3
    for page in pages:
        with page:
            page.until(lambda update: update["view"]["held"] == [1, 2, 3, -1])


def test_a_stalled_process_that_wakes_does_not_fork_the_game(pair):
    a, b = pair
    table = new_table(a, "penguin-plunge", "person", "person")
    with Page(a, table) as stalled, Page(b, table) as awake:
        for page in (stalled, awake):
            page.until(lambda update: update["prompts"])
        a.process.send_signal(signal.SIGSTOP)
        stalled.send(stalled.answer())
        for _ in range(4):
            awake.until(lambda update: update["prompts"])
            assert awake.act(min(awake.choices, default=None)) == "done"
        newest = awake.until(lambda update: update["prompts"])
        a.process.send_signal(signal.SIGCONT)
        assert stalled.reply()["reason"] in ("stale", "not-saved")
        assert stalled.until(lambda update: update["version"] >= newest["version"]) == newest


def test_news_still_spreads_with_every_listener_cut_off(pair, postgres_server):
    a, b = pair
    table = new_table(a, "penguin-plunge", "person", "person")
    cut = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE application_name = 'pair' AND query LIKE 'LISTEN%'"""
    with Page(a, table) as here, Page(b, table) as there:
        here.until(lambda update: update["prompts"])
        assert postgres_server.run(cut)
        assert here.pause(True) == "done"
        there.until(lambda update: update["paused"])
        api(a, "DELETE", f"api/tables/{table}")
        assert there.reply()["reason"] == "no-table"


def test_health_follows_the_database_and_a_stop_is_clean(pair, postgres, postgres_server):
    server, name = pair[0], postgres.rpartition("/")[2]

    def health():
        return api(server, "GET", "health", headers={"host": "balancer.invalid"}).status_code

    assert health() == 200
    postgres_server.run(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    postgres_server.run(
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    assert health() == 503
    postgres_server.run(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    with Page(server, new_table(server, "penguin-plunge", "bot", "bot")):
        assert health() == 200
        server.process.terminate()
        assert server.wait() == 0


def test_a_family_on_two_processes_gathers_knocks_takes_over_and_leaves(either_database, tmp_path):
    how = {"command": IMPATIENT, "flags": ["--database", either_database]}
    with Server(tmp_path, **how) as a, Server(tmp_path, **how) as b:
        table = new_table(a, "penguin-plunge", "person", "guest")
        with Page(a, table) as host, guest(b, table, "ann") as ann, guest(a, table, "new") as new:
            ann.until(lambda _: ann.holders[0] == "elsewhere")
            assert ann.seat(1, "take") == "done"
            host.until(lambda update: update["prompts"])
            assert (ann.ask({"type": "take-over"}), host.room["knocks"]) == ("not-yours", [])
            host.socket.close()
            assert new.seat(0, "knock") == "done"
            ann.until(lambda _: ann.room["may_take_over"] and ann.room["knocks"])
            assert new.ask({"type": "take-over"}) == "not-yours"
            assert ann.ask({"type": "take-over"}) == "done"
            assert ann.ask({"type": "answer", "welcome": True} | ann.room["knocks"][0]) == "done"
            new.until(lambda update: update["prompts"])
            assert api(b, "DELETE", f"api/tables/{table}", "new").status_code == 204
            assert new.reply()["reason"] == "no-table"
            ann.until(lambda update: update["prompts"])
