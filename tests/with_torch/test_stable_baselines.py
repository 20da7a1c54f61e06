"""Stable-Baselines3, used as its own documentation shows."""

import imageio.v2 as imageio
import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv, VecVideoRecorder

import tidebox
from tests.adapters.setups import every_game
from tidebox.adapters.gymnasium import env
from tidebox.lab import simulate

torch.set_num_threads(1)
PENGUINS = "tidebox/penguin-plunge-v1"


@every_game
def test_ppo_takes_an_id(name):
    check_env(env(name))
    model = PPO("MlpPolicy", f"tidebox/{name}-v1", n_steps=64, n_epochs=1, seed=1).learn(64)
    assert model.num_timesteps == 64
    assert model.get_env().render().shape[1:] == (960, 3)


def test_ppo_learns_on_eight_copies():
    model = PPO("MlpPolicy", make_vec_env(PENGUINS, 8), n_steps=16, n_epochs=1, seed=1)
    before = model.policy.parameters_to_vector()
    assert model.learn(128).num_timesteps == 128
    assert (model.policy.parameters_to_vector() != before).any()


def test_copies_in_other_processes_play_the_same_games_against_a_users_bot():
    options = {"bots": tidebox.policy_bot(lambda _, mask: mask.argmax()), "shaped": True}
    seen = []
    for kind in None, SubprocVecEnv:
        name = f"tidebox.adapters.gymnasium:{PENGUINS}"
        games = make_vec_env(name, 2, seed=1, env_kwargs=options, vec_env_cls=kind)
        games.reset()
        for _ in range(20):
            observations, *_ = games.step(np.argmax(games.env_method("action_masks"), axis=1))
        seen.append(observations)
        games.close()
    np.testing.assert_array_equal(*seen)


def test_a_video_shows_the_game(tmp_path):
    games = make_vec_env(PENGUINS, 1, seed=1)
    games = VecVideoRecorder(games, str(tmp_path), lambda step: step == 0, video_length=4)
    games.reset()
    first = games.render()
    for _ in range(5):
        games.step(np.argmax(games.env_method("action_masks"), axis=1))
    games.close()
    frames = np.array(imageio.mimread(*tmp_path.glob("*.mp4")), float)
    assert np.abs(frames[0] - first).mean() < 3
    assert (np.abs(frames[0] - frames[-1]).max(axis=2) > 100).sum() > 1000


def test_a_masked_learner_climbs_the_shaped_reward_and_then_plays_as_a_bot():
    options = {"board": "micro", "bots": "easy", "shaped": True}
    games = make_vec_env(PENGUINS, 8, env_kwargs=options)
    model = MaskablePPO("MlpPolicy", games, n_steps=128, batch_size=256, learning_rate=2e-3, seed=1)

    def policy(observation, mask):
        return model.predict(observation, action_masks=mask)[0]

    def wins():
        seats = [tidebox.policy_bot(policy), "random"]
        run = simulate("penguin-plunge", seats, board="micro", games=200, seed=1, workers=1)
        return run.wins[0] / 200

    assert wins() == pytest.approx(0.5, abs=0.12)
    model.learn(20_000)
    assert wins() > 0.7
