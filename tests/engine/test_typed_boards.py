"""Boards as a parent types them: what is forgiven, and what is said of the rest."""

import json
import re
from pathlib import Path

import pytest

import tidebox
from tests.games.penguin_plunge.positions import NAME, SMALL_BOARD, small_board
from tests.playing import play_out
from tidebox.games import GAMES, check_board
from tidebox.library import check_file

CASES = Path(__file__).with_name("cases")
SEA = GAMES["lagoonies"].board_source()
SHIP = GAMES["piratjakten"].board_source()
THREE_FAULTS = {
    "per_pond": "per_pnod",
    '"mid", "f"': '"midd", "f"',
    "b = { x = 400": "b = { x = 210",
}


def said(board):
    return [problem.message for problem in check_board(board).problems]


def scenery(game):
    return GAMES[game.name].presenter(game).scenery()


@pytest.mark.parametrize("case", ["first-draft", "trailing-comma", "hindi-key", "dotted-comment"])
def test_a_board_reads_without_a_word_and_can_be_played(case):
    file = CASES / f"board-{case}.toml"
    assert check_file(file).problems == []
    assert play_out(tidebox.load(NAME, board=file), 1).state.is_over


def test_a_first_draft_means_what_it_says():
    draft = check_file(CASES / "board-first-draft.toml").draft
    assert draft["paths"][1] == ["8", "9", "4"]
    assert draft["dice"]["action"][-1] == "five more"
    assert draft["colours"]["yellow"]["paint"] == "#ffc53d"
    assert draft["spaces"]["9"]["bridge"] is True
    assert draft["spaces"]["2"]["x"] - draft["spaces"]["1"]["x"] == 100


def test_a_colour_without_a_usable_paint_is_painted_by_its_name():
    board = check_file(CASES / "board-first-draft.toml").draft
    one, other = [colour["igloo"] for colour in board["colours"].values()][:2]
    colours = {"Röd": {"igloo": one}, "blue": {"paint": "sky", "igloo": other}}
    checked = check_board(board | {"colours": colours})
    assert [c["paint"] for c in checked.draft["colours"].values()] == ["#f2594b", "#3f9be8"]
    assert [p.key for p in checked.problems if "paint" in p.key] == [("colours", "blue", "paint")]


@pytest.mark.parametrize(
    ("case", "code", "values"),
    [
        ("thousands", "board-thousands", {"where": "ponds.east.x", "small": "1", "large": "1000"}),
        ("ponds-overlap", "board-covers", {"where": "", "one": "pond-a", "other": "pond-b"}),
    ],
)
def test_a_new_doubt_is_a_warning_and_the_board_still_opens(case, code, values):
    file = CASES / f"board-{case}.toml"
    (problem,) = check_file(file).problems
    assert (problem.code, problem.values, problem.is_error) == (code, values, False)
    assert tidebox.load(NAME, board=file).name == NAME


def test_a_comma_too_many_is_named_in_a_board_and_in_a_record():
    with pytest.raises(tidebox.BoardError, match="Line 30 has a comma too many"):
        tidebox.load(NAME, board=CASES / "board-comma-after-line.toml")
    with pytest.raises(tidebox.RecordError, match="Line 17 has a comma too many"):
        tidebox.read_record(CASES / "record-last-action-cut.json")


def test_a_record_with_a_key_twice_opens_as_it_always_did_and_says_so():
    with pytest.warns(UserWarning, match="'five_more' is there twice, and only the last counts"):
        record = tidebox.read_record(CASES / "record-option-twice.json")
    assert record.game.options["five_more"] == "exact"


def test_every_problem_is_found_at_once_with_its_places():
    found = [(p.code, p.places) for p in check_board(small_board(THREE_FAULTS)).problems]
    assert found == [
        ("board-unknown", ()),
        ("board-unknown", ("b", "midd", "f")),
        ("board-overlap", ("a", "b")),
    ]


def test_a_slip_in_the_toml_hides_no_other_problem():
    board = small_board({'entrance = "c"': "entrance = c", "per_pond = 2": "per_pond = 9"})
    assert [p.code for p in check_board(board).problems] == ["file-line", "board-number"]


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (SEA.replace("22.5", "22,5"), "Line 20 has a comma in the number 22,5; write 22.5."),
        (SEA.replace("count = 6", "count = 6, count = 5"), "repeats 'count', which is there twice"),
        (SEA + "\n[tiles]\n", "repeats '[tiles]', which is there twice"),
        (SEA.replace('"#4cc76a"', "#4cc76a"), 'a name that needs quotes: "#4cc76a"'),
        (SHIP.replace('["stern-door", ', "["), "doors: needs exactly 2 entries, but has 1."),
        (SHIP.replace('["c3", "m3"]', "[c3, 3m]"), 'a name that needs quotes: "c3"'),
        (small_board({"mid =": "bob's ="}), 'a name that needs quotes: "bob\'s"'),
        (small_board({"mid =": "m.1 =", '"mid"': '"m.1"'}), 'a dot needs quotes: "m.1"'),
        (
            re.sub(r"(?s)(paths = .*?\]\]\n)(.*)", r"\2\1", SMALL_BOARD),
            "'paths' is below the heading [spaces]. Move it above the first heading.",
        ),
    ],
    ids=lambda value: value[:40] if len(value) < 99 else "",
)
def test_a_message_names_the_true_cause_first(board, message):
    assert message in said(board)[0]


def test_a_photograph_is_named_though_it_is_also_too_large(tmp_path):
    (tmp_path / "box.toml").write_bytes(b"\xff\xd8\xff\xe1" + bytes(3_000_000))
    with pytest.raises(tidebox.BoardError, match="The file is a picture, not text"):
        check_file(tmp_path / "box.toml")


@pytest.mark.parametrize("unit", [0.0001, 0.03, 40])
@pytest.mark.parametrize("name", [NAME, "piratjakten"])
def test_a_board_in_any_unit_and_without_scenery_gives_the_same_game(name, unit):
    draft = check_board(GAMES[name].board_source()).draft
    bare = json.dumps({key: draft[key] for key in draft if key not in ("scenery", "planks")})
    board = json.loads(bare, object_hook=lambda t: t | {k: t[k] * unit for k in "xy" if k in t})
    game = tidebox.load(name, board=board)
    assert said(board) == []
    assert play_out(game, 1, 60).steps == play_out(tidebox.load(name), 1, 60).steps


def test_load_takes_text_or_a_mapping():
    expected = scenery(tidebox.load(NAME, board_text=SMALL_BOARD))
    pasted = "\ufeff" + SMALL_BOARD.replace("\n", "\r\n")
    assert tidebox.load(NAME, board_text=pasted).board_source == SMALL_BOARD
    keys = check_board(SMALL_BOARD).draft
    del keys["format"]
    assert scenery(tidebox.load(NAME, board=keys)) == expected


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"board": SMALL_BOARD}, "Give a board's text as board_text"),
        ({"board": "tiny", "board_text": SMALL_BOARD}, "not both"),
        ({"board_text": SMALL_BOARD.encode()}, "board_text must be text"),
        ({"board": check_board(SMALL_BOARD).draft | {"dize": 1}}, "no key 'dize'"),
        ({"board_text": SEA}, "this board is for 'lagoonies'"),
    ],
)
def test_load_never_guesses_what_a_board_is(keywords, cause):
    with pytest.raises(tidebox.TideboxError, match=cause):
        tidebox.load(NAME, **keywords)
