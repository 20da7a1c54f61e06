"""`simulate`, from Python and from the command line."""

import csv
import io
import json
import subprocess
import sys
from collections import Counter

import pytest

import tidebox
from tidebox import lab
from tidebox.games import GAMES

GAME = "penguin-plunge"
QUICK = {"board": "tiny", "workers": 1}


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", ["random", "easy"])
def test_the_game_that_is_written_out_is_the_game_that_was_counted(tmp_path, name, level):
    settings = {"games": 3, "seed": 4, "workers": 1, "most_steps": 2500}
    kept = lab.simulate(name, [level] * 2, csv=tmp_path / "a", records=[1, 2, 3], **settings)
    assert kept.as_json() == lab.simulate(name, [level] * 2, **settings).as_json()
    for row, (number, record) in zip(rows_of(tmp_path / "a"), kept.records.items(), strict=True):
        record.save(tmp_path / "game.json")
        read = tidebox.read_record(tmp_path / "game.json")
        outcome = read.state.outcome
        assert (row["game"], row["transitions"]) == (str(number), str(len(read.steps)))
        assert row["winners"] == "|".join(map(str, outcome.winners if outcome else ()))
        assert row["colours"] == "|".join(read.game.options["colours"])
        assert row["first"] == str(read.game.options["first"])


def test_a_seed_plays_the_same_games_compiled_and_interpreted():
    run = lab.simulate(GAME, "random,random", games=20, seed=1, **QUICK)
    assert (run.wins, run.transitions) == ([8, 12], 4949)


def test_any_game_can_be_played_again_alone():
    whole = lab.simulate(GAME, "easy,random", games=9, records=[7], **QUICK)
    alone = lab.simulate(GAME, "easy,random", games=1, start=7, records=[7], **QUICK)
    assert alone.records[7].as_text() == whole.records[7].as_text()


@pytest.mark.parametrize("seats", ["random,random,random", "easy,easy,easy"])
def test_the_start_and_the_colours_go_round_and_no_two_games_are_alike(seats):
    runs = [
        lab.simulate(GAME, seats, games=12, seed=s, records=range(1, 13), workers=1, most_steps=40)
        for s in (1, 2)
    ]
    options = [record.game.options for record in runs[0].records.values()]
    assert [chosen["first"] for chosen in options] == [0, 1, 2] * 4
    assert set(Counter(chosen["colours"][0] for chosen in options).values()) == {3}
    assert len({tuple(record.steps) for run in runs for record in run.records.values()}) == 24


def test_a_start_and_colours_that_are_set_stay_put():
    rules = {"first": 1, "Colors": "red,purple"}
    run = lab.simulate(GAME, games=3, rules=rules, records=[1, 2, 3], workers=1, most_steps=1)
    for record in run.records.values():
        assert record.game.options.items() >= {"first": 1, "colours": ["red", "purple"]}.items()


def test_the_figures_agree_with_the_rows(tmp_path):
    run = lab.simulate(GAME, "easy,random", games=60, csv=tmp_path / "games.csv", **QUICK)
    rows = rows_of(tmp_path / "games.csv")
    colour = rows[0]["colours"].split("|")[0]

    def total(column):
        return sum(int(row[column]) for row in rows)

    expected = {
        "seat_1": sum(row["winners"] == "1" for row in rows) / 0.6,
        "order_1": sum(row["winners"] == row["first"] for row in rows) / 0.6,
        f"colour_{colour}": sum(row["winning_colours"] == colour for row in rows) / 0.6,
        "ending_race_home": sum(row["ending"] == "race_home" for row in rows) / 0.6,
        "turns": total("turns") / 60,
        "turns_with_choice": 100 * total("turns_with_choice") / total("turns"),
        "comebacks": 100 * total("comebacks") / total("someone_trailed"),
    }
    assert {key: run.measures[key].value for key in expected} == pytest.approx(expected)
    assert run.transitions == total("transitions")
    assert run.as_json()["length"]["counts"] == Counter(row["turns"] for row in rows)


def test_an_unfinished_game_is_no_loss_and_has_no_length():
    run = lab.simulate(GAME, "random,random", games=200, most_steps=60, **QUICK)
    assert 0 < run.unfinished == 200 - sum(run.wins) < 200
    assert run.measures["seat_0"].value + run.measures["seat_1"].value == pytest.approx(100)
    assert sum(run.as_json()["length"]["counts"].values()) == sum(run.wins)
    assert f"{run.unfinished} of 200 games reached the limit" in str(run)


@pytest.mark.parametrize(("games", "most_steps"), [(1, 20_000), (3, 2)])
def test_a_run_with_next_to_nothing_in_it_can_still_be_told(tmp_path, games, most_steps):
    run = lab.simulate(GAME, games=games, most_steps=most_steps, **QUICK)
    run.write_report(tmp_path / "report.html")
    assert json.loads(json.dumps(run.as_json(), allow_nan=False))["games"] == games
    assert "matters" not in str(run)


def test_the_summary_says_what_matters():
    said = " ".join(lab.simulate(GAME, "random,easy", games=60, **QUICK).as_json()["summary"])
    assert "Skill matters: easy (seat 1) wins" in said
    assert "Colour makes no clear difference" in said


def test_the_command_prints_json_and_writes_what_it_is_asked_to(run, tmp_path):
    flags = ["--seats", "random, Normal,random", "--games", "6", "--workers", "1", "--json"]
    done = run("simulate", GAME, *flags, "--record", "2", "game.json", "--csv", "games.csv")
    assert json.loads(done.stdout).items() >= {"games": 6, "wins": [0, 6, 0]}.items()
    assert tidebox.read_record(tmp_path / "game.json").state.outcome.winners == (1,)
    assert len(rows_of(tmp_path / "games.csv")) == 6


def test_the_table_gives_each_share_with_its_interval():
    table = str(lab.simulate(GAME, "normal,random", games=4, workers=1))
    assert "Seat 0: normal 100.0% [51.0, 100.0]" in " ".join(table.split())


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate --seats easy,strogn", "Did you mean 'strong'?"),
        ("simulate --seats easy", "from 2 to 4"),
        ("simulate --seats bot.py,easy", "as in bot.py:MyBot"),
        ("simulate --seats bot.py:A,easy", "There is no file 'bot.py'"),
        ("simulate --rule five_more", "NAME=VALUE"),
        ("simulate --rule five_more=sometimes", "five_more cannot be 'sometimes'"),
        ("simulate --rule board=x", "no option 'board'"),
        ("simulate --seats easy,strong --rule players=3", "3 players need 3 seats"),
        ("simulate --rule five_more=exact --rule Five_More=up_to", "twice"),
        ("simulate --board missing.toml", "missing.toml"),
        ("simulate --games 0", "games must be a whole number from 1"),
        ("simulate --games 5 --record 6 a.json", "from 1 to 5, not 6"),
        ("simulate --workers 0", "workers must be"),
        ("simulate --workers 2 --cluster here", "either workers or a cluster"),
        ("simulate --cluster pigeon://127.0.0.1:1", "unknown address scheme 'pigeon'"),
        ("simulate --cluster 127.0.0.1", "missing port number"),
        ("simulate --report nowhere/a.html", "there is no folder nowhere"),
        ("simulate --csv .", "it is a folder"),
        ("simulate --csv - --json", "Only one thing can be printed"),
        ("simulate --board mine.toml --csv mine.toml", "would be overwritten"),
        ("compare", "Say what to compare"),
        ("compare --sweep five_mor", "Did you mean 'five_more'?"),
        ("compare --sweep five_more=exact", "A sweep takes 2 to 12 values"),
        ("compare --vs-rule five_more=Exact", "both have five_more=exact"),
        ("compare --vs-board mine.toml", "mine.toml: Not valid TOML"),
    ],
)
def test_wrong_input_is_named_and_loses_nothing(in_process, tmp_path, command, cause):
    (tmp_path / "mine.toml").write_text("my work")
    verb, *flags = command.split()
    status, out, error = in_process(verb, GAME, *flags)
    assert (status, out) == (2, "")
    assert cause in error
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.toml": "my work"}


def test_neither_the_command_nor_a_worker_loads_the_heavy_libraries_unasked():
    code = "import sys, tidebox.cli.main, tidebox.lab.batches; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "scipy", "matplotlib", "loky", "distributed", "jinja2"} & set(loaded)
