"""OpenSpiel's searches under hidden information, and the bounds that it is told."""

import pickle
from collections import Counter
from itertools import combinations
from math import dist
from random import Random

import numpy as np
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import tidebox
from tests.adapters.setups import every_game, every_setup
from tests.adapters.test_openspiel import load, to_a_decision
from tidebox.engine.board_writing import with_values
from tidebox.games import find_game


def played(seed, decisions, **options):
    state, whim = load("lagoonies", **options).new_initial_state(), Random(seed)
    game = state.game_state.game
    bots = [tidebox.bot(game, seat, seed=seed) for seat in range(game.players)]
    for _ in range(decisions):
        seat = to_a_decision(state, whim).current_player()
        state.apply_action(bots[seat].choose(state.game_state.view(), tuple(state.legal_actions())))
    return to_a_decision(state, whim)


def places(position):
    return list(zip(position.cover.sea.xs, position.cover.sea.ys, strict=True))


def retraced(state, kinds=None):
    """The position after each action, if the scatter had laid out tiles of these kinds."""
    position = state.game_state.game.start()
    for move in state.full_history():
        if move.action < len(position.game.notation.names):
            position.apply(move.action, None if move.player < 0 else move.player)
            if kinds and position.describe(move.action).startswith("scatter"):
                position.cover.kinds = list(kinds)
            yield position


@pytest.mark.parametrize(
    ("decisions", "options"),
    [(2, {}), (25, {"players": 3, "kraken": "all"}), (45, {"head_start": "5,0"})],
)
def test_a_resampled_sea_agrees_with_all_that_has_been_seen(decisions, options):
    state, sampler = played(1, decisions, **options), Random(2).random
    truth, seat = state.game_state, state.current_player()
    views, last_seen = [], {}
    for position in retraced(state):
        views.append(position.view())
        turns = position.round - (position.phase in ("roll", "turn", "jostle"))
        last_seen |= {tile: (turns, places(position)[tile]) for tile in position.cover.showing}
    for _ in range(3):
        other = state.resample_from_infostate(seat, sampler)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.legal_actions() == state.legal_actions()
        world = pickle.loads(pickle.dumps(other.game_state))
        assert world.view() == truth.view()
        assert Counter(world.cover.kinds) == Counter(truth.cover.kinds)
        assert [position.view() for position in retraced(state, world.cover.kinds)] == views
        afloat = {t: at for t, at in enumerate(places(world)) if world.cover.sea.is_afloat(t)}
        assert min(dist(*pair) for pair in combinations(afloat.values(), 2)) >= 2100
        for tile, (then, at) in last_seen.items():
            if tile in afloat and afloat[tile] != places(truth)[tile]:
                assert dist(afloat[tile], at) <= world.board.jostle * (turns - then)
        assert places(world) != places(truth)
        assert world.salt != truth.salt
    assert state.game_state.snapshot() == truth.snapshot()


def test_a_face_that_never_showed_may_be_any_of_those_left_and_its_tile_lies_elsewhere():
    state, sampler = played(3, 0), Random(1).random
    truth = state.game_state
    worlds = [state.resample_from_infostate(0, sampler).game_state for _ in range(40)]
    hidden = [tile for tile in range(60) if tile not in truth.cover.showing]
    edge = next(t for t in truth.cover.showing if truth.cover.drawn(t)["kind"] is None)
    for tile in (edge, hidden[0]):
        assert len({world.cover.kinds[tile] for world in worlds}) == 6
    stayed = [places(world)[tile] == places(truth)[tile] for world in worlds for tile in hidden]
    assert np.mean(stayed) < 0.1


def test_an_information_state_recalls_what_showed_and_no_secret_draw():
    one, other = played(1, 1), played(2, 1)
    recalled = one.information_state_string(0)
    assert recalled != other.information_state_string(0)
    assert "0: turn\n?" in recalled
    assert not {"shuffle", "scatter", "jostle"} & set(recalled.split())
    world = one.resample_from_infostate(0, Random(1).random)
    action = one.legal_actions()[0]
    assert len({each.child(action).information_state_string(1) for each in (one, world)}) == 1


@pytest.mark.parametrize("by_observation", [False, True])
def test_ismcts_plays_lagoonies(by_observation):
    game, chance = load("lagoonies", max_steps=10), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, chance)
    bot = ismcts.ISMCTSBot(
        game, evaluator, 2, 5, random_state=chance, use_observation_string=by_observation
    )
    state, whim = game.new_initial_state(), Random(1)
    while not to_a_decision(state, whim).is_terminal():
        action = bot.step(state)
        assert action in state.legal_actions()
        state.apply_action(action)


@every_setup
@pytest.mark.parametrize("max_steps", [1, 40])
def test_the_stated_bounds_hold(name, options, max_steps):
    play_within_bounds(load(name, max_steps=max_steps, **options), max_steps)


@every_game
def test_they_hold_with_a_blank_on_the_die_since_its_roller_must_pass(name, tmp_path):
    key = "die" if name == "lagoonies" else "dice.movement"
    board = with_values(find_game(name).board_source(), {key: ["blank", "blank", 1, 2]})
    (tmp_path / "blanks.toml").write_text(board, "utf-8")
    state = play_within_bounds(load(name, board=str(tmp_path / "blanks.toml"), max_steps=80), 80)
    moves = state.full_history()
    blanks = [n for n, m in enumerate(moves) if state.action_to_string(m.action) == "roll blank"]
    assert {moves[n + 1].player for n in blanks} == set(range(state.num_players()))
    other = state.resample_from_infostate(0, Random(1).random)
    assert other.game_state.view() == state.game_state.view()


def play_within_bounds(game, max_steps):
    state, whim = game.new_initial_state(), Random(1)
    while not state.is_terminal():
        most = game.max_chance_outcomes() if state.is_chance_node() else game.num_distinct_actions()
        assert max(state.legal_actions()) < most
        state.apply_action(whim.choice(state.legal_actions()))
    by_chance = "".join("x" if move.player < 0 else " " for move in state.full_history())
    deal, *runs = by_chance.split(" ")
    assert len(runs) <= game.max_game_length() == max_steps
    assert max(map(len, runs)) <= 3
    assert by_chance.count("x") <= game.max_chance_nodes_in_history()
    assert len(deal) + 3 * max_steps + max_steps <= game.max_history_length()
    return state
