"""What every level promises, in every game."""

import json
from itertools import islice

import pytest

import tidebox
from tests.games.penguin_plunge.positions import position
from tests.games.setups import setups
from tests.playing import play, play_out, random_play, seating
from tidebox.bots.levels import SearchingBot, make_bot
from tidebox.bots.search import Search
from tidebox.engine.bot import LEVELS
from tidebox.games import GAMES, find_game

SETUPS = [
    pytest.param(game, id=f"{name}/{label}") for name in GAMES for label, game in setups(name)
]
SEARCHED = [name for name in GAMES if find_game(name).evaluator]


def in_a_hurry(game, seat, whim):
    """`strong`, with a small budget where it has one."""
    make_evaluator = find_game(game.name).evaluator
    if make_evaluator is None:
        return make_bot(game, seat, whim, "strong")
    evaluator = make_evaluator(game)
    evaluator.work = 300
    return SearchingBot(evaluator, seat, whim)


@pytest.mark.parametrize("game", SETUPS)
def test_easy_and_strong_finish_on_every_board_and_under_every_house_rule(game):
    for seat_bot in (seating(["easy"] * game.players), in_a_hurry):
        assert play_out(game, 2, seat_bot=seat_bot).state.is_over


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_a_seed_and_a_view_sent_as_json_fix_a_choice(name, level):
    game = tidebox.load(name, players=2)
    for record in islice(random_play(game, 1, 120), 0, None, 7):
        state = record.state
        for seat in state.actors:
            view, legal = state.view(seat), state.legal_actions(seat)
            chosen = tidebox.bot(game, seat, level, seed=5).choose(view, legal)
            copied = json.loads(json.dumps(view))
            assert chosen in legal
            assert tidebox.bot(game, seat, level, seed=5).choose(copied, legal) == chosen


@pytest.mark.parametrize("name", SEARCHED)
def test_a_search_keeps_to_its_budget_and_lets_other_threads_run(name):
    game = tidebox.load(name, players=2)
    evaluator, spent, breaths = find_game(name).evaluator(game), [], []
    evaluator.work = 2000
    for record in random_play(game, 2, 150):
        state = record.state
        if len(state.legal_actions()) > 1:
            search = Search(evaluator, state.actors[0], lambda: breaths.append(1))
            search.best(state, state.legal_actions())
            spent.append(search.work)
    assert 1000 < max(spent) < 3000
    assert len(breaths) == sum(work // 1000 for work in spent)


def test_strong_gives_away_nearly_nothing_where_perfect_play_is_known():
    game = tidebox.load("piratjakten", board="tiny")
    solution, given_away, games = tidebox.solve(game), 0.0, 20
    for seed in range(games):
        state = game.start()
        for action, seat in play_out(game, seed, seat_bot=seating(["strong"])).steps:
            if seat is not None:
                chances = {move.action: move.chance for move in solution.moves(state)}
                given_away += max(chances.values()) - chances[action]
            state.apply(action, seat)
    assert given_away / games < 0.01


@pytest.mark.parametrize("seed", range(5))
def test_easy_is_never_spiteful(seed):
    state = position("a5", "c2")
    play(state, "roll action", "action green")
    child = tidebox.bot(state.game, 0, "easy", seed=seed)
    assert state.describe(child.choose(state.view(0), state.legal_actions())) != "tower green 1"


def test_a_wrong_level_or_seat_is_named():
    game = tidebox.load("penguin-plunge")
    with pytest.raises(tidebox.OptionError, match="Did you mean 'strong'"):
        tidebox.bot(game, 0, "strog")
    with pytest.raises(tidebox.OptionError, match="seat must be a whole number from 0 to 1"):
        tidebox.bot(game, 2)
