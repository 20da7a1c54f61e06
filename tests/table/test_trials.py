"""Bots try a board for the workshop: what they find, and how sure they claim to be."""

from random import Random

import pytest

import tidebox
from tests.games.penguin_plunge.positions import SMALL_BOARD
from tests.table.pages import api
from tidebox.games import GAMES
from tidebox.table import trials
from tidebox.table.messages.trials import MOST_GAMES, TrialWish
from tidebox.table.trials import contest_of, played_on, seatings_of

GAME = "penguin-plunge"


@pytest.fixture
def trial(monkeypatch):
    def of(games, game=GAME, board=SMALL_BOARD, **wish):
        monkeypatch.setattr(trials, "BATCH_SECONDS", 600)
        monkeypatch.setattr(trials, "MOST_GAMES", games)
        return played_on(TrialWish(game=game, board=board, **wish))

    return of


def edges(contest):
    return {colour.name: colour.edge for colour in contest.colours if colour.edge}


@pytest.mark.parametrize("game", GAMES)
def test_a_trial_is_the_same_however_it_is_cut_into_batches(trial, game):
    board = tidebox.load(game).board_source
    whole = trial(4, game, board)
    assert trial(4, game, board, so_far=trial(1, game, board).games) == whole
    assert 2 < whole.length.short <= whole.length.median.value <= whole.length.long < 30
    assert (whole.contest is None, whole.team_wins is None) == (
        game == "piratjakten",
        game != "piratjakten",
    )


def test_a_colour_whose_igloo_is_far_away_is_found_out(trial):
    lane = [f"lane{n}" for n in range(20)]
    board = SMALL_BOARD.replace('door = "e"', f'door = "{lane[-1]}"')
    board = board.replace("paths = [", f"paths = [{['e', *lane]}, ")
    board += "".join(f"{name} = {{ x = 600, y = {600 + 90 * n} }}\n" for n, name in enumerate(lane))
    assert edges(trial(40, board=board).contest) == {"blue": "favoured", "pink": "held-back"}


def test_luck_and_starting_first_are_not_taken_for_a_favoured_colour():
    game, luck = tidebox.load(GAME, players=3), Random(1)
    alarms = 0
    for _ in range(40):
        games = [(60, 1 << luck.randrange(3)) for _ in range(320)]
        alarms += any(edges(contest_of(game, games[:n])) for n in (20, 40, 80, 160, 320))
    assert alarms <= 1
    starter_wins = contest_of(game, [(60, 1 << first) for _, first in seatings_of(game)] * 50)
    assert (edges(starter_wins), starter_wins.starter_wins.value) == ({}, 100)
    # A third of 450 games each, whose Wilson interval ends at 37.8%.
    assert (starter_wins.fair_share, starter_wins.doubt) == pytest.approx((33.3, 4.5), abs=0.05)


def test_games_that_do_not_end_are_counted_and_won_by_nobody(trial, monkeypatch):
    monkeypatch.setattr(trials, "MOST_STEPS", 8)
    found = trial(3)
    assert (found.cut_short, found.contest.fair_share, edges(found.contest)) == (3, 0, {})


def test_a_server_plays_on_from_what_it_is_sent_and_no_further_than_the_limit(server):
    def ask(**wish):
        wish = {"game": GAME, "board": SMALL_BOARD} | wish
        return api(server, "POST", "api/trials", json=wish).json()

    nearly = [[60, 63]] * (MOST_GAMES - 1)
    done = ask(so_far=nearly)["games"]
    assert (done[:-1], len(done), ask(so_far=done)["games"]) == (nearly, MOST_GAMES, done)
    for wrong in [
        {"so_far": [*done, [60, 1]]},
        {"so_far": [[-1, 1]]},
        {"players": 3},
        {"level": "strong"},
        {"game": "chess"},
    ]:
        assert ask(**wrong)["reason"] == "malformed"
    assert ask(game="lagoonies")["reason"] == "bad-board"
