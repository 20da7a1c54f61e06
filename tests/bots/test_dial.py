"""The levels from 0 to 100. `benchmarks.dial` measures their strength in full."""

import re
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import pytest

import tidebox
from tests.playing import play_out, seating
from tidebox import lab
from tidebox.bots.dial import Blend, gentler, keener
from tidebox.bots.levels import read_level, searches
from tidebox.engine.bot import LEVELS
from tidebox.games import GAMES

# The opening steps that the released levels played, hashed.
RELEASED = {
    "lagoonies": (300, "22240c4c", "0a354178", "54493a2b"),
    "penguin-plunge": (60, "2191f1f7", "3ada6501", "fac776df"),
    "piratjakten": (60, "94053d3f", "da35a1eb", "3ad6e7b1"),
}


class Always(tidebox.Bot):
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view, legal):
        return self.answer

    def seconds_to_act(self, view):
        return self.answer


@pytest.mark.parametrize("name", GAMES)
def test_the_fixed_points_play_seed_for_seed_as_the_released_levels(name):
    game, (steps, *hashes) = tidebox.load(name, players=2), RELEASED[name]
    for level, released in zip((20, 60, 100), hashes, strict=True):
        record = play_out(game, "fixed", steps, seating([level, level]))
        told = " ".join(game.start().describe(action) for action, _ in record.steps)
        assert sha256(told.encode()).hexdigest()[:8] == released


@pytest.mark.parametrize(
    ("given", "level"),
    [(0, 0), (" 35 ", 35), (np.int64(99), 99), ("20", "easy"), (60, "normal"), ("100", "strong")],
)
def test_a_level_is_a_number_and_goes_by_its_name_if_it_has_one(given, level):
    assert read_level(given) == level


@pytest.mark.parametrize("wrong", [-1, 101, "102", 35.5, "3.5", True, None, "", 10**50, "x"])
def test_a_level_off_the_dial_is_refused_with_the_range(wrong):
    with pytest.raises(tidebox.OptionError, match=r"There is no level .* from 0 to 100\.$"):
        tidebox.bot(tidebox.load("penguin-plunge"), 0, wrong)


@pytest.mark.parametrize(
    ("name", "down"),
    [
        ("lagoonies", ["strong", 90, 80, 70, "normal", 50, 40, 30, "easy", 10, 0]),
        ("penguin-plunge", ["strong", 80, "normal", 40, "easy", 0]),
    ],
)
def test_gentler_and_keener_go_from_end_to_end_by_way_of_the_three_robots(name, down):
    game = tidebox.load(name)
    assert [gentler(game, level) for level in down] == [*down[1:], None]
    assert [keener(game, level) for level in down] == [None, *down[:-1]]
    assert (gentler(game, 21), keener(game, 59)) == ("easy", "normal")
    assert (gentler(game, "random"), keener(game, "random")) == (None, 0)


def test_a_blend_is_keen_for_its_share_of_the_choices_however_often_it_is_timed():
    timed, untimed = (Blend((Always(0), Always(1)), 0.25, None, Random(1)) for _ in range(2))
    moods = [(timed.seconds_to_act({}), timed.choose({}, ())) for _ in range(2000)]
    assert moods == [(untimed.choose({}, ()),) * 2 for _ in range(2000)]
    assert sum(mood for mood, _ in moods) == pytest.approx(500, abs=60)


def test_a_blend_keeps_its_mood_for_a_round_where_choices_hang_together():
    blend = Blend((Always(0), Always(1)), 0.5, lambda view: view["round"], Random(1))
    moods = {frozenset(blend.choose({"round": n}, ()) for _ in range(5)) for n in range(20)}
    assert moods == {frozenset([0]), frozenset([1])}


def test_the_page_puts_its_robots_where_the_engine_does():
    source = (Path(__file__).parents[2] / "web/src/screens/set-up/levels.ts").read_text("utf-8")
    places = re.findall(r"(easy|normal|strong): (\d+)", source)
    assert {read_level(place): name for name, place in places} == {n: n for n in LEVELS[1:]}


def test_every_level_that_may_search_is_known_to_be_slow():
    game = tidebox.load("piratjakten")
    assert [level for level in ("random", 0, 60, 61, 100) if searches(game, level)] == [61, 100]


@pytest.mark.parametrize(
    ("name", "levels"), [("lagoonies", (40, 50)), ("penguin-plunge", (0, 20, 60))]
)
def test_a_higher_level_wins_more_but_not_always(name, levels):
    for lower, higher in pairwise(levels):
        run = lab.simulate(name, [higher, lower], games=60, workers=1)
        assert run.unfinished == 0
        assert run.wins[0] > run.wins[1] > 0, higher


def test_a_team_of_a_higher_level_wins_more():
    runs = [lab.simulate("piratjakten", level, games=150, workers=1) for level in (0, 20, 60)]
    assert runs[0].wins < runs[1].wins < runs[2].wins


@pytest.mark.parametrize("name", ["lagoonies", "penguin-plunge"])
def test_the_lowest_level_still_plays_to_win(name):
    assert lab.simulate(name, "0,random", games=6, workers=1).wins == [6, 0]


def test_the_lowest_level_never_walks_past_its_own_penguin():
    game, chances = tidebox.load("penguin-plunge"), 0
    state = game.start()
    for action, seat in play_out(game, 1, seat_bot=seating([0, 0])).steps:
        if seat is not None and state.describe(action).startswith("move"):
            results = {move: state.clone() for move in state.legal_actions()}
            for move, result in results.items():
                result.apply(move)
            collecting = [m for m in results if results[m].carried[seat] > state.carried[seat]]
            chances += bool(collecting)
            assert action in collecting or not collecting
        state.apply(action, seat)
    assert chances >= 3
