"""Playing at a table, over a real socket."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import tidebox
from tests.table.pages import Page, api, new_table
from tidebox.engine.record import parse_record
from tidebox.games import GAMES, open_game

# Long enough for a bot or a clock that wrongly runs on to give itself away.
A_WHILE = 0.4
TWO_IN_THE_TOWER = [
    *("roll action", "action red", "tower red 1"),
    *("roll action", "action red", "tower red 2"),
]


def listed(server):
    return [card["id"] for card in api(server, "GET", "api/tables").json() if not card["is_over"]]


def test_a_person_plays_a_bot_to_the_end_and_gets_the_record_and_a_rematch(server):
    table = new_table(server, "penguin-plunge", "person", "bot")
    assert table in listed(server)
    with Page(server, table) as page:
        while not page.until(lambda update: update["prompts"] or update["ending"])["ending"]:
            assert page.act(min(page.choices, default=None)) == "done"
    assert table not in listed(server)
    record = parse_record(api(server, "GET", f"api/tables/{table}/record").text, open_game)
    assert record.state.view() == page.update["view"]
    assert list(record.state.outcome.winners) == page.update["ending"]["winners"]
    with Page(server, api(server, "POST", f"api/tables/{table}/rematch").json()["id"]) as again:
        assert again.room == page.room
        assert (again.greeting["update"]["view"]["turn"], again.update["speed"]) == (1, "instant")


@pytest.mark.parametrize("name", GAMES)
def test_bots_get_on_with_every_game(server, name):
    with Page(server, new_table(server, name, "bot", "bot")) as page:
        while page.update["version"] < 60 and not page.update["ending"]:
            assert page.hear()["type"] == "update"
            assert page.update["prompts"] == []


def test_the_chosen_colours_start_and_house_rules_are_those_played(server, tmp_path):
    seats = [{"colour": colour, "player": "bot"} for colour in ("purple", "red", "green")]
    wish = {"game": "penguin-plunge", "seats": seats, "first": 2, "speed": "instant"}
    card = api(server, "POST", "api/tables", json=wish | {"rules": {"five_more": "up_to"}}).json()
    with Page(server, card["id"]) as page:
        page.until(lambda update: update["ending"])
    file = tmp_path / "game.json"
    file.write_bytes(api(server, "GET", f"api/tables/{card['id']}/record").content)
    chosen = {"colours": ["purple", "red", "green"], "first": 2, "five_more": "up_to"}
    assert tidebox.read_record(file).game.options == tidebox.load(wish["game"], **chosen).options


def test_a_record_is_kept_back_until_the_game_is_over(server, penguins):
    assert api(server, "GET", f"api/tables/{penguins(server)}/record").status_code == 400


def test_a_rematch_waits_for_the_games_end(server, penguins):
    assert (
        api(server, "POST", f"api/tables/{penguins(server)}/rematch").json()["reason"] == "illegal"
    )


def test_a_question_with_one_answer_is_not_asked_but_the_handle_is_pulled_by_hand(server, penguins):
    with Page(server, penguins(server, *TWO_IN_THE_TOWER, "roll action", "action release")) as page:
        assert page.choices == {"pull"}
        page.act("pull")
        page.act("place red 1 in pond-a")
        assert page.until(lambda update: update["prompts"])["view"]["turn"] == 1
        assert page.update["view"]["lake"] == []


def test_a_resent_message_acts_once_and_a_double_tap_is_stale(server, penguins):
    with Page(server, penguins(server, "roll 3")) as page:
        tap, second_tap = page.answer("move a4"), page.answer("move a4")
        assert page.ask(tap) == "done"
        version = page.update["version"]
        assert (page.ask(tap), page.ask(second_tap)) == ("done", "stale")
        assert page.catch_up()["version"] == version


def test_a_resent_pause_does_not_stop_a_game_that_was_resumed(server, penguins):
    with Page(server, penguins(server)) as page:
        pause = {"type": "pause", "id": "once", "paused": True}
        assert [page.ask(pause), page.pause(False), page.ask(pause)] == ["done"] * 3
        assert not page.update["paused"]


def test_an_illegal_action_is_refused_and_the_same_choice_stands(server, penguins):
    with Page(server, penguins(server, "roll 1", "move a5", "roll 2")) as page:
        before = page.update
        for action in ("move north", "fly away", "roll 5", None):
            assert page.act(action) == "illegal"
        assert page.ask(page.answer("move c5") | {"seat": 0}) == "stale"
        assert page.catch_up() == before
        assert page.act("move c5") == "done"


def test_a_page_cannot_choose_its_roll_nor_play_for_a_bot(server, penguins):
    with Page(server, penguins(server, players=("person", "bot"))) as page:
        assert page.act("roll 5") == "illegal"
        assert page.ask(page.answer() | {"seat": 1}) == "not-yours"


def test_choices_are_undone_one_by_one_back_to_the_roll_and_no_further(server, penguins):
    with Page(server, penguins(server, *TWO_IN_THE_TOWER, "roll action", "action release")) as page:
        views = [page.update["view"]]
        page.act("pull")
        views.append(page.update["view"])
        page.act("place red 1 in pond-a")
        page.until(lambda update: update["prompts"])
        twice = {"type": "undo", "choice": page.update["undo"]}
        assert (page.ask(twice), page.ask(twice)) == ("done", "stale")
        assert page.update["view"] == views.pop()
        assert page.undo() == "done"
        assert (page.update["view"], page.update["undo"]) == (views.pop(), None)


def test_an_answer_from_before_an_undo_does_not_count_after_it(server, penguins):
    with Page(server, penguins(server, "roll 3")) as page:
        late = page.answer("move a3")
        page.act("move a4")
        page.undo()
        assert (page.ask(late), page.act("move a3")) == ("stale", "done")


def test_undo_never_crosses_a_roll(server, penguins):
    with Page(server, penguins(server, "roll 3")) as page:
        page.act("move a4")
        undo = {"type": "undo", "choice": page.update["undo"]}
        page.act()
        assert (page.update["undo"], page.ask(undo)) == (None, "stale")


def test_undo_never_crosses_another_seats_action(server, shells):
    with Page(server, shells(server)) as page:
        page.act("grab 1", seat=0)
        undo = {"type": "undo", "choice": page.update["undo"]}
        page.act("grab 2", seat=1)
        assert (page.ask(undo), page.undo()) == ("stale", "done")
        assert (page.update["view"]["held"], page.update["undo"]) == ([1, -1, -1], None)


@pytest.mark.parametrize("action", ["grab 0", "grab 4"], ids=["reveal", "ending"])
def test_a_reveal_or_the_ending_cannot_be_undone(server, shells, action):
    with Page(server, shells(server)) as page:
        assert page.act(action) == "done"
        assert page.update["undo"] is None


def race(server, table, actions):
    """Each seat answers from the same version, on a page of its own, at once."""
    pages = [Page(server, table) for _ in actions]
    answers = [pages[seat].answer(action, seat) for seat, action in enumerate(actions)]
    with ThreadPoolExecutor(len(pages)) as hands:
        replies = list(hands.map(Page.ask, pages, answers))
    for page in pages:
        with page:
            page.catch_up()
    return replies, pages[0].update


def test_when_several_act_at_once_no_action_vanishes(server, shells):
    table = shells(server, players=["person"] * 4)
    replies, update = race(server, table, ["grab 1", "grab 2", "grab 3"])
    assert (replies, update["view"]["held"]) == (["done"] * 3, [1, 2, 3, -1])


def test_a_race_for_one_thing_has_one_winner_and_the_losers_are_asked_still(server, shells):
    replies, update = race(server, shells(server), ["grab 1"] * 3)
    assert sorted(replies) == ["done", "stale", "stale"]
    losers = [seat for seat, reply in enumerate(replies) if reply != "done"]
    assert [prompt["seat"] for prompt in update["prompts"]] == losers


def test_a_screen_that_several_share_shows_no_seats_secret(server, shells):
    with Page(server, shells(server)) as shared:
        assert shared.update["view"]["secret_of"] is None
    with Page(server, shells(server, players=["bot", "person"])) as alone:
        assert alone.update["view"]["secret_of"] == 1


def test_only_the_clock_may_play_the_time_out(server, shells):
    with Page(server, shells(server, "0: grab 1", "1: grab 2")) as page:
        assert page.choices == {"grab 0", "grab 3", "grab 4"}
        assert page.act("time out") == "illegal"


def test_when_the_time_is_up_the_table_plays_the_time_out(server, shells):
    with Page(server, shells(server, "0: grab 1", "1: grab 2", clock_ms=100)) as page:
        assert [event["action"] for event in page.hear()["events"]] == ["time out"]


def test_a_pause_stops_the_clock_and_the_players(server, shells):
    table = shells(server, "0: grab 1")
    with Page(server, table) as page:
        page.act("grab 2")
        page.pause(True)
        left = page.update["seconds_left"]
        time.sleep(A_WHILE)
        assert (page.act("grab 3"), page.undo()) == ("paused", "paused")
        with Page(server, table) as later:
            assert later.update["seconds_left"] == left
        page.pause(False)
        time.sleep(A_WHILE)
        with Page(server, table) as later:
            assert later.update["seconds_left"] < left


def test_a_pause_stops_the_bots_even_across_a_reload(server, shells):
    table = shells(server, players=["bot", "bot"])
    with Page(server, table) as page:
        page.until(lambda update: update["version"] > 5)
        page.pause(True)
        version = page.update["version"]
        time.sleep(A_WHILE)
        assert page.catch_up()["version"] == version
    with Page(server, table) as page:
        time.sleep(A_WHILE)
        assert page.catch_up()["version"] == version
        page.pause(False)
        page.until(lambda update: update["version"] > version + 5)


def test_the_page_that_came_back_keeps_the_game_going_when_the_old_one_closes(server, penguins):
    table = penguins(server, "roll 3", players=("person", "bot"))
    with Page(server, table):
        page = Page(server, table)
    with page:
        page.act("move a4")
        assert page.until(lambda update: update["prompts"])["view"]["turn"] == 0


def test_a_deleted_game_is_gone_for_its_open_page_too_and_others_stay(server, penguins):
    table, other = penguins(server), penguins(server)
    with Page(server, table) as page:
        assert api(server, "DELETE", f"api/tables/{table}").status_code == 204
        assert (page.hear()["reason"], page.act()) == ("no-table", "no-table")
    assert {table, other}.intersection(listed(server)) == {other}
    assert api(server, "DELETE", f"api/tables/{table}").status_code == 404
    with Page(server, table) as page:
        assert page.greeting["reason"] == "no-table"
