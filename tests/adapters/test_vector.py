"""A batch behind Gymnasium's vector interface."""

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, NormalizeObservation, RecordEpisodeStatistics

import tidebox.adapters.gymnasium
from tests.adapters.setups import every_game
from tidebox.adapters import vector
from tidebox.engine.errors import IllegalAction, OptionError


@every_game
def test_it_has_the_spaces_and_the_keys_of_gymnasiums_own(name):
    ours = gymnasium.make_vec(f"tidebox/{name}-batch-v1", 2, max_steps=1)
    mode = {"autoreset_mode": ours.metadata["autoreset_mode"]}
    theirs = gymnasium.make_vec(f"tidebox/{name}-v1", 2, vector_kwargs=mode, max_steps=1)
    assert isinstance(theirs, SyncVectorEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    keys = []
    for envs in ours, theirs:
        _, info = envs.reset(seed=1)
        observations, rewards, _, truncated, info = envs.step(info["action_mask"].argmax(1))
        assert observations in envs.observation_space
        assert info["final_obs"][1] in envs.single_observation_space
        assert (rewards.tolist(), truncated.tolist()) == ([0, 0], [True, True])
        keys.append(set(info))
    assert keys[0] >= keys[1]


def test_gymnasiums_wrappers_count_its_episodes():
    envs = vector.env("penguin-plunge", 3, board="micro", bots="easy")
    wrapped, ended = DictInfoToList(RecordEpisodeStatistics(envs)), 0
    wrapped.reset(seed=2)
    wrapped.action_space.seed(2)
    for _ in range(60):
        actions = wrapped.action_space.sample(tuple(envs.action_masks()))
        _, rewards, terminated, _, infos = wrapped.step(actions)
        for game in np.flatnonzero(terminated):
            won = infos[game]["final_info"]["outcome"].winners == (0,)
            assert infos[game]["episode"]["r"] == rewards[game] == (1 if won else -1)
            ended += 1
    assert ended > 3


def test_with_next_step_autoreset_the_same_games_pause_at_their_ends():
    options = {"board": "micro", "shaped": True, "max_steps": 4, "render_mode": None}
    same = vector.env("penguin-plunge", **options)
    later = vector.env("penguin-plunge", autoreset_mode="NextStep", **options)
    NormalizeObservation(later).reset(seed=1)
    same.reset(seed=1)
    ends = set()
    for _ in range(60):
        actions = same.action_masks().argmax(1)
        seen, reward, won, cut, info = same.step(actions)
        shown, *rest, told = later.step(actions)
        assert rest == [reward, won, cut]
        if won or cut:
            ends.add(bool(won[0]))
            assert (shown[0] == info["final_obs"][0]).all()
            assert told["outcome"] == info["final_info"]["outcome"]
            assert not told["action_mask"].any()
            shown, *rest, told = later.step(actions)
            assert not np.any([*rest, told["illegal"]])
        assert (shown == seen).all()
        assert (told["action_mask"] == info["action_mask"]).all()
    assert ends == {False, True}
    with pytest.raises(OptionError, match="not 'Disabled'"):
        vector.env("penguin-plunge", autoreset_mode="Disabled")


def test_its_spec_goes_through_json():
    options = {
        "players": np.int64(3),
        "bots": tidebox.Bot,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }
    envs = gymnasium.make_vec("tidebox/lagoonies-batch-v1", 2, **options)
    again = gymnasium.make_vec(EnvSpec.from_json(envs.spec.to_json()))
    assert (again.num_envs, again.game.players, again.metadata) == (2, 3, envs.metadata)


def test_a_forbidden_action_only_spends_its_step():
    envs = vector.env("penguin-plunge", 2)
    before, info = envs.reset(seed=1)
    allowed, forbidden = info["action_mask"].argmax(1), info["action_mask"].argmin(1)
    with pytest.raises(IllegalAction, match="Game 1"):
        envs.step([allowed[0], 115])
    after, _, _, _, info = envs.step([allowed[0], forbidden[1]])
    assert info["illegal"].tolist() == [False, True]
    assert (after == before).all(1).tolist() == [False, True]


def test_with_no_bots_it_says_whose_turn_it_is():
    envs = vector.env("penguin-plunge", 1, bots=None)
    info, seats = envs.reset(seed=1)[1], set()
    for _ in range(10):
        info = envs.step(envs.action_masks().argmax(1))[-1]
        seats.add(info["seat"][0])
    assert seats == {0, 1}


def test_it_is_reset_first_and_as_a_whole():
    envs = tidebox.adapters.vector.env("lagoonies", 2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(OptionError, match="reset_mask"):
        envs.reset(options={"reset_mask": np.array([True, False])})
