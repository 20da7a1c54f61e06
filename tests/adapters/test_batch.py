"""A batch plays the engine's games, and shows them as the other adapters do."""

import copy
import pickle
from random import Random

import numpy as np
import pytest

import tidebox
from tests.adapters.setups import every_game, every_setup
from tests.playing import random_play
from tidebox.adapters.arrays import array_of
from tidebox.adapters.batch import Batch
from tidebox.adapters.loading import observer_for
from tidebox.engine.dice import shuffled
from tidebox.engine.errors import IllegalAction, OptionError, TideboxError
from tidebox.games import GAMES

ARRAYS = "observations", "masks", "seats", "rewards", "terminated", "truncated"


def some_actions(masks, number):
    """Legal ones, which do not depend on the other games."""
    return [Random(number).choice(np.flatnonzero(mask)) for mask in masks]


def run(batch, count, seed=None):
    steps = [batch.reset(seed)]
    for number in range(count):
        steps.append(batch.step(some_actions(steps[-1].masks, number)))
    return steps


def story(steps, game):
    return [[getattr(step, name)[game].tolist() for name in ARRAYS] for step in steps]


def positions(batch):
    return [batch.game_state(number).snapshot() for number in range(batch.size)]


@every_setup
def test_a_state_fills_the_numbers_that_its_view_gives(name, options):
    rules = {key: value for key, value in options.items() if key != "board"}
    observer = observer_for(name, options.get("board"), rules)
    for number, record in enumerate(random_play(observer.game, 1, 200)):
        state, seat = record.state, number % observer.game.players
        seen = tidebox.observe(observer.game, state.view(seat), seat)
        assert np.array_equal(array_of(observer.cells(state, seat)), seen)


@every_setup
def test_each_row_shows_the_view_and_the_choices_of_the_seat_to_act(name, options):
    batch = Batch(name, 2, 1, max_steps=20, **options)
    step = batch.reset()
    for number in range(30):
        for game, seat in enumerate(step.seats):
            state = batch.game_state(game)
            seen = tidebox.observe(batch.game, state.view(seat), seat)
            assert np.array_equal(step.observations[game], seen)
            assert set(np.flatnonzero(step.masks[game])) == set(state.legal_actions(seat)) != set()
        step = batch.step(some_actions(step.masks, number))
    types = [getattr(step, name).dtype for name in ARRAYS]
    assert types == [np.float32, np.int8, np.int64, np.float32, bool, bool]


def test_hidden_tiles_leave_no_mark_on_the_numbers():
    observer, changed = observer_for("lagoonies", None, {"kraken": "0,1"}), 0
    for record in random_play(observer.game, 2, 150):
        state, other = record.state, record.state.clone()
        cover = other.cover
        for tile in range(len(cover.kinds)):
            if cover.sea.is_afloat(tile) and tile not in cover.showing:
                cover.sea.remove(tile)
                cover.kinds[tile] = cover.stop.ghost
            elif tile in cover.showing and cover.drawn(tile)["kind"] is None:
                cover.kinds[tile] = cover.stop.ghost
                changed += 1
        first, second = (array_of(observer.cells(each, 0)) for each in (state, other))
        assert np.array_equal(first, second)
    assert changed > 100


@every_game
@pytest.mark.parametrize("bots", [None, "easy"])
def test_a_seed_gives_a_game_the_same_luck_at_any_size(name, bots):
    def played(size, seed):
        return run(Batch(name, size, seed, players=2, bots=bots, max_steps=8), 20)

    small, large = played(2, 7), played(3, 7)
    assert story(small, 1) == story(large, 1)
    assert story(large, 0) != story(large, 1) != story(played(2, 8), 1)


def test_a_games_length_does_not_change_the_luck_of_the_next():
    short, long = (
        run(Batch("penguin-plunge", 1, 3, max_steps=most), most)[-1].observations for most in (2, 9)
    )
    assert np.array_equal(short, long)


def test_reset_goes_on_to_new_games_unless_it_is_seeded():
    batch = Batch("penguin-plunge", 1, 4)
    first = story(run(batch, 5), 0)
    assert story(run(batch, 5), 0) != first == story(run(batch, 5, seed=4), 0)
    assert story(run(Batch("penguin-plunge", 1), 9), 0) != story(
        run(Batch("penguin-plunge", 1), 9), 0
    )


def test_a_finished_game_pays_every_seat_and_begins_again():
    batch = Batch("penguin-plunge", 4, 1, board="micro")
    phase, ended = batch.layout["phase"][0], 0
    for step in run(batch, 150):
        assert not step.truncated.any()
        assert not step.rewards[~step.terminated].any()
        assert not step.observations[:, phase][:, -1].any()
        games = np.flatnonzero(step.terminated)
        for game, outcome, finals in zip(
            games, step.outcomes, step.final_observations, strict=True
        ):
            assert step.rewards[game].tolist() == [2 * (s in outcome.winners) - 1 for s in (0, 1)]
            assert finals[:, phase][:, -1].all()
            ended += 1
    assert ended > 3


def test_the_cap_truncates_and_pays_nothing():
    steps = run(Batch("lagoonies", 2, 1, max_steps=3), 6)
    assert [step.truncated.all() for step in steps] == [0, 0, 0, 1, 0, 0, 1]
    assert not any(step.terminated.any() or step.rewards.any() for step in steps)
    assert steps[3].outcomes == [None, None]


def test_shaping_adds_up_to_nothing_over_a_game():
    plain, shaped = (
        run(Batch("penguin-plunge", 1, 2, board="micro", shaped=shaped, gamma=1), 200)
        for shaped in (False, True)
    )
    end = max(number for number, step in enumerate(plain) if step.terminated[0]) + 1
    extra = np.array([b.rewards[0] - a.rewards[0] for a, b in zip(plain, shaped, strict=True)])
    assert extra[:end].any()
    assert extra[:end].sum(0) == pytest.approx([0, 0], abs=1e-5)


def test_with_bots_the_learner_has_one_seat_and_random_play_loses():
    steps = run(Batch("penguin-plunge", 4, 1, seat=1, bots="normal"), 80)
    assert all((step.seats == 1).all() for step in steps)
    assert {outcome.winners for step in steps for outcome in step.outcomes} == {(0,)}


@pytest.mark.parametrize("name", [name for name in GAMES if not observer_for(name, None, {}).hides])
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_that_skips_the_view_chooses_as_it_would_from_it(name, level):
    game = tidebox.load(name, players=2)
    direct, viewing = (
        [tidebox.bots.levels.make_bot(game, seat, Random(seat), level) for seat in (0, 1)]
        for _ in range(2)
    )
    for record in random_play(game, 3, 300):
        state = record.state
        for seat in state.actors:
            legal, before = state.legal_actions(seat), state.snapshot()
            chosen = direct[seat]._choose_in(state, seat, legal)
            assert chosen == viewing[seat].choose(state.view(seat), legal)
            assert state.snapshot() == before


def test_the_quick_shuffle_is_pythons_own():
    ours, theirs = Random(1), Random(1)
    for count in range(60):
        assert shuffled(tuple(range(count)), ours) == theirs.sample(range(count), count)


@every_game
@pytest.mark.parametrize("action", ["masked", -1, 10**6])
def test_an_illegal_action_names_its_game_and_changes_nothing(name, action):
    batch, twin = Batch(name, 3, 5), Batch(name, 3, 5)
    masks, _ = batch.reset().masks, twin.reset()
    before, actions = positions(batch), masks.argmax(1)
    wrong = [*actions[:2], masks[2].argmin() if action == "masked" else action]
    with pytest.raises(IllegalAction, match=r"^Game 2: .* is not legal now: the choices are"):
        batch.step(wrong)
    assert positions(batch) == before
    assert story([batch.step(actions)], 2) == story([twin.step(actions)], 2)


@pytest.mark.parametrize("actions", [3, [0], [[0], [0]], [0.0, 0.0], [True, True], None, [0, [0]]])
def test_a_step_takes_one_whole_number_for_each_game(actions):
    batch = Batch("lagoonies", 2)
    batch.reset()
    with pytest.raises(IllegalAction, match="takes 2 whole numbers"):
        batch.step(actions)


@every_game
def test_a_copy_plays_on_like_the_original(name):
    batch = Batch(name, 2, 1, max_steps=4)
    first = run(batch, 6)[-1]
    stories = []
    for each in pickle.loads(pickle.dumps(batch)), copy.deepcopy(batch), batch:
        steps = [first]
        for number in range(4):
            steps.append(each.step(some_actions(steps[-1].masks, number)))
        stories.append(story(steps, 1))
    assert stories[0] == stories[1] == stories[2]


def test_a_copy_seats_its_bots_again():
    batch = Batch("piratjakten", 2, 1, players=2, bots="easy")
    step, twin = run(batch, 3)[-1], copy.deepcopy(batch)
    for number in range(3):
        step = twin.step(some_actions(step.masks, number))
        assert not step.seats.any()


def test_the_arrays_are_the_callers_own():
    batch = Batch("piratjakten", 2, 1)
    first = batch.reset()
    kept, actions = story([first], 0), first.masks.argmax(1)
    second = batch.step(actions.astype(np.int16))
    assert story([first], 0) == kept
    forbidden = second.masks.argmin(1)
    for name in ARRAYS:
        getattr(second, name)[:] = 1
    with pytest.raises(IllegalAction):
        batch.step(forbidden)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"size": 0}, "size"),
        ({"size": 10**9}, "size"),
        ({"seed": 1.5}, "seed"),
        ({"seat": 1}, "seat needs bots"),
        ({"seat": 2, "bots": "easy"}, "seat"),
        ({"bots": "eazy"}, "easy"),
        ({"gamma": 0}, "gamma"),
        ({"playres": 2}, "players"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(OptionError, match=cause):
        Batch("penguin-plunge", **{"size": 2, **arguments})


def test_a_batch_needs_a_reset_at_first_and_after_a_bot_has_failed():
    def failing(observation, mask):
        raise ValueError("no idea")

    batch = Batch("lagoonies", 1, 1, bots=tidebox.policy_bot(failing))
    with pytest.raises(TideboxError, match="reset"):
        batch.step([0])
    with pytest.raises(TideboxError, match="no idea"):
        run(batch, 5)
    with pytest.raises(TideboxError, match="reset"):
        batch.step([0])
