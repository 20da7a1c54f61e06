"""Hints, and the levels of a table's bots."""

import asyncio
from contextlib import closing

import tidebox
from tests.serving import add_table, lobby_on
from tests.table.pages import Page, api, guest
from tidebox.bots import levels
from tidebox.storage.database import open_database
from tidebox.table import hints
from tidebox.table.broadcast import Viewer
from tidebox.table.messages.from_page import AskHint
from tidebox.table.messages.lobby import NewSeat, NewTable


def hint(page, **changes):
    """The hint, or the reason why there is none."""
    asked = page.answer() | {"type": "hint"} | changes
    del asked["action"]
    page.send(asked)
    reply = page.reply()
    if reply["type"] == "refused":
        return reply["reason"]
    assert page.reply() == {"type": "done", "id": asked["id"]}
    return reply


def test_a_hint_is_the_strong_move_with_its_reason_and_changes_nothing(server, penguins):
    with Page(server, penguins(server, "roll 5")) as page:
        before = page.update
        assert before["prompts"][0]["can_hint"]
        assert before["prompts"][0]["sensible"][0] == "move pond-a"
        given = hint(page)
        assert given["action"] == "move pond-a"
        assert given["reason"] == {"kind": "collect", "penguin": {"colour": "yellow", "number": 1}}
        assert page.catch_up() == before
        assert page.act(given["action"]) == "done"


def test_there_is_no_hint_for_a_roll_an_old_question_or_another_devices_seat(server, penguins):
    with Page(server, penguins(server)) as page:
        assert not page.update["prompts"][0]["can_hint"]
        assert hint(page) == "illegal"
    with Page(server, penguins(server, "roll 5", players=("person", "guest"))) as page:
        assert hint(page, prompt=99) == "stale"
        assert hint(page, seat=1) == "not-yours"


def test_there_is_no_hint_in_a_race(server, shells):
    with Page(server, shells(server)) as page:
        assert [prompt["can_hint"] for prompt in page.update["prompts"]] == [False] * 3
        assert hint(page) == "illegal"


def test_only_the_host_switches_hints_off_and_they_stay_off(server, penguins):
    table = penguins(server, "roll 5", players=("guest", "person"))
    with Page(server, table) as parent, guest(server, table, "child", seat=0) as child:
        assert parent.ask({"type": "hints", "allowed": False}) == "done"
        assert child.ask({"type": "hints", "allowed": True}) == "not-yours"
        assert hint(child) == "illegal"
    with Page(server, table) as parent:
        assert parent.room["hints"] is False


def test_a_rematch_keeps_the_levels_and_the_switch(server):
    seats = [
        {"colour": "red", "player": "bot", "level": "normal"},
        {"colour": "green", "player": "bot"},
    ]
    wish = {"game": "penguin-plunge", "seats": seats, "hints": False, "speed": "instant"}
    table = api(server, "POST", "api/tables", json=wish).json()["id"]
    with Page(server, table) as page:
        page.until(lambda update: update["ending"])
    again = api(server, "POST", f"api/tables/{table}/rematch").json()["id"]
    with Page(server, again) as page:
        assert [seat["level"] for seat in page.room["seats"]] == ["normal", "easy"]
        assert page.room["hints"] is False


def test_each_bot_has_its_seats_level_and_a_hint_is_thought_of_once(tmp_path, monkeypatch):
    made = []

    def make_bot(game, seat, whim, level):
        made.append((seat, level))
        return levels.make_bot(game, seat, whim, level)

    monkeypatch.setattr("tidebox.table.thinking.make_bot", make_bot)
    monkeypatch.setattr(hints, "make_bot", make_bot)

    async def scene(lobby):
        seats = [
            NewSeat(colour="red", player="person"),
            NewSeat(colour="blue", player="bot", level="random"),
        ]
        page = Viewer("host", lambda _: None)
        async with lobby.visit(
            await lobby.create(NewTable(game="piratjakten", seats=seats), "host"), page
        ):
            pass
        record = tidebox.Record(tidebox.load("piratjakten"))
        record.apply(record.state.parse("roll 3"))
        async with lobby.visit(
            await add_table(lobby, record, ["person"], "fast", "host"), page
        ) as runner:
            ask = AskHint(type="hint", id="1", seat=0, prompt=0)
            await asyncio.gather(*(runner.answer(page, ask) for _ in range(5)))

    with closing(open_database(tmp_path)) as database:
        asyncio.run(scene(lobby_on(database)))
    assert made == [(1, "random"), (0, "strong")]
