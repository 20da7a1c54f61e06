"""The solver against cases worked out on paper, and its policy in play."""

import json
from functools import cache
from random import Random

import pytest

import tidebox
from tests.games.penguin_plunge.positions import position, small_board
from tests.playing import play
from tidebox.engine.dice import draw
from tidebox.games import open_game

# Every move is one step, and a piece must cross `port` or `starboard`. One hides a pirate.
TWO_WAYS = """
format = 1
game = "piratjakten"
name = "Two Ways"
pieces = 2
paths = [
  ["boat", "deck", "port", "hatch"], ["deck", "starboard", "hatch"],
  ["deck", "cage", "hatch"], ["boat", "storeroom"], ["hold", "bilge"],
]
doors = ["hold", "bilge"]
gear = { lantern = 0, net = 0, cuff = 0 }
tokens = { silver = { lantern = 1, pirate = 1 }, gold = { sledgehammer = 1 } }
dice = { movement = [1], challenge = ["plank", "cage", "happy"] }
[planks]
stern = { x = 0, y = 0, lifebuoy = { x = 0, y = 100 }, start = "boat" }
bow = { x = 900, y = 0, lifebuoy = { x = 900, y = 100 }, start = "boat" }
[spaces]
boat = { x = 100, y = 200, kind = "start" }
storeroom = { x = 100, y = 400, kind = "storeroom" }
deck = { x = 300, y = 200 }
port = { x = 500, y = 100, kind = "silver" }
starboard = { x = 500, y = 300, kind = "silver" }
cage = { x = 500, y = 200, kind = "cage" }
hatch = { x = 700, y = 200, kind = "hatch", down = "hold" }
hold = { x = 700, y = 500, kind = "gold" }
bilge = { x = 300, y = 500 }
chamber = { x = 500, y = 600, kind = "chamber" }
"""


@cache
def two_ways():
    return tidebox.solve(open_game("piratjakten", TWO_WAYS, {}))


@cache
def nutshell():
    return tidebox.solve(tidebox.load("piratjakten", board="tiny"))


def test_a_raid_worked_out_on_paper():
    # The first piece finds the lantern (1/2), or the pirate and is lucky (1/6). The second then
    # knows the safe way. A win takes five steps for each piece, and a loss comes on the second.
    solution = two_ways()
    start = solution.game.start()
    assert solution.chance(start) == pytest.approx(1 / 2 + 1 / 6, abs=1e-10)
    assert solution.turns(start) == pytest.approx(2 / 3 * 10 + 1 / 3 * 2, abs=1e-6)


def test_of_moves_that_win_equally_often_the_quickest_comes_first():
    solution = two_ways()
    state = solution.game.start()
    play(state, "roll 1")
    moves = solution.moves(state)
    assert [move.chance for move in moves] == pytest.approx([2 / 3] * 4)
    assert [state.describe(move.action).split()[-1] for move in moves] == [
        *["deck"] * 2,
        *["storeroom"] * 2,
    ]
    # The step aside is lost, and so is the step back unless the other piece has lost the game.
    assert moves[-1].turns - moves[0].turns == pytest.approx(1 + 2 / 3)


def test_a_race_worked_out_on_paper():
    # Each turn is one step or none, as a coin falls. With one step each to go, whoever rolls
    # first wins p = 1/2 + p/4 = 2/3. With two against one it is q = 1/2 * 1/3 + q/4 = 2/9.
    board = small_board(
        {
            "per_colour = 2": "per_colour = 1",
            '[1, 2, 2, "action"]': '[1, "action"]',
            '["blue", "pink", "release", "five more"]': '["release"]',
        }
    )
    state = position("b", "e", carried=[1, 1], deal={"east": [], "west": []}, board=board)
    solution = tidebox.solve(state.game)
    assert solution.chance(state, 0) == pytest.approx(2 / 9, abs=1e-10)
    assert solution.chance(state, 1) == pytest.approx(7 / 9, abs=1e-10)
    play(state, "roll 1")
    best = solution.moves(state)[0]
    assert (state.describe(best.action), best.chance) == ("move a", pytest.approx(1 / 3))


def test_perfect_play_finishes_every_raid_and_wins_as_often_as_it_says():
    solution, dice, games = nutshell(), Random(1), 1000
    wins = turns = 0
    for _ in range(games):
        state = solution.game.start()
        for _ in range(5000):
            if state.is_over:
                break
            action = draw(state, dice) if state.is_chance else solution.moves(state)[0].action
            turns += state.describe(action).startswith("roll")
            state.apply(action)
        wins += bool(state.outcome.winners)
    start = solution.game.start()
    assert wins / games == pytest.approx(solution.chance(start), abs=0.05)
    assert turns / games == pytest.approx(solution.turns(start), rel=0.1)


def test_a_team_has_the_same_chance_however_many_take_turns():
    trio = tidebox.solve(tidebox.load("piratjakten", board="tiny", players=3, first=1))
    alone = nutshell().chance(nutshell().game.start())
    assert trio.chance(trio.game.start(), 2) == pytest.approx(alone, abs=1e-10)


def test_it_reports_progress_and_stops_at_its_limit():
    game, heard = tidebox.load("penguin-plunge", board="tiny"), []
    with pytest.raises(tidebox.OptionError, match="more than 12,000 positions"):
        tidebox.Solution(game, lambda *report: heard.append(report), most_states=12_000)
    assert heard[0] == ("Listing positions", 5000, None)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("penguin-plunge", {}, "more than 2,000,000 positions"),
        ("piratjakten", {}, "more than 2,000,000 positions"),
        ("penguin-plunge", {"players": 3}, "only for two players"),
        ("lagoonies", {}, "hidden parts"),
    ],
)
def test_what_cannot_be_solved_is_refused_before_any_work(name, options, cause):
    with pytest.raises(tidebox.OptionError, match=cause):
        tidebox.Solution(tidebox.load(name, **options), lambda *_: pytest.fail("It set to work."))


def test_a_state_of_another_game_is_refused():
    with pytest.raises(tidebox.OptionError, match="another board"):
        nutshell().chance(tidebox.load("piratjakten").start())


def test_the_command_prints_the_odds_and_the_best_moves(run, tmp_path):
    (tmp_path / "ship.toml").write_text(TWO_WAYS, encoding="utf-8")
    text = run("solve", "piratjakten", "--board", "ship.toml").stdout
    assert "wins 66.666667%" in text
    assert "deck" in next(line for line in text.splitlines() if line.endswith("best"))

    record = tidebox.Record(two_ways().game)
    record.save(tmp_path / "raid.json")
    flags = "--record", "raid.json", "--after", "roll 1", "--json"
    data = json.loads(run("solve", "piratjakten", *flags).stdout)
    assert data["chances"] == [pytest.approx(2 / 3)]
    assert [len(choice["moves"]) for choice in data["choices"]] == [4]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "solver's limit"),
        (("--board", "tinny"), "Did you mean 'tiny'?"),
        (("--board", "tiny", "--after", "pass"), "'pass' is not legal now"),
    ],
)
def test_the_command_names_what_is_wrong(run, flags, cause):
    done = run("solve", "piratjakten", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
