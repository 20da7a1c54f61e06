"""`tidebox simulate`."""

import json

import pytest

import tidebox
from tidebox.games import PACKAGES
from tidebox.lab.simulation import Tally, play_run

GAME = "penguin-plunge"


@pytest.mark.parametrize("name", PACKAGES)
def test_a_seed_fixes_a_run(run, name):
    first, again = (run("simulate", name, "--games", "2", "--seed", "5", "--json") for _ in "12")
    assert first.stdout == again.stdout
    assert json.loads(first.stdout).items() >= {"games": 2, "unfinished": 0}.items()


def test_wins_are_counted_for_each_entry_of_seats(run):
    done = run("simulate", GAME, "--seats", "random, Normal,random", "--games", "6", "--json")
    assert json.loads(done.stdout)["wins"] == [0, 6, 0]


def test_the_table_gives_each_share_with_its_interval(run):
    done = run("simulate", GAME, "--seats", "normal,random", "--games", "4")
    assert "normal 4 wins 100.0% [51.0, 100.0]" in " ".join(done.stdout.split())


def test_the_start_goes_round_and_no_two_games_are_alike():
    game = tidebox.load(GAME, players=3)
    records = [record for seed in (1, 2) for record in play_run(game, ["easy"] * 3, 4, seed)]
    assert [record.game.options["first"] for record in records] == [0, 1, 2, 0] * 2
    assert len({tuple(record.steps) for record in records}) == 8


def test_an_unfinished_game_is_counted_apart():
    tally = Tally([0, 0])
    tally.add(tidebox.Record(tidebox.load(GAME)))
    assert tally == Tally([0, 0], games=1, unfinished=1)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--seats easy,strogn", "Did you mean 'strong'?"),
        ("--seats easy", "from 2 to 4"),
        ("--rule five_more", "NAME=VALUE"),
        ("--rule five_more=sometimes", "five_more cannot be 'sometimes'"),
        ("--rule board=x", "no option 'board'"),
        ("--rule players=3", "3 players need 3 levels"),
        ("--rule first=1", "the start goes round"),
        ("--rule five_more=exact --rule Five_More=up_to", "twice"),
        ("--board missing.toml", "missing.toml"),
    ],
)
def test_wrong_input_is_named(run, flags, cause):
    done = run("simulate", GAME, *flags.split())
    assert done.returncode == 2
    assert cause in done.stderr
