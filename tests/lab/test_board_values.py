"""`--set`, sweeps of a board's values and of seats, grids, and what differs between versions."""

import json
import re
from base64 import b64decode

import pytest

from tidebox import lab
from tidebox.games import find_game
from tidebox.lab.board_changes import board_changes, changed_board, draft_of, told, value_at

SHIP = find_game("piratjakten").board_source()
QUICK = ["--games", "2", "--most-steps", "200", "--workers", "1", "--json"]


def test_a_set_value_plays_as_a_file_with_that_value_does(tmp_path):
    (tmp_path / "ship.toml").write_text(SHIP.replace("\nnet = 2", "\nnet = 0"))
    quick = {"games": 10, "workers": 1}
    by_file = lab.simulate("piratjakten", board=tmp_path / "ship.toml", **quick).as_json()
    by_key = lab.simulate("piratjakten", board_values={"Gear.Net": 0}, **quick).as_json()
    assert by_key == by_file | {"board_values": {"gear.net": 0}}
    assert by_key["measures"] != lab.simulate("piratjakten", **quick).as_json()["measures"]


@pytest.mark.parametrize(
    ("name", "key", "typed", "meant"),
    [
        ("piratjakten", "dice.movement", "1,2, 6", [1, 2, 6]),
        ("piratjakten", "dice.movement", "1 2 6", [1, 2, 6]),
        ("piratjakten", "dice.challenge", '["cage", Happy]', ["cage", "happy"]),
        ("piratjakten", "dice.movement[1]", "2", 2),
        ("piratjakten", "spaces.stern_boat.x", "151", 151),
        ("penguin-plunge", "penguins", "per_pond=4", {"per_colour": 3, "per_pond": 4}),
        ("lagoonies", "holes.2.count", "5", 5),
        ("lagoonies", "motion.jostle", "4,5", 4.5),
    ],
)
def test_a_value_is_read_however_it_was_typed(name, key, typed, meant):
    source = find_game(name).board_source()
    changed = changed_board(source, {key: typed})
    assert value_at(draft_of(changed), key).now == meant
    assert re.findall("# .*", changed) == re.findall("# .*", source)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate --set gear.nett=1", "no key 'gear.nett'. Did you mean 'net'?"),
        ("simulate --set net=1", "Did you mean 'gear.net' or"),
        ("simulate --set gear.net.x=1", "no key 'gear.net.x'"),
        ("simulate --set dice.movement[7]=1", "no key 'dice.movement[7]'"),
        ("simulate --set gear.net=9", "from 0 to 3, not 9"),
        ("simulate --set gear=lots", "must be a table"),
        ("simulate --set gear.net", "--set takes NAME=VALUE"),
        ("simulate --set tokens.silver.pirate=4", "What one count gains, another must lose"),
        ("simulate --set six_frees=one", "Give it with --rule"),
        ("simulate --rule gear.net=1", "Give it with --set"),
        ("compare --sweep gear.net=1,9", "from 0 to 3, not 9"),
        ("compare --sweep gear.net=1,9 --sweep pieces", "from 0 to 3, not 9"),
        ("compare --sweep dice.movement", "Say which values of dice.movement"),
        ("compare --sweep pieces=2,3 --sweep pieces=4,5", "twice"),
        ("compare --sweep pieces --sweep gear.net --sweep six_frees", "two for a grid, not 3"),
        ("compare --sweep pieces=2-4", "pieces=A..B for every whole number"),
        ("compare --sweep seat_3", "There is no seat_3"),
        ("compare --vs-set gear.net=2", "both have gear.net=2"),
    ],
)
def test_a_wrong_key_or_value_is_named(in_process, command, cause):
    verb, *flags = command.split()
    status, _, error = in_process(verb, "piratjakten", *flags, *QUICK)
    assert status == 2
    assert cause in error


@pytest.mark.parametrize(
    ("sweep", "labels"),
    [
        ("seats=easy,random", ["seats=easy,easy", "seats=random,random"]),
        ("seats=easy random,[easy,easy]", ["seats=easy,random", "seats=easy,easy"]),
        ("seat_1=easy,random", ["seat_1=easy", "seat_1=random"]),
        ("dice.movement=1 2,[1,2,3]", ["dice.movement=1,2", "dice.movement=1,2,3"]),
        ("penguins.per_pond=3..4", ["penguins.per_pond=3", "penguins.per_pond=4"]),
        ("seat_0=1..0", ["seat_0=1", "seat_0=0"]),
    ],
)
def test_a_sweep_takes_seats_lists_and_ranges(in_process, sweep, labels):
    flags = ["--board", "tiny", "--seats", "easy,easy", "--sweep", sweep]
    found = json.loads(in_process("compare", "penguin-plunge", *flags, *QUICK)[1])
    assert [version["label"] for version in found["versions"]] == labels


def pictures(report):
    found = re.findall(r'base64,([^"]*)" alt="Plot. ([^.]*)', report.read_text("utf-8"))
    return {title: b64decode(data).decode() for data, title in found}


def test_two_sweeps_make_a_grid_without_the_boards_that_cannot_be_played(tmp_path):
    quick = {"seats": "easy", "board": "small", "games": 8, "workers": 1}
    grid = lab.compare("piratjakten", sweep={"gear.lantern": None, "pieces": [2, 3]}, **quick)
    found = grid.as_json()
    assert found["grid"]["keys"] == ["gear.lantern", "pieces"]
    assert found["grid"]["values"] == [["0", "1"], ["2", "3"]]
    assert found["baseline"] == "gear.lantern=1, pieces=3"
    assert len(found["skipped"]) == 4
    alone = lab.simulate("piratjakten", board_values={"gear.lantern": 0}, **quick)
    assert found["grid"]["cells"][0][1] == grid.versions[1].label
    assert grid.versions[1].as_json() == alone.as_json()
    wins = [f"{version.measures['team_wins'].value:.1f}%" for version in grid.versions]
    assert re.search(rf"gear.lantern=0 +{wins[0]} +{wins[1]}\n", str(grid))
    grid.write_report(tmp_path / "report.html")
    drawn = pictures(tmp_path / "report.html")
    assert re.findall(r">([0-9.]+%)<", drawn["The grid"])[:4] == wins
    assert re.search(r">\+[0-9.]+<", drawn["The difference on the board"])


def test_a_swept_head_start_fits_each_size_of_table():
    quick = {"seats": "random", "games": 1, "most_steps": 1, "workers": 1}
    rules = {"players": 3, "head_start": [0, 1, 2]}
    sweep = {"head_start": [0, 5], "players": None}
    found = lab.compare("penguin-plunge", sweep=sweep, rules=rules, **quick).as_json()
    assert found["grid"]["values"] == [["0", "5"], ["2", "3", "4"]]
    steps = [version["rules"]["head_start"] for version in found["versions"][3:]]
    assert steps == [[5, 1], [5, 1, 2], [5, 1, 2, 0]]


def test_a_list_of_two_keys_makes_a_grid():
    keys = ["six_frees", "cuff_roll"]
    found = lab.compare("piratjakten", "random", board="tiny", sweep=keys, games=1, workers=1)
    assert found.as_json()["grid"]["keys"] == keys


def test_a_comparison_says_how_two_boards_differ(tmp_path):
    (tmp_path / "ship.toml").write_text(changed_board(SHIP, {"gear.cuff": 1}))
    versus = {"board": tmp_path / "ship.toml", "six_frees": "one"}
    both = lab.compare("piratjakten", versus=versus, games=1, workers=1)
    changes = [(c["key"], c["before"], c["after"]) for c in both.as_json()["changes"]]
    assert changes == [("six_frees", "all", "one"), ("gear.cuff", 2, 1)]
    assert "gear.cuff: from 2 to 1" in str(both)


def test_places_and_links_are_told_by_name_however_they_are_listed():
    other = SHIP.replace('["c3", "m3"]', '["m3", "c3"]').replace('["c4", "m6"]', '["c5", "m6"]')
    other = changed_board(other, {"spaces.r1.x": value_at(draft_of(SHIP), "spaces.r1.x").now + 1})
    lines = ["paths removed: c4-m6", "paths added: c5-m6", "spaces moved: r1"]
    assert told(board_changes(SHIP, other)) == lines
