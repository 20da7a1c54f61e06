import copy
import pickle

import numpy as np
import pettingzoo
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import api_test, render_test, seed_test

import tidebox
from tests.adapters.setups import every_game, every_setup
from tidebox.adapters.pettingzoo import env

# PettingZoo gives these about every environment that has a mask, bar its own, which it lists.
pytestmark = pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)


def lowest_action(game):
    return game.last()[0]["action_mask"].argmax()


def story(game, steps=25):
    """What the agents see while each takes its lowest action."""
    seen = []
    for agent in game.agent_iter(steps):
        observation, _, terminated, truncated, _ = game.last()
        seen.append((agent, observation["observation"].tobytes()))
        game.step(None if terminated or truncated else lowest_action(game))
    return seen


@every_setup
def test_it_passes_pettingzoos_own_tests(name, options):
    api_test(env(name, max_steps=60, **options), num_cycles=70)
    seed_test(lambda: env(name, **options), num_cycles=20)


@every_game
def test_a_seed_fixes_a_run_of_episodes_and_they_all_differ(name):
    game = env(name)
    stories = []
    for seed in (1, None, 2, 1, None):
        game.reset(seed=seed)
        stories.append(tuple(story(game)))
    assert stories[:2] == stories[3:]
    assert len(set(stories)) == 3


@every_game
def test_unseeded_environments_differ(name):
    one, other = env(name), env(name)
    one.reset()
    other.reset()
    assert story(one, 60) != story(other, 60)


@every_setup
def test_a_game_ends_with_true_masks_throughout_and_pays_its_winners(name, options):
    game = env(name, **options)
    bots = [tidebox.bot(game.game, seat, seed=3) for seat in range(game.game.players)]
    game.reset(seed=3)
    while not (state := game.game_state).is_over:
        assert set(game.rewards.values()) == {0}
        acting = game.possible_agents.index(game.agent_selection)
        for seat, agent in enumerate(game.possible_agents):
            observation = game.observe(agent)
            assert game.observation_space(agent).contains(observation)
            legal = state.legal_actions(seat) if seat == acting else ()
            assert list(np.flatnonzero(observation["action_mask"])) == sorted(legal)
        game.step(bots[acting].choose(state.view(acting), state.legal_actions(acting)))
    paid = {}
    for agent in game.agent_iter():
        observation, paid[agent], terminated, truncated, info = game.last()
        assert (terminated, truncated, info) == (True, False, {"outcome": state.outcome})
        assert not observation["action_mask"].any()
        game.step(None)
    for seat, agent in enumerate(game.possible_agents):
        assert paid[agent] == 1 if seat in state.outcome.winners else paid[agent] <= 0
    with pytest.raises(ResetNeeded, match="over"):
        game.step(0)


@every_game
def test_the_cap_truncates_on_its_very_step_and_is_no_loss(name):
    game = env(name, players=2, max_steps=2)
    game.reset(seed=1)
    game.step(lowest_action(game))
    assert not any(game.truncations.values())
    game.step(lowest_action(game))
    for _ in game.agent_iter():
        assert game.last()[1:] == (0, False, True, {})
        game.step(None)
    assert game.agents == []


@every_game
def test_an_illegal_action_is_refused_and_changes_neither_the_game_nor_the_dice(name):
    game, twin = env(name), env(name)
    game.reset(seed=5)
    twin.reset(seed=5)
    mask = game.last()[0]["action_mask"]
    for action in (mask.argmin(), len(mask), -1, None, 0.5, "pass"):
        with pytest.raises(tidebox.IllegalAction):
            game.step(action)
    assert story(game) == story(twin)


@every_game
def test_a_copy_plays_on_alike_and_apart(name):
    game = env(name)
    game.reset(seed=6)
    story(game, 5)
    deep, unpickled = copy.deepcopy(game), pickle.loads(pickle.dumps(game))
    assert story(deep) == story(unpickled) == story(game)


@every_game
def test_an_observation_is_the_callers_to_keep_or_change(name):
    game = env(name)
    game.reset(seed=7)
    before = copy.deepcopy(game.last()[0])
    for array in game.last()[0].values():
        array[:] = 0
    np.testing.assert_equal(game.last()[0], before)


@every_game
def test_it_renders_as_text(name, capsys):
    render_test(lambda render_mode: env(name, render_mode=render_mode))
    capsys.readouterr()
    quiet, loud = env(name, render_mode="ansi"), env(name, render_mode="human")
    quiet.reset(seed=1)
    loud.reset(seed=1)
    assert capsys.readouterr().out.strip() == quiet.render()
    assert quiet.game.options["colours"][0] in quiet.render()


@every_game
def test_pettingzoo_makes_it_by_its_versioned_name(name):
    game = pettingzoo.make("aec", f"tidebox/{name}-v1", players=3)
    assert (game.game.name, game.max_num_agents) == (name, 3)


def test_anybody_may_come_first_in_the_race():
    game = env("lagoonies", players=3)
    first = []
    for seed in range(60):
        game.reset(seed=seed)
        game.step(lowest_action(game))
        first.append(game.agent_selection)
    assert min(first.count(agent) for agent in game.possible_agents) >= 10


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"max_steps": 0}, "max_steps must be a whole number"),
        ({"max_steps": "many"}, "max_steps must be a whole number"),
        ({"render_mode": "video"}, "Choose from: ansi, human, rgb_array"),
        ({"player": 2}, "Did you mean 'players'"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    with pytest.raises(tidebox.OptionError, match=message):
        env("penguin-plunge", **arguments)


def test_it_asks_for_a_reset_first():
    with pytest.raises(ResetNeeded):
        env("penguin-plunge").step(0)
    with pytest.raises(ResetNeeded):
        env("penguin-plunge").last()
