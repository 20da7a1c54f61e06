import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import mcts

import tidebox
import tidebox.adapters.openspiel
from benchmarks.agreement import greatest_gap
from tests.adapters.setups import every_game, every_setup, spiel_name

Type = pyspiel.GameType


def load(name, **parameters):
    return pyspiel.load_game(spiel_name(name), parameters)


def to_a_decision(state, whim):
    while state.is_chance_node():
        state.apply_action(*whim.choices(*zip(*state.chance_outcomes(), strict=True)))
    return state


@every_setup
def test_it_passes_openspiels_own_test_with_serialization(name, options):
    game = load(name, max_steps=30, **options)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", ["penguin-plunge", "piratjakten"])
def test_it_passes_that_test_in_games_played_to_their_end(name):
    pyspiel.random_sim_test(load(name, board="tiny"), num_sims=3, serialize=True, verbose=False)


@pytest.mark.parametrize(
    ("name", "information", "utility", "least"),
    [
        ("penguin-plunge", Type.Information.PERFECT_INFORMATION, Type.Utility.ZERO_SUM, -0.5),
        ("piratjakten", Type.Information.PERFECT_INFORMATION, Type.Utility.IDENTICAL, 0),
        ("lagoonies", Type.Information.IMPERFECT_INFORMATION, Type.Utility.GENERAL_SUM, -1),
    ],
)
def test_each_game_says_what_kind_it_is(name, information, utility, least):
    game = load(name, players=3)
    assert (game.get_type().information, game.get_type().utility) == (information, utility)
    assert (game.num_players(), game.min_utility(), game.max_utility()) == (3, least, 1)


@every_setup
def test_the_parameters_reach_the_rules_and_survive_being_written_down(name, options):
    game, ours = load(name, **options), tidebox.load(name, **options)
    for again in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        inner = again.new_initial_state().game_state.game
        assert (inner.options, inner.board_source) == (ours.options, ours.board_source)


def test_lists_and_awkward_paths_survive_too(tmp_path):
    board = tmp_path / "my board (2), a=100%.toml"
    board.write_text(tidebox.load("lagoonies").board_source + "# mine\n", encoding="utf-8")
    game = load("lagoonies", board=str(board), colours="red,green,blue", kraken="0,2")
    inner = pyspiel.load_game(str(game)).new_initial_state().game_state.game
    assert (inner.options["colours"], inner.options["kraken"]) == (["red", "green", "blue"], [0, 2])
    assert inner.board_source.endswith("# mine\n")


def test_a_pickled_game_opens_in_a_new_process_that_then_exits_cleanly():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).num_players())"
    saved = pickle.dumps(load("penguin-plunge", players=3))
    done = subprocess.run([sys.executable, "-c", code], input=saved, capture_output=True)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, b"3", b"")


@every_game
def test_bots_finish_a_game_and_its_winners_are_paid(name):
    whim, game = Random(1), load(name, players=3)
    state = game.new_initial_state()
    bots = [tidebox.bot(state.game_state.game, seat, seed=1) for seat in range(3)]
    while not to_a_decision(state, whim).is_terminal():
        assert state.returns() == [0, 0, 0]
        seat, inner = state.current_player(), state.game_state
        legal = tuple(state.legal_actions())
        assert list(legal) == (sorted(inner.legal_actions(seat)) or [inner.parse("pass")])
        assert state.legal_actions((seat + 1) % 3) == []
        state.apply_action(bots[seat].choose(inner.view(seat), legal) if legal[1:] else legal[0])
    winners = state.game_state.outcome.winners
    assert state.returns() == [1 if seat in winners else game.min_utility() for seat in range(3)]
    assert not state.is_truncated()


@every_game
def test_a_game_at_its_cap_says_that_it_is_unfinished(name):
    state = load(name, players=2, max_steps=2).new_initial_state()
    for _ in range(2):
        assert not to_a_decision(state, Random(1)).is_terminal()
        state.apply_action(state.legal_actions()[0])
    assert (state.is_terminal(), state.is_truncated(), state.returns()) == (True, True, [0, 0])
    assert str(state).endswith("unfinished")
    with pytest.raises(tidebox.IllegalAction, match="max_steps"):
        state.apply_action(0)


def test_chance_decides_who_is_next_in_the_race():
    state = to_a_decision(load("lagoonies", players=3).new_initial_state(), Random(1))
    state.apply_action(state.string_to_action("turn"))
    state.apply_action(state.legal_actions()[0])
    for racers in ([0, 1, 2], [0, 1]):
        odds = {state.action_to_string(action): p for action, p in state.chance_outcomes()}
        assert odds == {f"seat {seat} is next": 1 / len(racers) for seat in racers}
        with pytest.raises(tidebox.IllegalAction, match="who is next"):
            state.apply_action(state.legal_actions()[-1] + 1)
        state.apply_action(state.legal_actions()[-1])
        assert state.current_player() == racers[-1]
        state.apply_action(state.legal_actions()[0])
    assert state.current_player() == 0


@every_game
def test_an_illegal_action_changes_nothing_and_nor_does_playing_in_a_clone(name):
    state = to_a_decision(load(name).new_initial_state(), Random(1))
    before = str(state), state.history()
    with pytest.raises(tidebox.IllegalAction):
        state.apply_action(max(state.legal_actions()) + 1)
    assert str(state.child(state.legal_actions()[0])) != before[0]
    assert (str(state), state.history()) == before


@every_game
def test_openspiels_searches_play_it(name):
    game = load(name, players=2, max_steps=6)
    chance = np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 5, mcts.RandomRolloutEvaluator(1, chance), random_state=chance)
    native = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2, 5, 100, False, 1, False)
    state, whim = game.new_initial_state(), Random(1)
    while not to_a_decision(state, whim).is_terminal():
        assert native.mcts_search(state).best_child().action in state.legal_actions()
        state.apply_action(bot.step(state))


@every_game
def test_openspiels_learning_environment_runs_it(name):
    learning = rl_environment.Environment(spiel_name(name), players=2, max_steps=4)
    step = learning.reset()
    while not step.last():
        seat = step.observations["current_player"]
        assert len(step.observations["info_state"][seat]) == learning.game.observation_tensor_size()
        step = learning.step([step.observations["legal_actions"][seat][0]])


def test_a_turn_that_chance_ends_is_closed_by_a_pass():
    state = load("penguin-plunge", board="micro").new_initial_state()
    for text in ("deal yellow 1 in east", "deal green 1 in east", "roll action", "action release"):
        assert state.is_chance_node()
        state.apply_action(state.string_to_action(text))
    assert state.current_player() == 0
    assert [state.action_to_string(action) for action in state.legal_actions()] == ["pass"]
    with pytest.raises(tidebox.IllegalAction, match="to pass"):
        state.apply_action(0)
    state.apply_action(state.string_to_action("pass"))
    assert (state.is_chance_node(), state.game_state.view()["turn"]) == (True, 1)


@pytest.mark.parametrize(("name", "board"), [("penguin-plunge", "micro"), ("piratjakten", "tiny")])
def test_openspiels_value_iteration_agrees_with_the_solver_in_every_position(name, board):
    gap, positions, chance = greatest_gap(name, board)
    assert gap < 1e-6
    assert positions > 300
    assert 0.02 < chance < 0.98
