"""`compare`."""

import json

import pytest

from tests.lab.test_simulate import rows_of
from tidebox import OptionError, lab
from tidebox.games import GAMES, find_game

GAME = "penguin-plunge"


def test_each_version_plays_the_games_that_simulate_would(tmp_path):
    settings = {"games": 20, "seed": 3, "board": "tiny", "workers": 1}
    change = {"five_more": "up_to"}
    both = lab.compare(GAME, "random,random", versus=change, csv=tmp_path / "rows", **settings)
    for version, rules in zip(both.versions, ({}, change), strict=True):
        assert (
            version.as_json()
            == lab.simulate(GAME, "random,random", rules=rules, **settings).as_json()
        )
    assert [(row["version"], row["game"]) for row in rows_of(tmp_path / "rows")[:3]] == [
        ("five_more=exact", "1"),
        ("five_more=up_to", "1"),
        ("five_more=exact", "2"),
    ]


def test_a_copy_of_a_board_is_found_to_change_nothing(tmp_path):
    (tmp_path / "copy.toml").write_text(find_game(GAME).other_boards()["tiny"].read_text())
    versus = {"board": tmp_path / "copy.toml"}
    both = lab.compare(GAME, "random,random", board="tiny", versus=versus, games=40, workers=1)
    assert not any(found.is_real or found.value for found in both.differences)
    assert both.as_json()["summary"][0].endswith("every game came out the same.")


def test_a_real_difference_is_told_in_words_and_luck_is_not():
    versus = {"seats": "easy,random"}
    both = lab.compare(GAME, "random,random", board="tiny", versus=versus, games=100, workers=1)
    real = {found.measure: found.value for found in both.differences if found.is_real}
    assert real["seat_0"] > 0 > real["turns"]
    assert "unfinished" not in real
    assert "Wins for easy (seat 0): up from" in str(both)


@pytest.mark.parametrize(
    ("name", "flags", "labels", "baseline"),
    [
        (GAME, "--sweep Players", ["2", "3", "4"], "players=2"),
        (GAME, "--sweep board=tiny,bays", ["tiny", "bays"], "board=tiny"),
        ("piratjakten", "--sweep pieces=2,4,6", ["2", "4", "6"], "pieces=6"),
        ("lagoonies", "--sweep kraken", ["none", "0", "0,1"], "kraken=none"),
    ],
)
def test_a_sweep_sets_each_value_against_the_usual_one(in_process, name, flags, labels, baseline):
    quick = "--games 2 --most-steps 300 --workers 1 --json"
    told = json.loads(in_process("compare", name, *flags.split(), *quick.split())[1])
    assert [version["label"].partition("=")[2] for version in told["versions"]] == labels
    assert told["baseline"] == baseline


@pytest.mark.parametrize("name", GAMES)
def test_every_board_of_a_game_can_be_compared_and_drawn(tmp_path, name):
    boards = [None, *find_game(name).other_boards()]
    sweep = lab.compare(name, sweep="board", values=boards, games=2, workers=1)
    assert [version.unfinished for version in sweep.versions] == [0] * len(boards)
    sweep.write_report(tmp_path / "report.html")
    assert "too few to tell" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    "given",
    [{"sweep": 3}, {"sweep": [3]}, {"versus": {3: 1}}, {"sweep": "players", "rules": {3: 1}}],
)
def test_a_setting_that_is_no_name_is_refused(given):
    with pytest.raises(OptionError, match="goes by its name, not by 3"):
        lab.compare("piratjakten", **given)
