"""A user's own bot in a seat."""

import json
import random
import threading

import numpy as np
import pytest

import tidebox
from tidebox import lab

GAME = "penguin-plunge"
QUICK = {"board": "tiny", "workers": 1}
BOT_FILE = """
from dataclasses import dataclass

import tidebox
from neighbour import pick

@dataclass
class Mine(tidebox.Bot):
    game: tidebox.Game
    seat: int
    whim: object

    def choose(self, view, legal):
        return pick(self.whim, legal)

class Broken(tidebox.Bot):
    def choose(self, view, legal):
        return view["ponsd"]
"""


class Last(tidebox.Bot):
    def choose(self, view, legal):
        return np.int64(legal[-1])


@pytest.fixture
def bot_file(tmp_path):
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots" / "mine.py").write_text(BOT_FILE)
    (tmp_path / "bots" / "neighbour.py").write_text("pick = lambda whim, legal: whim.choice(legal)")


@pytest.mark.parametrize("seat", [Last(), lambda game, seat, whim: Last(), f"{__name__}:Last"])
def test_a_bot_can_be_a_class_an_object_a_function_or_a_name(seat):
    settings = {"games": 5, "most_steps": 200, **QUICK}
    by_class = lab.simulate(GAME, [Last, "random"], **settings)
    assert by_class.as_json()["seats"] == ["Last", "random"]
    assert lab.simulate(GAME, [seat, "random"], **settings).measures == by_class.measures


def test_different_bots_of_one_name_are_told_apart(in_process, bot_file, tmp_path):
    one, other = Last(), Last()
    run = lab.simulate(GAME, [one, other, one], games=1, most_steps=1, workers=1)
    assert run.as_json()["seats"] == ["Last 1", "Last 2", "Last 1"]
    (tmp_path / "bots" / "yours.py").write_text(BOT_FILE)
    seats = "bots/mine.py:Mine,bots/yours.py:Mine"
    _, _, error = in_process("simulate", GAME, "--seats", seats, "--rule", "players=4")
    assert "4 players need 4 seats, not 2" in error


def test_a_bot_in_a_file_plays_alike_on_workers(in_process, bot_file):
    flags = ["--seats", "bots/mine.py:Mine,easy", "--board", "tiny", "--games", "20", "--json"]
    one, two = (in_process("simulate", GAME, *flags, "--workers", count) for count in "12")
    assert one == two
    assert json.loads(one[1]).items() >= {"seats": ["Mine", "easy"], "games": 20}.items()


@pytest.mark.parametrize(
    ("seat", "workers", "cause"),
    [
        ("bots/mine.py:Broken", "1", "Game 1: Broken in seat 0 failed: KeyError: 'ponsd'"),
        ("bots/mine.py:Broken", "1", "mine.py, line 18)"),
        ("bots/mine.py:Broken", "2", "line 18)"),
        ("bots/mine.py:Mien", "1", "has no 'Mien'. Did you mean 'Mine'?"),
        ("bots/mine.py:pick", "1", "<lambda> in seat 0 failed: TypeError"),
        ("bots/mine.py:__doc__", "1", "A seat takes a level or a tidebox.Bot, not None"),
        ("no_such_module:Bot", "1", "no_such_module cannot be loaded: ModuleNotFoundError"),
    ],
)
def test_a_faulty_bot_is_named_with_the_place(in_process, bot_file, seat, workers, cause):
    status, _, error = in_process("simulate", GAME, "--seats", f"{seat},easy", "--workers", workers)
    assert status == 2
    assert cause in error


@pytest.mark.parametrize("answer", [9999, None, "move a", 1.0, np.array([1, 2])])
def test_an_answer_that_is_no_legal_action_is_refused(answer):
    class Cheat(tidebox.Bot):
        def choose(self, view, legal):
            return answer

    with pytest.raises(tidebox.IllegalAction, match="Game 1: Cheat in seat 1 chose"):
        lab.simulate(GAME, ["easy", Cheat], **QUICK)


def test_a_bot_that_cannot_travel_is_told_to_stay_at_home():
    bot = Last()
    bot.lock = threading.Lock()
    with pytest.raises(tidebox.OptionError, match="Play with one worker"):
        lab.simulate(GAME, [bot, "easy"], workers=2)


def test_the_draws_of_a_bot_change_no_roll():
    class Fidget(Last):
        def __init__(self, game, seat, whim):
            self.whim = whim

        def choose(self, view, legal):
            self.whim.random(), random.random()
            return super().choose(view, legal)

    settings = {"games": 2, "records": [2], "most_steps": 200, **QUICK}
    calm, fidgety = (lab.simulate(GAME, [bot, "easy"], **settings) for bot in (Last, Fidget))
    assert calm.records[2].steps == fidgety.records[2].steps


def test_the_record_is_the_counted_game_even_if_a_bot_heeds_no_seed():
    class Wild(tidebox.Bot):
        def choose(self, view, legal):
            return random.SystemRandom().choice(legal)

    run = lab.simulate(GAME, [Wild, Wild], games=10, records=range(1, 11), **QUICK)
    assert sum(len(record.steps) for record in run.records.values()) == run.transitions
    assert sum(record.state.outcome.winners[0] for record in run.records.values()) == run.wins[1]
