"""Records and boards as people really save them, and records that are broken."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import tidebox
from tests.engine.test_typed_boards import CASES
from tests.games.penguin_plunge.positions import DEALING, NAME, SMALL_BOARD, small_board
from tests.playing import play
from tidebox.engine.board_file import name_of
from tidebox.engine.record import MOST_RECORD_BYTES
from tidebox.games import GAMES, find_game

saved_anyhow = pytest.mark.parametrize(
    ("encoding", "line_end"),
    [
        ("utf-8", "\n"),
        ("utf-8", "\r"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("utf-16-le", "\r\n"),
        ("utf-16-be", "\n"),
        ("utf-32", "\n"),
        ("cp1252", "\r\n"),
    ],
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "spel på is.txt"


@pytest.fixture
def record():
    record = tidebox.Record(tidebox.load(NAME))
    play(record, *DEALING, "roll 2", "move a4")
    return record


def scenery(file, source, encoding="utf-8", line_end="\n"):
    file.write_text(source, encoding=encoding, newline=line_end)
    return find_game(NAME).presenter(tidebox.load(NAME, board=file)).scenery()


@saved_anyhow
def test_a_board_reads_alike_however_it_was_saved(file, encoding, line_end):
    source = small_board({'"mid"': '"ö"', "mid =": '"ö" ='})
    assert scenery(file, source, encoding, line_end) == scenery(file, source)


@saved_anyhow
@pytest.mark.parametrize("name", ["ÅÄÖ", "Été", "½ € “x”"])
def test_a_board_that_looks_like_no_language_is_still_read(file, encoding, line_end, name):
    source = f"# {name}\n" * 200 + SMALL_BOARD
    file.write_text(source, encoding=encoding, newline=line_end)
    assert tidebox.load(NAME, board=file).board_source == source


@saved_anyhow
def test_a_record_reads_alike_however_it_was_saved(file, record, encoding, line_end):
    file.write_text(record.as_text(), encoding=encoding, newline=line_end)
    assert tidebox.read_record(file).as_text() == record.as_text()


def test_a_few_chinese_letters_do_not_make_utf_8_look_like_windows_1252(file):
    source = (CASES / "board-first-draft.toml").read_text().replace("Our board", "夹缎眶尽")
    file.write_text(source, encoding="utf-8")
    assert tidebox.load(NAME, board=file).board_source == source


def test_a_record_may_come_from_a_chat_or_another_program(file, record):
    respelt = json.loads(record.as_text()) | {"format": 1.0, "rules": "1"}
    file.write_text(f"```json\n{json.dumps(respelt)}\n```\n")
    assert tidebox.read_record(file).as_text() == record.as_text()


def test_a_board_may_differ_in_letter_case_spelling_and_the_form_of_its_numbers(file):
    changes = {"[colours]": "[Colors]", "per_colour = 2": 'Per-Color = "2"', "100": "100.0"}
    assert scenery(file, small_board(changes | {'"mid"': '" MID"'})) == scenery(file, SMALL_BOARD)


@pytest.mark.parametrize("name", ["<b>&amp;", "企鹅", "\U0001f43b\u200d\u2744\ufe0f", "1: a, b"])
def test_a_name_on_a_board_stays_as_it_is_through_a_record(file, name):
    file.write_text(small_board({'"a"': f'"{name}"', "\na =": f'\n"{name}" ='}), encoding="utf-8")
    record = tidebox.Record(tidebox.load(NAME, board=file))
    play(record, "deal blue 1 in east", "deal blue 2 in west")
    play(record, "deal pink 1 in east", "deal pink 2 in west", "roll 1", f"move {name}")
    record.save(file)
    assert tidebox.read_record(file).state.view()["pals"][0]["space"] == name


@pytest.mark.parametrize(
    "changes",
    [
        {"per_colour = 2": "\u00a0per_colour\u202f=\u00a02\u200b"},
        {"per_colour = 2": "Per Color = 2"},
        {"bridge = true": "Bridge = TRUE"},
        {'"mid"': '"\uff4d\uff49\uff44"'},
        {"format = 1": "```toml\nformat = 1", "bridge = true }": "bridge = true }\n```"},
        {"[dice]": "\t[ Dice ]  # it's \u201cloaded\u201d, True = \u00e5"},
    ],
)
def test_a_board_may_be_typed_loosely(file, changes):
    assert scenery(file, small_board(changes)) == scenery(file, SMALL_BOARD)


@pytest.mark.parametrize("name", ["bj\u00f6rn", "bjo\u0308rn", "\u00c9t\u00e9 chaud", "企鹅"])
def test_an_accented_name_needs_no_quotes_as_a_key(file, name):
    quoted = scenery(file, small_board({'"mid"': f'"{name}"', "mid =": f'"{name}" ='}))
    assert scenery(file, small_board({'"mid"': f'"{name}"', "mid =": f"{name} ="})) == quoted
    table = f'[spaces.{name}]\nx = 400\ny = 300\nkind = "action"\nbridge = true\n# ='
    assert scenery(file, small_board({'"mid"': f'"{name}"', "mid =": table})) == quoted


def test_tidying_leaves_strings_alone(file):
    file.write_text(small_board({"Two Puddles": "True # \u00e5 = 1"}), encoding="utf-8")
    assert name_of(tidebox.load(NAME, board=file).board_source) == "True # \u00e5 = 1"


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({'"Two Puddles"': '"Two Puddles\u201d'}, "Line 4 has curly quotes"),
        ({'"mid", "f"': "\u2018mid\u2019"}, "Line 5 has curly quotes"),
        ({"x = 0,": "x = \u20135,"}, "Line 25 has a long dash"),
        ({'entrance = "c"': "entrance = c"}, 'Line 24 has a name that needs quotes: "c"'),
        ({'"mid", "f"': '"mid" "f"'}, "Is a comma or a bracket missing"),
        ({"per_pond = 2": "per_pond = 2,0"}, "has a comma in the number 2,0; write 2.0"),
        ({"\nb = {": "\na = {"}, "Line 29 repeats 'a', which is there twice"),
        ({SMALL_BOARD: " \n"}, "The file is empty"),
    ],
)
def test_a_slip_in_the_toml_gets_its_line_and_advice(file, changes, advice):
    with pytest.raises(tidebox.BoardError, match=re.escape(advice)):
        scenery(file, small_board(changes))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "shopping"}, "This is not a Tidebox record"),
        ({"format": 99}, "format version 99, and this Tidebox reads version 1. Please upgrade"),
        ({"format": True}, "'format' must be a whole number, not True"),
        ({"rules": 99, "options": {"newfangled": 1}}, "Please upgrade"),
        ({"game": "penguin-plung"}, "Did you mean 'penguin-plunge'?"),
        ({"options": {"players": 9}}, "players must be a whole number from 2 to 4, not 9"),
        ({"options": []}, "'options' must be a table, not a list"),
        ({"board": ["format = "]}, "The record's board is wrong. Not valid TOML"),
        ({"board": ["# \ud800"]}, "Entry 1 of 'board' must be text"),
        ({"actions": ["roll 2", 7]}, "Entry 2 of 'actions' must be text, not 7"),
        ({"actions": [*DEALING, "rol 2"]}, "Action 13: 'rol 2' is not an action"),
        ({"actions": [*DEALING, "roll 6"]}, "Action 13: 'roll 6' is not legal now"),
        ({"actions": [*DEALING, "0: roll 1"]}, "its outcomes take no seat"),
        ({"actions": [*DEALING, "roll 1", "1: move a5"]}, "it is not the turn of seat 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_record_is_refused_with_its_name_and_the_cause(file, record, change, cause):
    file.write_text(json.dumps(json.loads(record.as_text()) | change))
    with pytest.raises(tidebox.RecordError, match=re.escape(cause)) as refusal:
        tidebox.read_record(file)
    assert str(refusal.value).startswith(f"{file}: ")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "The file is empty", id="empty"),
        pytest.param(b'{"kind": "tidebox-rec', "not valid JSON", id="cut short"),
        pytest.param(b"[]", "not a Tidebox record", id="other JSON"),
        pytest.param(b'{"kind": "tidebox-record", "format": 1}', "has no 'game'", id="hollow"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\r", "is a picture", id="picture"),
        pytest.param(Random(1).randbytes(2000), "not text", id="noise"),
        pytest.param(b'{"a": 1\n"b": 2}', "Line 1 lacks a comma", id="no comma"),
        pytest.param("{\n\u201ca\u201d: 1}".encode(), "Line 2 has curly quotes", id="curly"),
        pytest.param(b"[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(b" " * (MOST_RECORD_BYTES + 1), "larger than the limit", id="huge"),
    ],
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(file, content, cause):
    file.write_bytes(content)
    with pytest.raises(tidebox.RecordError, match=cause):
        tidebox.read_record(file)


def test_a_record_of_older_rules_is_refused_and_never_replayed_under_todays(file, monkeypatch):
    today = find_game(NAME)

    def open_newer(*arguments):
        game = today.open(*arguments)
        game.rules_version += 1
        return game

    tidebox.Record(tidebox.load(NAME)).save(file)
    monkeypatch.setitem(GAMES, NAME, replace(today, open=open_newer))
    with pytest.raises(tidebox.RecordError, match=r"rules version 1, .* reads version 2\.$"):
        tidebox.read_record(file)


def test_an_illegal_action_is_not_written_down(record):
    before = record.as_text()
    with pytest.raises(tidebox.IllegalAction):
        play(record, "move a3")
    assert record.as_text() == before


def test_a_save_that_fails_leaves_the_older_file_whole(file, record, monkeypatch):
    def fill_the_disk(path, text, **_):
        path.write_bytes(text[:20].encode())
        raise OSError("No space left on device")

    file.write_bytes(b"older")
    monkeypatch.setattr(Path, "write_text", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        record.save(file)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"older"]
