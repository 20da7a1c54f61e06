"""What a learner needs beyond the bare interfaces: rivals, rewards, pictures, records and specs."""

import asyncio
import copy
import json
import pickle
import tomllib
from pathlib import Path
from types import MappingProxyType

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from gymnasium.wrappers import RenderCollection

import tidebox
from tests.adapters.setups import every_game, every_setup
from tests.adapters.test_gymnasium import story
from tests.table.memory_store import MemoryStore
from tests.table.slow_work import at_once
from tidebox.adapters import pettingzoo
from tidebox.adapters.gymnasium import env
from tidebox.games import find_game
from tidebox.lab import ladder, simulate
from tidebox.table.lobby import Lobby

pytestmark = pytest.mark.filterwarnings("error")


class Lowest(tidebox.Bot):
    def choose(self, view, legal):
        assert len(legal) > 1
        return min(legal)


def lowest(observation, mask):
    return mask.argmax()


def episode(game, seed):
    """Each step, as `normal` plays the agent's seat."""
    bot = tidebox.bot(game.game, game.seat, seed=seed)
    game.reset(seed=seed)
    while game.action_masks().any():
        state = game.game_state
        yield game.step(bot.choose(state.view(game.seat), state.legal_actions(game.seat)))


@every_game
def test_observe_gives_what_the_environment_gives(name):
    game = env(name, players=3, seat=1, max_steps=12)
    for observation, *_ in episode(game, 1):
        ours = tidebox.observe(game.game, json.loads(json.dumps(game.game_state.view(1))), 1)
        np.testing.assert_array_equal(ours, observation, strict=True)
    with pytest.raises(tidebox.OptionError, match="from 0 to 2"):
        tidebox.observe(game.game, game.game_state.view(), 3)
    with pytest.raises(tidebox.OptionError, match=r"must come from state\.view"):
        tidebox.observe(game.game, game.game_state, 1)
    with pytest.raises(tidebox.OptionError, match=r"must come from tidebox\.load"):
        tidebox.observe(name, game.game_state.view(1), 1)


def test_a_policy_may_answer_with_a_batch_of_one_but_not_with_its_scores():
    game = tidebox.load("penguin-plunge")
    view = game.start().view(0)
    assert (
        tidebox.policy_bot(lambda _, mask: mask[None].argmax(1))(game, 0).choose(view, (4, 7)) == 4
    )
    with pytest.raises(tidebox.IllegalAction, match="one action's number, not array"):
        tidebox.policy_bot(lambda _, mask: mask / 2)(game, 0).choose(view, (4, 7))


@every_game
def test_a_users_bot_is_seated_in_every_way_that_the_lab_takes(name, tmp_path):
    (tmp_path / "mine.py").write_text(f"from {__name__} import Lowest")
    ways = [Lowest, Lowest(), lambda game, seat, rng: Lowest(), tidebox.policy_bot(lowest)]
    stories = []
    for bot in ("normal", f"{tmp_path}/mine.py:Lowest", f"{__name__}:Lowest", *ways):
        game = env(name, players=3, bots=[bot, "easy"])
        game.reset(seed=2)
        stories.append(story(game, 8))
    assert stories[0] not in stories[1:]
    assert len(set(stories[1:])) == 1


def test_a_league_draws_a_rival_for_each_episode_and_the_seed_fixes_which():
    drawn = []

    def league(game, seat, rng):
        drawn.append(rng.choice(["random", "easy", "normal"]))
        return tidebox.bot(game, seat, drawn[-1])

    game = env("penguin-plunge", seat=1, bots=league)
    for seed in [*range(8)] * 2:
        game.reset(seed=seed)
        story(game, 3)
    assert drawn[:8] == drawn[8:]
    assert len(set(drawn)) == 3


def test_a_rival_that_cheats_is_named_and_the_agent_never_plays_for_it():
    game = env("penguin-plunge", bots=tidebox.policy_bot(lambda _, mask: mask.argmin()))
    game.reset(seed=1)
    with pytest.raises(tidebox.IllegalAction, match="lambda in seat 1 chose"):
        story(game)
    with pytest.raises(ResetNeeded):
        game.step(0)


def test_a_policy_plays_in_the_lab_as_the_same_bot_would_and_only_the_game_that_it_learnt():
    policy = tidebox.policy_bot(lowest, tidebox.load("piratjakten", players=2))
    runs = [
        simulate("piratjakten", seats=[bot, "normal"], games=3, seed=1, workers=1).as_json()
        for bot in (pickle.loads(pickle.dumps(policy)), Lowest)
    ]
    assert json.dumps(runs[0]).replace("lowest", "Lowest") == json.dumps(runs[1])
    assert not policy.can_play(tidebox.load("piratjakten", players=2, board="small"))
    with pytest.raises(tidebox.TideboxError, match=r"learnt <piratjakten .* observations differ"):
        simulate("piratjakten", seats=[policy] * 3, games=1, workers=1)


def test_a_policy_is_rated_on_the_ladder():
    options = {"board": "micro", "games": 4, "seed": 1, "workers": 1}
    runs = [
        json.dumps(ladder("penguin-plunge", [bot, "normal"], **options).as_json())
        for bot in (tidebox.policy_bot(lowest), Lowest)
    ]
    assert runs[0].replace("lowest", "Lowest") == runs[1] != runs[0]


@every_game
@pytest.mark.parametrize("gamma", [0.9, 1])
def test_shaping_pays_for_progress_and_leaves_every_return_as_it_was(name, gamma):
    plain, shaped = (env(name, players=2, shaped=flag, gamma=gamma) for flag in (False, True))
    shaped.reset(seed=1)
    head_start = find_game(name).observer(shaped.game).potential(shaped.game_state, 0)
    rewards = np.array([[step[1] for step in episode(game, 1)] for game in (plain, shaped)])
    returns = rewards @ gamma ** np.arange(rewards.shape[1])
    assert returns[1] == pytest.approx(returns[0] - head_start)
    assert (rewards[0, :-1].any(), rewards[1, :-1].max() > 0.02) == (False, True)


@pytest.mark.parametrize(
    "wrong", [{"gamma": 0}, {"gamma": 1.5}, {"gamma": "high"}, {"shaped": 0.9}, {"bots": None}]
)
def test_a_wrong_argument_is_refused_at_once(wrong):
    with pytest.raises(tidebox.OptionError, match=str(*wrong.values())):
        env("penguin-plunge", **wrong)


@every_game
def test_gymnasium_collects_frames_that_follow_the_game(name):
    game = RenderCollection(gymnasium.make(f"tidebox/{name}-v1", render_mode="rgb_array"))
    _, info = game.reset(seed=1)
    first = game.unwrapped.render()
    for _ in range(2):
        info = game.step(info["action_mask"].argmax())[4]
    frames = np.stack(game.render())
    assert (frames.dtype, frames.shape[1] % 16, frames.shape[2:]) == (np.uint8, 0, (960, 3))
    below_the_caption = frames[:, 64:]
    assert (below_the_caption[0] != below_the_caption[2]).any(axis=2).sum() > 1000
    game.reset(seed=1)
    np.testing.assert_array_equal(game.unwrapped.render(), first)


@every_game
def test_an_episode_is_a_record_of_its_own(name, tmp_path):
    game = env(name, players=2, seat=1, max_steps=25)
    *_, last = episode(game, 1)
    game.record.save(tmp_path / "game.json")
    state = tidebox.read_record(tmp_path / "game.json").state
    assert (state.snapshot(), state.outcome) == (game.game_state.snapshot(), last[4].get("outcome"))
    opening = Lobby(MemoryStore(), at_once).open_record((tmp_path / "game.json").read_bytes(), "a")
    assert asyncio.run(opening).is_over == state.is_over
    seats = pettingzoo.env(name, players=3)
    seats.reset(seed=1)
    early = seats.record
    for _ in range(9):
        seats.step(seats.last()[0]["action_mask"].argmax())
    assert seats.record.state.snapshot() == seats.game_state.snapshot() != early.state.snapshot()
    assert len([step for step in seats.record.steps if step.seat is not None]) == 9


@every_setup
def test_pettingzoos_state_is_the_first_observation_and_then_the_secrets(name, options):
    seats = pettingzoo.env(name, **options)
    seats.reset(seed=1)
    seats.step(np.flatnonzero(seats.last()[0]["action_mask"])[-1])
    seen, state = seats.observe("player_0")["observation"], seats.state()
    assert state in seats.state_space
    np.testing.assert_array_equal(state[: len(seen)], seen)
    if name == "lagoonies":
        tiles = state[len(seen) :].reshape(-1, 9)
        afloat = seats.game.afloat
        assert list(tiles[:afloat, 2:].argmax(axis=1)) == seats.game_state.cover.kinds[:afloat]
        assert not tiles[afloat:].any()
    else:
        assert len(state) == len(seen)


@pytest.mark.parametrize("make", [env, lambda name, **o: gymnasium.make(f"tidebox/{name}-v1", **o)])
def test_a_spec_goes_into_json_with_any_options_and_comes_back_as_the_same_game(make):
    options = {
        "board": Path(find_game("lagoonies").other_boards()["reef"]),
        "players": np.int64(3),
        "seat": np.int8(1),
        "Kraken": {0, 2},
        "countdown": "true",
        "max_steps": np.int32(40),
        "bots": (Lowest, "easy"),
        "shaped": True,
        "gamma": np.float32(0.5),
    }
    game = make("lagoonies", **options)
    again = gymnasium.make(EnvSpec.from_json(game.spec.to_json()))
    for each in (game, again):
        each.reset(seed=3)
    assert story(again.unwrapped, 6) == story(game.unwrapped, 6)
    assert again.spec.kwargs == game.spec.kwargs


@pytest.mark.parametrize("key", ["board", "board_text"])
def test_a_board_that_is_no_file_goes_into_a_spec_too(key):
    text = tidebox.load("piratjakten", board="tiny").board_source
    board = {"board": MappingProxyType(tomllib.loads(text)), "board_text": text}[key]
    game = env("piratjakten", **{key: board})
    again = gymnasium.make(EnvSpec.from_json(game.spec.to_json())).unwrapped
    for each in (game, again):
        each.reset(seed=3)
    assert again.action_space.n < 100
    assert story(again) == story(game)


def test_a_bot_with_no_name_is_described_in_json_and_still_plays_in_copies():
    game = gymnasium.make("tidebox/penguin-plunge-v1", bots=tidebox.policy_bot(lowest))
    copies = [game, game.spec.make(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    for each in copies:
        each.reset(seed=1)
    assert len({story(each.unwrapped, 5) for each in copies}) == 1
    with pytest.raises(tidebox.OptionError, match="lowest made at run time"):
        gymnasium.make(EnvSpec.from_json(game.spec.to_json()))


def test_an_option_for_each_seat_may_be_an_array():
    options = {"head_start": np.array([2, 0]), "kraken": np.array([1])}
    spec = json.loads(env("lagoonies", players=2, **options).spec.to_json())["kwargs"]
    assert (spec["head_start"], spec["kraken"]) == ([2, 0], [1])
    with pytest.raises(tidebox.OptionError, match=r"players must be .* not a list"):
        env("lagoonies", players=np.array([2, 3]))
