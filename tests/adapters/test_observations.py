"""What an agent is shown: all of its seat's view, no more, and in a layout that stays put."""

import json
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import tidebox.adapters.gymnasium
import tidebox.adapters.openspiel
import tidebox.adapters.pettingzoo
from tests.adapters.setups import every_game, every_setup, spiel_name
from tests.playing import play, random_play
from tidebox.adapters.loading import observer_for

# The count of actions, the reward for a loss, and the layout. A change needs a new version.
RELEASED = {
    ("lagoonies", 1): (
        254,
        -1,
        "phase:8 roller:2 searching:2 countdown:2 fisher:2 kraken:2 pips:12 stop:12 target:6 "
        "starfish:56 ghosts:24 held:24 matches:14 open:14 moves_left:1 reach:143 seen:11 "
        "tiles:780",
    ),
    ("penguin-plunge", 1): (
        115,
        -1,
        "phase:9 turn:2 steps:6 pick:4 colour:8 standing:106 carried:8 goal:14 penguins:72",
    ),
    ("piratjakten", 1): (
        357,
        0,
        "phase:10 turn:1 steps:6 mover:6 pieces:354 tokens:207 silver:7 gold:7 gear:3 "
        "lifebuoys:2 hatches_open:1 locked:2",
    ),
}


def numbers(observer, state, seat):
    return np.asarray(observer.numbers(state.view(seat), seat))


def parts(observer, state, seat):
    cells = numbers(observer, state, seat)
    return {p.name: cells[p.start : p.start + p.size].reshape(p.shape) for p in observer.parts}


def ones(part):
    return np.argwhere(part == 1).tolist()


@every_game
def test_a_version_keeps_its_actions_its_layout_and_its_rewards(name):
    observer = observer_for(name, None, {})
    layout = " ".join(f"{part.name}:{part.size}" for part in observer.parts)
    assert (observer.actions, observer.loss, layout) == RELEASED[name, observer.version]


@every_setup
def test_numbers_stay_in_bounds_and_with_the_text_tell_views_apart(name, options):
    rules = {key: value for key, value in options.items() if key != "board"}
    observer = observer_for(name, options.get("board"), rules)
    views, texts, arrays = set(), set(), set()
    for record in random_play(observer.game, 1, 250):
        state = record.state
        assert all(action >= observer.actions for action, _ in state.chance_outcomes())
        for seat in state.actors[:1]:
            assert max(state.legal_actions(seat)) < observer.actions
            view, cells = state.view(seat), numbers(observer, state, 0)
            assert 0 == cells.min() < cells.max() == 1
            views.add(json.dumps(view))
            texts.add(observer.text(view))
            arrays.add(cells.tobytes())
    assert len(views) == len(texts) == len(arrays)


def test_penguin_plunge_is_seen_from_ones_own_seat():
    observer = observer_for("penguin-plunge", "micro", {})
    state = observer.game.start()
    play(state, "deal yellow 1 in east", "deal green 1 in east", "roll action", "action green")
    play(state, "tower green 1", "roll 2")
    seen = parts(observer, state, 1)
    spaces = [state.parse(f"move {colour} igloo") for colour in ("green", "yellow")]
    assert ones(seen["standing"]) == [[0, spaces[0]], [1, spaces[1]]]
    assert (ones(seen["turn"]), ones(seen["steps"])) == ([[0]], [[1]])
    assert ones(seen["goal"]) == [[0, 1], [1, 0]]
    assert ones(seen["penguins"]) == [[0, 0, 0], [1, 0, 1]]


def test_a_piratjakten_move_has_the_place_in_pieces_that_it_leads_to():
    observer = observer_for("piratjakten", "tiny", {})
    state = observer.game.start()
    play(state, "roll 2", "move 2 to s1", "token lantern")
    seen = parts(observer, state, 0)
    spaces = seen["pieces"].shape[1] - 1
    assert ones(seen["pieces"])[1] == list(divmod(state.parse("move 2 to s1"), spaces))
    assert (seen["gear"].tolist(), seen["silver"].sum()) == ([1, 1, 0], 1)


def test_a_lagoonies_slot_shows_the_match_that_its_action_takes():
    observer = observer_for("lagoonies", None, {"players": 3})
    caught = 0
    for record in random_play(observer.game, 2, 400):
        for seat in record.state.actors:
            reach = parts(observer, record.state, seat)["reach"]
            for slot in np.flatnonzero(reach[:, 2] * reach[:, 3]):
                after = record.state.clone()
                play(after, f"take {slot + 1}")
                assert after.view()["caught"][seat] == record.state.view()["caught"][seat] + 1
                caught += 1
    assert caught > 10


def swap_hidden_tiles(state):
    """Give every tile whose face does not show another kind."""
    before, cover = state.snapshot(), state.cover
    drawn = dict(zip(cover.showing, state.view()["tiles"], strict=True))
    for tile in range(len(cover.kinds)):
        if tile not in drawn or drawn[tile]["kind"] is None:
            cover.kinds[tile] = (cover.kinds[tile] + 1) % 6
    assert state.snapshot() != before


def through_openspiel(change):
    game = pyspiel.load_game(spiel_name("lagoonies"))
    state = game.new_initial_state()
    for _ in range(40):
        state.apply_action(state.legal_actions()[-1])
    state._state = change(state._state)
    observation = make_observation(game)
    observation.set_from(state, 1)
    shown = [state.observation_string(0), state.observation_tensor(0), observation.dict]
    return [*shown, observation.string_from(state, 1), state.legal_actions()]


def through_pettingzoo(change):
    env = tidebox.adapters.pettingzoo.env("lagoonies", render_mode="ansi")
    env.reset(seed=1)
    for _ in range(20):
        env.step(np.flatnonzero(env.last()[0]["action_mask"])[-1])
    env._episode.match.state = change(env._episode.state)
    return [env.last(), [env.observe(agent) for agent in env.agents], env.render()]


def through_gymnasium(change):
    env = tidebox.adapters.gymnasium.env("lagoonies", render_mode="ansi")
    env.reset(seed=1)
    for _ in range(10):
        env.step(np.flatnonzero(env.action_masks())[-1])
    env._episode.match.state = change(env._episode.state)
    return [env.step(env.action_masks().argmin()), env.render()]


@pytest.mark.parametrize("shown", [through_openspiel, through_pettingzoo, through_gymnasium])
def test_no_format_shows_the_kind_of_a_hidden_tile(shown):
    def swapped(state):
        assert state.view()["phase"] == "fish"
        swap_hidden_tiles(state)
        return pickle.loads(pickle.dumps(state))

    np.testing.assert_equal(shown(swapped), shown(lambda state: state))
