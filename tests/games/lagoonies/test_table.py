"""Lagoonies on a real server: the race, the record, and clocks that outlive a crash."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import tidebox
from tests.games.lagoonies.positions import DEALING, NAME, TURNING
from tests.playing import play, play_out
from tests.serving import Server, seed_table
from tests.table.pages import Page, api, guest, new_table
from tidebox.bots.selfplay import record_of


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sea")) as running:
        yield running
    assert "Traceback" not in running.output


def searching_table(server, players, *claims, speed="instant", **rules):
    record = tidebox.Record(tidebox.load(NAME, players=len(players), **rules))
    play(record, *DEALING, *TURNING, *claims)
    return seed_table(server.data, record, players, speed)


def lenses(update):
    return [starfish["hole"] for starfish in update["view"]["starfish"]]


def test_a_new_table_deals_by_itself_and_waits_for_the_roll_and_then_the_turn(server):
    with Page(server, new_table(server, NAME, "person", "bot", "bot", level="random")) as page:
        assert page.until(lambda update: update["prompts"])["prompts"][0]["roll"]
        assert page.act() == "done"
        assert (page.catch_up()["view"]["phase"], page.choices) == ("turn", {"turn"})
        assert page.act("turn") == "done"
        page.until(lambda update: lenses(update).count(None) == 1 and update["view"]["target"])
        assert len(page.choices) == 12
        assert not page.update["prompts"][0]["can_hint"]
        assert page.update["prompts"][0]["sensible"] == []


@pytest.mark.parametrize("holes", [(1, 2, 3, 4), (7, 7, 7, 7)])
def test_four_claims_at_once_all_succeed_or_have_one_winner_and_none_is_undone(server, holes):
    table = searching_table(server, ["guest"] * 4)
    pages = [guest(server, table, f"child-{seat}", seat) for seat in range(4)]
    for page in pages:
        page.catch_up()
    claims = [page.answer(f"claim {hole}") for page, hole in zip(pages, holes, strict=True)]
    with ThreadPoolExecutor(4) as fingers:
        answers = list(fingers.map(Page.ask, pages, claims))
    winners = len(set(holes))
    assert sorted(answers) == ["done"] * winners + ["stale"] * (4 - winners)
    for page, answer in zip(pages, answers, strict=True):
        with page:
            assert page.catch_up()["undo"] is None
            if answer == "stale":
                assert len(page.choices) == 13


def test_the_record_and_the_replay_are_offered_only_once_the_game_is_over(server):
    game = tidebox.load(NAME, players=3, search="turns")
    steps = play_out(game, 1).steps
    fishing = max(n for n, step in enumerate(steps) if step.written(game).endswith("stop"))
    table = seed_table(server.data, record_of(game, steps[:fishing]), ["person"] * 3)
    doors = [f"api/tables/{table}/record", f"api/tables/{table}/replay/0"]
    # Nobody has the table open, so it does not even play a forced move.
    for refused in (api(server, "GET", door) for door in doors):
        assert refused.is_client_error
        assert "shuffle" not in refused.text
    with Page(server, table) as page:
        while not page.until(lambda update: update["ending"] or update["prompts"])["ending"]:
            page.act("stop")
    record, replay = (api(server, "GET", door).raise_for_status() for door in doors)
    assert "shuffle" in record.text
    assert replay.json()


def test_the_bots_timers_and_the_countdown_survive_a_crash(server):
    """Both tables are paused around the crash, so that a slow machine cannot outrun the test."""
    racing = searching_table(server, ["person", "bot", "bot"], speed="fast")
    counting = searching_table(server, ["person"] * 3, "1: claim 1", "2: claim 2", countdown=True)
    with Page(server, racing) as race, Page(server, counting) as count:
        assert (race.pause(True), count.pause(True)) == ("done", "done")
        assert None in lenses(race.update)[1:]
        assert 0 < count.update["seconds_left"] <= 10
        server.restart()
    with Page(server, racing) as race, Page(server, counting) as count:
        assert 0 < count.update["seconds_left"] <= 10
        assert "time out" not in count.choices
        assert (race.pause(False), count.pause(False)) == ("done", "done")
        race.until(lambda update: None not in lenses(update)[1:])
        assert lenses(race.update)[0] is None
        timed_out = count.until(lambda update: update["events"])
        assert [(event["kind"], event["seat"]) for event in timed_out["events"]] == [
            ("timed-out", 0)
        ]
        assert timed_out["view"]["fisher"] == 1
