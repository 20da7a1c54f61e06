"""Playing on a board file that the page sends."""

import pytest

from tests.games.penguin_plunge.positions import SMALL_BOARD, small_board
from tests.table.pages import Page, api
from tidebox.engine.board_file import MOST_BOARD_BYTES
from tidebox.games import GAMES, find_game


def start(server, offer):
    seats = [{"colour": colour, "player": "bot"} for colour in offer["default_colours"]]
    wish = {"game": offer["name"], "seats": seats, "speed": "instant", "board": offer["board"]}
    return api(server, "POST", "api/tables", json=wish)


def test_a_board_from_notepad_is_played_to_the_end_and_kept_in_the_record(server):
    saved = SMALL_BOARD.replace("\n", "\r\n").encode("utf-16")
    offer = api(server, "POST", "api/boards", content=saved).json()
    assert [colour["name"] for colour in offer["colours"]] == ["blue", "pink"]
    table = start(server, offer).json()["id"]
    with Page(server, table) as page:
        page.until(lambda update: update["ending"])
    record = api(server, "GET", f"api/tables/{table}/record").json()
    assert "\n".join(record["board"]) == SMALL_BOARD


@pytest.mark.parametrize("name", GAMES)
def test_every_board_that_comes_with_a_game_can_be_sent(server, name):
    boards = find_game(name).other_boards().values()
    offers = [api(server, "POST", "api/boards", content=b.read_bytes()).json() for b in boards]
    assert {offer["name"] for offer in offers} == {name}
    assert {start(server, offer).status_code for offer in offers} == {201}


def test_a_wrong_board_names_its_fault_on_either_route(server):
    wrong = small_board({'exit = "a"': 'exit = "aa"'})
    offer = {"name": "penguin-plunge", "default_colours": ["blue", "pink"], "board": wrong}
    for answer in (api(server, "POST", "api/boards", content=wrong), start(server, offer)):
        assert answer.json()["reason"] == "bad-board"
        assert "ponds.west.exit" in answer.json()["message"]


def test_a_board_past_the_limit_is_refused_unread(server):
    answer = api(server, "POST", "api/boards", content=b"#" * (MOST_BOARD_BYTES + 1))
    assert answer.status_code == 413


def test_set_up_is_given_the_scenery_of_its_board_and_rules_even_with_no_seats(server):
    wish = {"game": "penguin-plunge", "seats": [], "board": SMALL_BOARD}
    shown = api(server, "POST", "api/scenery", json=wish | {"rules": {"five_more": "up_to"}}).json()
    assert [colour["name"] for colour in shown["colours"]] == ["blue", "pink"]
    assert shown["five_is_exact"] is False
    refused = api(server, "POST", "api/scenery", json=wish | {"rules": {"five_more": 9}}).json()
    assert refused["reason"] == "malformed"
    assert "five_more" in refused["message"]
