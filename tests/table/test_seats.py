"""Several devices at one table: joining, holding seats, and the host's powers."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx

from tests.serving import key_of
from tests.table.conftest import toy_server
from tests.table.pages import Page, api, code_of, guest, join, new_table

HOST_AND_GUEST = ("person", "guest")


def listed(server, device):
    return [card["id"] for card in api(server, "GET", "api/tables", device).json()]


def test_a_guest_joins_by_the_code_and_each_device_plays_only_its_own_seat(server, penguins):
    table = penguins(server, "roll 3", players=HOST_AND_GUEST)
    with Page(server, table) as host, guest(server, table, "ann", 1) as ann:
        assert (ann.holders, ann.update["prompts"]) == (["elsewhere", "here"], [])
        assert ann.ask(host.answer("move a4")) == "not-yours"
        assert host.act("move a4") == "done"
        ann.until(lambda update: update["prompts"])
        assert ann.update["undo"] is None
        assert (host.ask(ann.answer()), ann.act()) == ("not-yours", "done")


def test_a_code_is_read_however_it_is_typed(server, penguins):
    table = penguins(server)
    code = code_of(server, table)
    assert re.fullmatch("[A-Z2-9]{6}", code)
    assert join(server, f" {code[:3].lower()} - {code[3:]} ", "ann").json()["id"] == table


def test_a_table_is_hidden_from_a_device_that_has_not_joined(server, penguins):
    table = penguins(server)
    assert table not in listed(server, "stranger")
    with Page(server, table), Page(server, table, "stranger") as stranger:
        assert stranger.greeting["reason"] == "no-table"
    for method, path in [
        ("GET", "/invitation"),
        ("GET", "/record"),
        ("GET", "/replay/0"),
        ("POST", "/rematch"),
        ("DELETE", ""),
    ]:
        assert api(server, method, f"api/tables/{table}{path}", "stranger").status_code == 404
    assert table in listed(server, "host")


def test_any_mix_of_shared_devices_bots_and_spectators_sees_only_its_own(server, shells):
    table = shells(server, players=["person", "guest", "guest", "guest"])
    with (
        Page(server, table) as host,
        guest(server, table, "twins", 1) as twins,
        guest(server, table, "tv") as tv,
    ):
        assert (twins.seat(2, "take"), host.pause(True), host.seat(3, "bot")) == ("done",) * 3
        seen = [page.catch_up() for page in (host, twins, tv)]
        assert [[prompt["seat"] for prompt in u["prompts"]] for u in seen] == [[0], [1, 2], []]
        assert [update["view"]["secret_of"] for update in seen] == [0, None, None]
        refusals = tv.pause(False), tv.lock(True), tv.seat(0, "free"), twins.seat(0, "bot")
        assert (*refusals, twins.lock(True)) == ("not-yours",) * 5
        assert (tv.seat(3, "take"), tv.seat(9, "take")) == ("taken", "illegal")


def test_two_joins_at_once_get_one_seat(server, penguins):
    table = penguins(server, players=HOST_AND_GUEST)
    with (
        guest(server, table, "ann") as ann,
        guest(server, table, "bo") as bo,
        ThreadPoolExecutor(2) as hands,
    ):
        assert sorted(hands.map(lambda page: page.seat(1, "take"), [ann, bo])) == ["done", "taken"]


def test_a_freed_seat_refuses_its_old_key_even_on_a_socket_that_stayed_open(server, penguins):
    table = penguins(server, players=("guest", "person"))
    with Page(server, table) as host, guest(server, table, "ann", 0) as ann:
        roll = ann.answer()
        assert host.seat(0, "free") == "done"
        assert (ann.ask(roll), ann.update["prompts"]) == ("not-yours", [])
        with guest(server, table, "bo", 0) as bo, Page(server, table, "ann") as again:
            assert (again.ask(roll), bo.act()) == ("not-yours", "done")


def test_a_locked_table_lets_nobody_new_in_or_sit_down_but_its_players_return(server, penguins):
    table = penguins(server, players=("person", "guest", "guest"))
    with (
        Page(server, table) as host,
        guest(server, table, "ann", 1),
        guest(server, table, "tv") as tv,
    ):
        assert (host.lock(True), tv.seat(2, "take")) == ("done", "locked")
        assert join(server, code_of(server, table), "bo").json()["reason"] == "locked"
        with guest(server, table, "ann") as back:
            assert back.holders[1] == "here"
        assert (host.lock(False), tv.seat(2, "take")) == ("done", "done")


def test_an_absent_player_is_shown_away_and_a_bot_plays_until_the_seat_is_given_back(
    server, penguins
):
    table = penguins(server, players=("guest", "person"))
    with Page(server, table) as host:
        with guest(server, table, "ann", 0):
            host.until(lambda _: host.holders[0] == "elsewhere")
        host.until(lambda _: host.holders[0] == "away")
        assert host.seat(0, "bot") == "done"
        host.until(lambda update: update["prompts"])
        with Page(server, table, "ann") as ann:
            assert (ann.holders[0], ann.room["seats"][0]["player"]) == ("here", "bot")
            assert host.seat(0, "back") == "done"
            while host.until(lambda u: u["prompts"] or u["view"]["turn"] == 0)["prompts"]:
                host.act(min(host.choices, default=None))
            assert ann.catch_up()["prompts"][0]["seat"] == 0


def test_a_guest_who_deletes_the_game_only_leaves_it(server, penguins):
    table = penguins(server, players=HOST_AND_GUEST)
    with guest(server, table, "ann", 1), Page(server, table) as host:
        assert table in listed(server, "ann")
        assert api(server, "DELETE", f"api/tables/{table}", "ann").status_code == 204
        host.until(lambda _: host.holders == ["here", None])
    assert (table in listed(server, "ann"), table in listed(server, "host")) == (False, True)


def test_a_rematch_keeps_the_seats_and_is_one_table_for_all(server, shells):
    table = shells(server, players=HOST_AND_GUEST)
    with (
        Page(server, table) as host,
        guest(server, table, "ann", 1) as ann,
        guest(server, table, "tv") as tv,
    ):
        host.act("grab 4")
        path = f"api/tables/{table}/rematch"
        assert api(server, "POST", path, "tv").status_code == 403
        with ThreadPoolExecutor(2) as hands:
            (again,) = set(
                hands.map(lambda d: api(server, "POST", path, d).json()["id"], ["host", "ann"])
            )
        for page in (ann, tv):
            page.until(lambda _, page=page: page.room["rematch"] == again)
    with Page(server, again, "ann") as ann, Page(server, again, "tv") as tv:
        assert (ann.holders, tv.holders) == (["away", "here"], ["away", "elsewhere"])
    assert listed(server, "ann")[0] == again


def test_a_key_is_long_unreadable_to_scripts_and_never_stored_or_printed(own_server):
    given = httpx.get(f"{own_server.address}api/tables", trust_env=False).headers["set-cookie"]
    assert re.match(r"tidebox-key=[\w-]{43};.* HttpOnly; SameSite=Lax", given)
    table = new_table(own_server, "penguin-plunge", "person", "bot")
    with Page(own_server, table) as page:
        sent = str(page.greeting) + api(own_server, "GET", "api/tables").text
    own_server.kill()
    with closing(sqlite3.connect(own_server.data / "tidebox.sqlite3")) as file:
        stored = "".join(file.iterdump())
        (device,) = file.execute("SELECT host FROM tables").fetchone()
    assert key_of("host") not in stored + sent + own_server.output
    assert device not in sent


def test_the_terminals_link_leads_to_the_game_being_played(tmp_path, penguins):
    with toy_server(tmp_path, "--url", "https://games.test") as server:
        code = re.search(r"https://games\.test/#/join/(\w+)", server.output)[1]
        assert "█" in server.output
        assert join(server, code, "ann").json()["reason"] == "too-early"
        table = penguins(server)
        with Page(server, table):
            assert join(server, code, "ann").json()["id"] == table
        behind_proxy = {"host": "games.test", "origin": "https://games.test"}
        answer = api(server, "GET", f"api/tables/{table}/invitation", headers=behind_proxy).json()
        assert answer["link"] == f"https://games.test/#/join/{answer['code']}"
