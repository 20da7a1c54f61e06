"""A group from one game to the next, the shelf of its games, and finding them under a new name."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

import tidebox
from tests.playing import play_out, random_step
from tests.serving import Server, add_table, key_of, lobby_on
from tidebox.server.keys import COOKIE, device_with
from tidebox.server.owner_key import FILE_NAME
from tidebox.storage.database import open_database
from tidebox.table.log import Played, Seated
from tidebox.table.summary import summary_of


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared"), flags=["--share"]) as running:
        yield running


def behind_the_scenes(server, work):
    with closing(open_database(server.data)) as database, ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work(lobby_on(database))).result()


def device_of(screen):
    """Gives the screen its key, and names the device that it then is."""
    key = {"name": COOKIE, "value": key_of(screen.device), "url": screen.address}
    screen.page.context.add_cookies([key])
    return device_with(key["value"])


def table_of(screen):
    return screen.page.url.rpartition("/")[2]


def finish(server, table_id):
    """Play a table to its end as another server process would, which spares a hundred taps."""

    async def work(lobby):
        table, whim = await lobby.read(table_id, None), Random(3)
        while not table.state.is_over:
            entry = Played(step=random_step(table.state, whim).written(table.record.game))
            table.take(entry)
            summary = summary_of(table.record, table.seating.host) if table.state.is_over else None
            assert await lobby.store.append(table_id, table.version, entry, summary)

    behind_the_scenes(server, work)


def test_three_rematches_take_a_straggler_along_each_time(screens, server):
    host, straggler, television = (
        screens(size, reduced_motion="reduce") for size in ("tablet", "phone", "phone-sideways")
    )
    devices = [device_of(screen) for screen in (host, straggler, television)]
    ended = play_out(tidebox.load("piratjakten", players=2), 1)

    async def gather(lobby):
        table = await add_table(lobby, ended, ["person", "guest"], "instant", devices[0])
        await lobby.store.append(table, 2, Seated(seat=1, player="person", holder=devices[1]))
        for device in devices:
            await lobby.join(table, device)
        return table, (await lobby.header(table, None)).code

    def play_again():
        host.button("Play again").click()
        expect(host.outcome).to_have_count(0)
        return table_of(host)

    def is_taken_to(table):
        straggler.page.wait_for_url(f"**/table/{table}")
        expect(straggler.page.locator(".good-news")).to_have_text("A new game has begun!")
        expect(straggler.page.get_by_role("list", name="Players")).to_contain_text("On this device")

    first, code = behind_the_scenes(server, gather)
    for screen in (host, straggler, television):
        screen.go(f"table/{first}")
        screen.outcome.wait_for()
    expect(television.outcome.get_by_role("button")).to_have_count(3)
    expect(television.button("Play again")).to_have_count(0)
    television.photograph("shelf/spectators-ending")

    # Watching the replay.
    straggler.button("Watch this game again").click()
    straggler.page.get_by_role("slider").wait_for()
    second = play_again()
    is_taken_to(second)
    straggler.photograph("shelf/taken-along")
    television.page.wait_for_url(f"**/table/{second}")
    television.page.close()

    # Away for two games, and back by the old page, whose game has been deleted.
    straggler.page.goto("about:blank")
    finish(server, second)
    finish(server, play_again())
    fourth = play_again()
    behind_the_scenes(server, lambda lobby: lobby.remove(second, devices[0]))
    for old_way in (f"table/{second}", f"table/{first}"):
        straggler.go(old_way)
        is_taken_to(fourth)
    straggler.go(f"join/{code}")
    straggler.page.wait_for_url(f"**/table/{fourth}")

    # An old game can still be watched, with the way back on show.
    straggler.go("shelf")
    expect(straggler.page.locator(".saved")).to_have_count(3)
    straggler.page.get_by_role("button", name="Watch Piratjakten again").last.click()
    expect(straggler.page.locator(".banners")).to_have_text("A new game has begun!")
    assert table_of(straggler) == first
    straggler.button("Back to the table").click()
    is_taken_to(fourth)


def test_the_owner_finds_the_whole_shelf_and_a_seat_under_a_new_name(screens, server):
    screen = screens("phone", reduced_motion="reduce")
    page, device = screen.page, device_of(screen)
    record = play_out(tidebox.load("penguin-plunge", players=4), 1)
    winner = f"{record.game.chosen.colours[record.state.outcome.winners[0]].title()} won"

    async def fill(lobby):
        for _ in range(24):
            await add_table(lobby, record, ["person"] * 4, "instant", device)
        unfinished = tidebox.Record(tidebox.load("penguin-plunge", players=2))
        await add_table(lobby, unfinished, ["person", "bot"], "instant", device)
        return (await lobby.store.cards(None, 0, 0))[1]

    in_all = behind_the_scenes(server, fill)
    screen.go()
    screen.button("Your games: 25 in all").click()
    screen.button("Older games").click()
    expect(page.locator(".saved")).to_have_count(1)
    page.get_by_role("button", name=winner).click()
    page.get_by_role("slider").fill(str(len(record.steps)))
    expect(page.locator(".result")).to_have_text(winner)
    page.go_back()
    page.get_by_role("button", name="Delete Penguin Plunge").click()
    screen.button("Delete this game").click()
    expect(page.locator(".saved")).to_have_count(24)

    key, asked = (server.data / FILE_NAME).read_text().strip(), []
    page.on("request", lambda request: asked.append(request.url))
    screen.address = f"http://localhost:{server.port}/"
    screen.go()
    screen.button("Games missing?").click()
    page.get_by_label("The owner's key").fill(key)
    page.keyboard.press("Enter")
    screen.button(f"Your games: {in_all - 1} in all").wait_for()

    screen.address = f"http://family.test:{server.port}/"
    screen.go(f"owner/{key}")
    page.get_by_role("button", name="Carry on with Penguin Plunge").click()
    screen.button("Play as Yellow").click()
    screen.choice("roll").wait_for()
    page.go_back()
    assert (page.url, key in "".join(asked)) == (f"{screen.address}#/", False)
    screen.go("owner")
    screen.button("Forget the key").click()
    screen.button("Your games: 1 in all").wait_for()


@pytest.mark.needs_server
def test_set_up_begins_as_it_was_last_time_whatever_is_stored(screen):
    page, name = screen.page, "tidebox.set-up.penguin-plunge"

    def chosen_after(stored):
        page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, stored])
        screen.go("join")
        page.locator("form").wait_for()
        screen.go("new/penguin-plunge")
        page.locator(".player").first.wait_for()
        players = page.locator(".player").evaluate_all("all => all.map(one => one.ariaLabel)")
        return [one.removeprefix("Who plays ") for one in players], page.locator(
            ".launch > p"
        ).inner_text()

    screen.go()
    usual = chosen_after("")
    first_version = {
        "version": 1,
        "players": {"red": "person", "purple": "strong", "mauve": "easy", "green": "toString"},
        "starter": "purple",
        "rules": {"five_more": "up_to", "gone": 1},
        "bound": {},
    }
    odd = {"version": 1, "players": ["red"], "starter": {}, "rules": {"five_more": 9}, "bound": 7}
    alone = {"version": 1, "players": {"red": "person"}}
    for stored in [
        "{",
        "null",
        "7",
        *map(json.dumps, [odd, alone, first_version | {"version": 2}]),
    ]:
        assert chosen_after(stored) == usual
    # Mauve is of another board, and gets a colour that is free.
    last = ["Yellow? Easy", "Red? A person", "Purple? Strong"], "With 1 house rule"
    assert chosen_after(json.dumps(first_version)) == last
    screen.button("Add a player").click()
    with page.expect_request("**/api/tables") as started:
        page.locator("[data-start]").click()
    wish = started.value.post_data_json
    assert (wish["seats"][wish["first"]]["colour"], wish["rules"]["five_more"]) == (
        "purple",
        "up_to",
    )
    page.locator(".table").wait_for()
    players, rules = chosen_after(page.evaluate("name => localStorage.getItem(name)", name))
    assert (set(players), rules) == ({*last[0], "Green? A person"}, last[1])
