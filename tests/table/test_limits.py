"""Limits, and input that nobody meant to send."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

import tidebox
from tests.playing import play_out
from tests.serving import seed_table
from tests.table.pages import Page, api, code_of, join
from tidebox.engine.errors import RecordError
from tidebox.engine.files import decode_text
from tidebox.engine.record import parse_record
from tidebox.games import GAMES, open_game
from tidebox.server.rates import MESSAGES, WRONG_CODES, Bucket, Buckets, Rate
from tidebox.table.messages.from_page import FromPage, read_message
from tidebox.table.refusal import Refusal
from tidebox.table.store import MOST_UNFINISHED

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)
MESSAGE = TypeAdapter(FromPage)
REQUESTS = [
    {"type": "act", "id": "1", "seat": 0, "prompt": 0, "action": "move a4"},
    {"type": "undo", "id": "1", "choice": 0},
    {"type": "pause", "id": "1", "paused": False},
    {"type": "seat", "id": "1", "seat": 0, "change": "back"},
    {"type": "lock", "id": "1", "locked": True},
]


def spoilt(document):
    """The document with one value replaced by any JSON at all."""
    return st.builds(
        lambda key, value: document | {key: value}, st.sampled_from(list(document)), JSON
    )


@settings(max_examples=300)
@given(st.binary(max_size=40) | st.one_of(*map(spoilt, REQUESTS), JSON).map(json.dumps))
def test_any_message_is_read_or_refused_as_malformed(data):
    try:
        verdict = read_message(MESSAGE, data).type
    except Refusal as refusal:
        verdict = refusal.reason
    assert verdict in ("malformed", *(request["type"] for request in REQUESTS), "ping", "echo")


def test_any_request_gets_an_answer_and_the_table_plays_on(server, penguins):
    with Page(server, penguins(server, "roll 3")) as page:

        @settings(max_examples=150)
        @given(st.one_of(*map(spoilt, REQUESTS)), st.uuids())
        def send(request, name):
            page.send(request | {"id": str(name)} if request["id"] == "1" else request)
            assert page.reply().get("reason") != "damaged"

        send()
        assert page.pause(False) == "done"


@pytest.mark.parametrize("name", GAMES)
def test_any_spoilt_record_is_read_or_refused_with_a_cause(name):
    text = play_out(tidebox.load(name), 1, most_steps=30).as_text()
    document = json.loads(text)
    changed = spoilt(document) | spoilt(document["options"]).map(
        lambda o: document | {"options": o}
    )
    spliced = st.builds(
        lambda at, cut, new: text.encode()[:at] + new + text.encode()[at + cut :],
        st.integers(0, len(text)),
        st.integers(0, 9),
        st.binary(max_size=3),
    )

    @settings(max_examples=80)
    @given(changed.map(lambda d: json.dumps(d).encode()) | spliced)
    def read(data):
        with suppress(RecordError):
            record = parse_record(decode_text(data, len(data), RecordError), open_game)
            assert parse_record(record.as_text(), open_game).steps == record.steps

    read()


def test_guessing_codes_is_cut_short_even_when_the_guesses_come_at_once(own_server, penguins):
    code = code_of(own_server, penguins(own_server))
    assert all(
        join(own_server, code, f"pupil{n}").is_success for n in range(WRONG_CODES.at_once + 5)
    )
    with ThreadPoolExecutor(8) as hands:
        guesses = hands.map(lambda n: join(own_server, "000000", f"guesser{n}"), range(60))
        tried = [answer.status_code for answer in guesses].count(404)
    assert WRONG_CODES.at_once <= tried <= WRONG_CODES.at_once + 3
    assert join(own_server, code, "guesser").status_code == 429


def test_a_flood_of_messages_is_refused_and_harms_no_other_page(server, penguins):
    table = penguins(server)
    with Page(server, table) as flooder, Page(server, table) as other:
        reply = {"type": "pong"}
        while reply["type"] == "pong":
            for _ in range(100):
                flooder.send({"type": "ping"})
            reply = max((flooder.reply() for _ in range(100)), key=len)
        assert (reply["reason"], other.act()) == ("too-fast", "done")


def test_a_drag_at_one_step_a_frame_is_never_refused(monkeypatch):
    now = 0.0
    monkeypatch.setattr("tidebox.server.rates.time", SimpleNamespace(monotonic=lambda: now))
    bucket = Bucket(MESSAGES)
    for _ in range(60 * 600):
        now += 1 / 60
        bucket.spend()
    with pytest.raises(Refusal):
        bucket.spend(MESSAGES.at_once)


def test_one_ipv6_network_shares_a_limit():
    buckets = Buckets(Rate("tries", 1, 0))
    assert buckets.of("2001:db8::1") is buckets.of("2001:db8::2") is not buckets.of("2001:db8:1::1")
    assert buckets.of("::ffff:192.0.2.1") is buckets.of("192.0.2.1") is not buckets.of("192.0.2.2")


def test_a_device_may_have_only_so_many_unfinished_games(server):
    seats = [{"colour": colour, "player": "person"} for colour in "ab"]

    def create():
        return api(server, "POST", "api/tables", "hoarder", json={"game": "shells", "seats": seats})

    tables = [create().json()["id"] for _ in range(MOST_UNFINISHED)]
    assert create().json()["reason"] == "too-many"
    api(server, "DELETE", f"api/tables/{tables[0]}", "hoarder")
    assert create().status_code == 201


def test_a_record_as_notepad_saves_it_opens_and_a_broken_one_names_its_fault(server):
    record = play_out(tidebox.load("penguin-plunge"), 1)
    saved = record.as_text().replace("\n", "\r\n").encode("utf-16")
    way = api(server, "POST", "api/records", content=saved).json()
    assert way["is_over"]
    again = api(server, "GET", f"api/tables/{way['id']}/record").json()
    assert again == json.loads(record.as_text()) | {"played_by": ["person", "person"]}
    broken = record.as_text().replace('"roll 3"', '"roll 9"')
    assert "roll 9" in api(server, "POST", "api/records", content=broken).json()["message"]


def test_a_replay_holds_every_view_and_waits_for_the_games_end(server, penguins):
    record = play_out(tidebox.load("penguin-plunge"), 1)
    table = seed_table(server.data, record, ["bot", "bot"])
    frames = []
    while more := api(server, "GET", f"api/tables/{table}/replay/{len(frames)}").json()["frames"]:
        frames += more
    state = record.game.start()
    views = [state.view(), *(state.apply(*step) or state.view() for step in record.steps)]
    assert [frame["view"] for frame in frames] == views
    assert api(server, "GET", f"api/tables/{penguins(server)}/replay/0").status_code == 400
