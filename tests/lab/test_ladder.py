"""Everyone against everyone: the scores, the ratings and the share of skill."""

import json
import signal
from itertools import combinations
from math import log10

import numpy as np
import pytest

from tidebox import OptionError, lab
from tidebox.lab.ratings import Scores
from tidebox.lab.ratio_statistics import Sums

GAME = "penguin-plunge"
QUICK = {"board": "tiny", "workers": 1}
OWN = """
import tidebox

class First(tidebox.Bot):
    def choose(self, view, legal):
        return legal[0]

class Twin(First):
    pass
"""


def scored(wins):
    """From each pair's result in each deal."""
    bots = max(other for _, other in wins) + 1
    sums = Sums(2 * len(wins))
    sums.add(*(column for won in wins.values() for column in (won, np.ones_like(won))))
    scores = Scores(list(wins), sums, 1)
    return scores, scores.ratings(bots)


def test_odds_of_three_to_one_are_191_points():
    scores, (better, worse) = scored({(0, 1): np.array([1, 1, 1, 0] * 2500)})
    assert better.value - worse.value == pytest.approx(400 * log10(3), abs=0.1)
    assert better.value == pytest.approx(-worse.value)
    assert scores.score((0, 1)) == pytest.approx((75, 74.14, 75.84), abs=0.01)
    assert scores.score((1, 0)).value == pytest.approx(25)


@pytest.mark.parametrize("shared_luck", [False, True])
def test_the_intervals_hold_the_true_ratings_nineteen_times_in_twenty(shared_luck):
    truth, rng, held = [300, 50, -100, -250], np.random.default_rng(1), []
    for _ in range(200):
        luck = rng.random(100)
        wins = {
            (a, b): 1 * ((luck if shared_luck else rng.random(100)) < 1 / (1 + 10 ** (gap / 400)))
            for a, b in combinations(range(4), 2)
            for gap in [truth[b] - truth[a]]
        }
        held += [r.low < true < r.high for r, true in zip(scored(wins)[1], truth, strict=True)]
    assert 0.92 < np.mean(held) < 0.98


@pytest.mark.parametrize("players", [2, 3])
def test_a_score_is_the_wins_of_both_seatings_on_the_same_deals(players):
    settings = {"games": 12, "seed": 4, "workers": 1}
    found = lab.ladder(GAME, [0, "normal"], rules={"players": players}, **settings)
    ours = lab.simulate(GAME, ["normal", 0, "normal"][:players], **settings).wins[::2]
    theirs = lab.simulate(GAME, [0, "normal", 0][:players], **settings).wins[1::2]
    share = 100 * sum(ours + theirs) / 24
    assert [*found.ratings] == ["normal", "0"]
    assert found.scores["normal", "0"].value == pytest.approx(share)
    assert found.skill.value == pytest.approx(2 * share - 100)
    assert 0 <= found.skill.low < found.skill.value < found.skill.high <= 100


def test_in_the_co_operative_game_skill_is_the_gap_between_the_teams_wins():
    found = lab.ladder("piratjakten", "0,normal", games=60, **QUICK)
    teams = [lab.simulate("piratjakten", [level] * 2, games=60, **QUICK) for level in (60, 0)]
    best, worst = (team.measures["team_wins"] for team in teams)
    assert found.team_wins == {"normal": best, "0": worst}
    assert found.skill.value == pytest.approx(best.value - worst.value)
    assert f"as a team, normal wins {best.value:.1f}%" in " ".join(str(found).split())


def test_a_users_bots_are_rated_from_the_command_line_and_twins_come_out_level(in_process):
    with open("ladder_bots.py", "w") as file:
        file.write(OWN)
    seats = "ladder_bots.py:First,random,ladder_bots.py:Twin,35"
    flags = "--games", "8", "--board", "tiny", "--workers", "1", "--most-steps", "400", "--json"
    status, out, _ = in_process("ladder", GAME, "--seats", seats, *flags)
    found = json.loads(out)
    ratings = {rating["bot"]: rating["value"] for rating in found["ratings"]}
    assert (status, found["format"], found["games"], found["played"]) == (0, 1, 8, 96)
    assert found["seats"] == ["First", "random", "Twin", "35"]
    assert ratings["35"] > ratings["First"] == pytest.approx(ratings["Twin"])
    assert found["skill"]["between"] == ["35", "Twin"]


def test_a_clean_sweep_has_finite_ratings_and_is_said_to_be_no_measure_of_the_gap():
    found = lab.ladder("lagoonies", "easy,strong", games=3, workers=1)
    assert found.skill.value == 100
    assert np.isfinite([*found.ratings.values()]).all()
    assert "across the gap between strong and easy" in " ".join(found.as_json()["summary"])


def test_unfinished_games_are_nobodys_loss():
    found = lab.ladder(GAME, "0,60", games=2, most_steps=3, **QUICK)
    assert (found.unfinished, found.ratings, found.scores, found.skill) == (4, {}, {}, None)
    assert "4 of 4 games reached the limit" in str(found)


def test_workers_and_ctrl_c_change_no_figure(request):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))

    def progress(done, total):
        if done > 1:
            signal.raise_signal(signal.SIGINT)

    cut = lab.ladder(GAME, "0,35,60", games=10**6, progress=progress, **QUICK)
    whole = lab.ladder(GAME, "0,35,60", games=cut.games, board="tiny", workers=2)
    assert cut.as_json() == whole.as_json() | {"interrupted": True}
    assert "Stopped early" in str(cut)


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        ("easy", "2 to 24 bots, not 1"),
        (range(25), "2 to 24 bots, not 25"),
        ("20,easy", "easy is on the ladder twice"),
        ("easy,101", "There is no level '101'"),
    ],
)
def test_a_wrong_list_of_bots_is_refused(seats, message):
    with pytest.raises(OptionError, match=message):
        lab.ladder(GAME, seats)


def test_it_says_that_a_head_start_stays_with_its_seat():
    found = lab.ladder(GAME, [0, "easy"], rules={"head_start": [1, 0]}, games=1, **QUICK)
    assert "The head start stays with its seat" in found.as_json()["summary"][-1]
