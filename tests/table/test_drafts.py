"""The routes behind the workshop."""

import json
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

from tests.games.penguin_plunge.positions import small_board
from tests.playing import play_out
from tests.table.pages import api
from tidebox.engine.board_file import MOST_BOARD_BYTES
from tidebox.engine.problems import BoardFault
from tidebox.games import GAMES, open_game

WEB = Path(__file__).parents[2] / "web" / "src"


def ask(server, job, content):
    content = json.dumps(content) if isinstance(content, dict) else content
    return api(server, "POST", f"api/drafts/{job}", content=content)


@pytest.mark.parametrize("name", GAMES)
def test_every_built_in_board_is_read_and_written_and_gives_the_same_game(server, name):
    others = [path.read_text("utf-8") for path in GAMES[name].other_boards().values()]
    for source in [GAMES[name].board_source(), *others]:
        read = ask(server, "read", source).json()
        assert (read["game"], read["lost"]) == (name, [])
        assert ask(server, "check", read["board"]).json()["is_playable"]
        written = ask(server, "write", read["board"]).text
        assert ask(server, "read", written).json() == read
        before, after = (play_out(open_game(name, one, {}), 1, 150) for one in (source, written))
        assert before.steps == after.steps


def test_a_faulty_file_opens_with_all_its_problems_and_tells_what_was_left_out(server):
    faulty = small_board({'exit = "a"': 'exit = "aa"', "per_pond = 2": "per_pond = 9\nsize = 3"})
    read = ask(server, "read", faulty).json()
    assert [problem["key"] for problem in read["lost"]] == [["penguins", "size"]]
    checked = ask(server, "check", read["board"]).json()
    assert not checked["is_playable"]
    assert {(one["code"], *one["places"]) for one in checked["problems"]} == {
        ("board-number",),
        ("board-unknown", "west"),
    }
    assert checked["limits"]["penguins.per_pond"] == {"least": 1, "most": 4}


@pytest.mark.parametrize("job", ["read", "check", "write"])
@pytest.mark.parametrize("content", [b"", b"[1]", b"\xff\xd8\xff\xe0\0\0", b"[" * 50_000])
def test_what_is_no_board_is_refused(server, job, content):
    assert ask(server, job, content).status_code == 400
    assert ask(server, job, content.ljust(MOST_BOARD_BYTES + 1)).status_code == 413


@pytest.mark.parametrize("name", GAMES)
def test_the_page_words_every_problem_in_each_language(name):
    checks = import_module(GAMES[name].board_format.check.__module__)
    files = [*WEB.glob("workshop/words/*.ts"), WEB / "games" / name / "words" / "workshop.ts"]
    words = "".join(file.read_text("utf-8") for file in files)
    # A board for another game is never opened.
    codes = {*get_args(BoardFault), *get_args(checks.Fault)} - {"board-other-game"}
    assert {code for code in codes if words.count(f'"{code}":') != 3} == set()
