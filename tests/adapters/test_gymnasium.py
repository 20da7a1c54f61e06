import copy
import pickle
from hashlib import sha256
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import tidebox
from tests.adapters.setups import every_game, every_setup
from tidebox.adapters.gymnasium import env

pytestmark = pytest.mark.filterwarnings("error")


def story(game, steps=15):
    """What the agent sees while it takes its lowest action."""
    seen = []
    while len(seen) < steps and game.action_masks().any():
        seen.append(game.step(game.action_masks().argmax())[0].tobytes())
    return tuple(seen)


def play_as_a_bot(game, level, seed):
    """The last step of an episode."""
    bot = tidebox.bot(game.game, game.seat, level, seed=seed)
    _, info = game.reset(seed=seed)
    while True:
        state = game.game_state
        legal = state.legal_actions(game.seat)
        assert list(np.flatnonzero(info["action_mask"])) == sorted(legal) != []
        observation, reward, terminated, truncated, info = game.step(
            bot.choose(state.view(game.seat), legal)
        )
        if terminated or truncated:
            assert observation in game.observation_space
            return reward, terminated, truncated, info
        assert (reward, info["illegal"]) == (0, False)


@every_setup
def test_it_passes_gymnasiums_own_check(name, options):
    check_env(env(name, **options))


@every_game
def test_a_seed_fixes_a_run_of_episodes_and_they_all_differ(name):
    game = env(name, players=2, bots="easy")
    stories = []
    for seed in (1, None, 2, 1, None):
        game.reset(seed=seed)
        stories.append(story(game))
    assert stories[:2] == stories[3:]
    assert len(set(stories)) == 3


@every_game
def test_an_episode_ends_and_pays_the_agents_own_seat(name):
    game = env(name, players=3, seat=1, bots=["easy", "normal"])
    for seed in range(3):
        reward, terminated, truncated, info = play_as_a_bot(game, "normal", seed)
        assert (terminated, truncated) == (True, False)
        assert reward == 1 if 1 in info["outcome"].winners else reward <= 0
        assert not info["action_mask"].any()
    with pytest.raises(ResetNeeded, match="over"):
        game.step(0)


def test_the_bots_play_at_the_level_asked_for():
    def rewards(mine, theirs):
        game = env("penguin-plunge", seat=1, bots=theirs)
        return {play_as_a_bot(game, mine, seed)[0] for seed in range(3)}

    assert (rewards("normal", "random"), rewards("random", "normal")) == ({1}, {-1})


@every_game
def test_the_cap_truncates_and_is_no_loss(name):
    reward, terminated, truncated, info = play_as_a_bot(env(name, max_steps=2), "easy", 1)
    assert (reward, terminated, truncated, "outcome" in info) == (0, False, True, False)


@every_game
def test_a_masked_action_spends_a_step_and_changes_nothing(name):
    game, twin = env(name), env(name)
    before, info = game.reset(seed=5)
    twin.reset(seed=5)
    forbidden = info["action_mask"].argmin()
    np.testing.assert_equal(game.step(forbidden), (before, 0, False, False, info | {"illegal": 1}))
    for action in (-1, game.action_space.n, None, 0.5):
        with pytest.raises(tidebox.IllegalAction):
            game.step(action)
    assert story(game) == story(twin)
    stubborn = env(name, max_steps=3)
    stubborn.reset(seed=5)
    assert [stubborn.step(forbidden)[3] for _ in range(3)] == [False, False, True]


def test_a_game_that_is_lost_before_the_agents_turn_is_dealt_again():
    game = env("piratjakten", board="tiny", players=6, seat=5, bots="random")
    for seed in range(20):
        assert game.reset(seed=seed)[1]["action_mask"].any()


@every_game
def test_a_copy_plays_on_and_leaves_its_source_alone(name):
    game, twin = (env(name, players=4, bots=["random", 0, 35]) for _ in range(2))
    for each in (game, twin):
        each.reset(seed=6)
        story(each, 3)
    deep, unpickled = copy.deepcopy(game), pickle.loads(pickle.dumps(game))
    assert story(deep, 8) == story(unpickled, 8)
    assert story(game, 8) == story(twin, 8)


@every_game
def test_gymnasium_makes_a_vector_of_them_that_play_different_games(name):
    games = gymnasium.make_vec(f"tidebox/{name}-v1", num_envs=3, players=2, max_steps=8)
    _, info = games.reset(seed=0)
    seen = [games.step(info["action_mask"].argmax(axis=1))]
    for _ in range(10):
        seen.append(games.step(seen[-1][4]["action_mask"].argmax(axis=1)))
    assert len({b"".join(step[0][n].tobytes() for step in seen) for n in range(3)}) == 3
    assert any(step[3].all() for step in seen)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seat": 2}, "seat must be a whole number from 0 to 1"),
        ({"bots": "eazy"}, "Did you mean 'easy'"),
        ({"bots": ["easy", "easy"]}, "each other seat: 1, not 2"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    with pytest.raises(tidebox.OptionError, match=message):
        env("penguin-plunge", **arguments)


@pytest.mark.parametrize(
    ("name", "options", "released"),
    [
        ("penguin-plunge", {"seat": 1}, "11b6f771f348672b"),
        ("piratjakten", {}, "b518d29cfcfde6b2"),
        ("lagoonies", {"kraken": "0,1", "countdown": True}, "27dcc0e5662adbd2"),
    ],
)
def test_a_seed_gives_the_episodes_that_version_1_was_released_with(name, options, released):
    game = env(name, players=3, bots=["easy", "normal"], **options)
    whim, seen = Random(1), sha256()
    observation, info = game.reset(seed=3)
    for _ in range(300):
        seen.update(observation.tobytes() + info["action_mask"].tobytes())
        action = whim.choice(np.flatnonzero(info["action_mask"]))
        observation, reward, terminated, _, info = game.step(action)
        seen.update(repr(reward).encode())
        if terminated:
            seen.update(observation.tobytes())
            observation, info = game.reset()
    assert seen.hexdigest()[:16] == released
