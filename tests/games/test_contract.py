"""What every game in the registry promises, however it is set up."""

import copy
import json
import pickle
from functools import cache
from random import Random

import numpy as np
import pytest
from pydantic import TypeAdapter

import tidebox
from tests.games.setups import setups
from tests.playing import play_out, random_play, random_step
from tidebox import IllegalAction, Record
from tidebox.bots.selfplay import record_of
from tidebox.engine.record import parse_record
from tidebox.games import GAMES, find_game, open_game
from tools.page_types import types_of

RANDOM_STEPS = 200
# Setups that come to the same thing are played once.
SETUPS = {
    (game.board_source, repr(game)): pytest.param(game, id=f"{name}/{label}")
    for name in GAMES
    for label, game in reversed(list(setups(name)))
}
every_setup = pytest.mark.parametrize("game", SETUPS.values())
every_game = pytest.mark.parametrize("name", GAMES)


@cache
def bots_game(game):
    return play_out(game, seed=1)


def positions(game):
    """Each position of some random play and of a whole game, with the step that was taken next."""
    *_, wild = random_play(game, 1, RANDOM_STEPS)
    for record in (wild, bots_game(game)):
        state = game.start()
        for step in record.steps:
            yield state, step
            state.apply(*step)


def seen(state):
    """All that can be learnt about a state."""
    return (
        state.snapshot(),
        state.actors,
        state.outcome,
        state.chance_outcomes(),
        [state.legal_actions(seat) for seat in state.actors],
        json.dumps(state.view()),
    )


@cache
def shape(name, part):
    return TypeAdapter(types_of(name)[part])


def assert_is_json_of_its_shape(game, part, value):
    text = json.dumps(value, allow_nan=False)
    assert json.loads(text) == value
    shape(game.name, part).validate_json(text, strict=True, extra="forbid")


@every_setup
def test_a_game_always_waits_for_chance_or_for_seats_that_have_a_move(game):
    for state, _ in positions(game):
        assert not state.is_over
        assert state.is_chance != bool(state.actors)
        assert state.is_chance == bool(state.chance_outcomes())
        for seat in range(game.players):
            legal = state.legal_actions(seat)
            assert bool(legal) == (seat in state.actors)
            assert len(set(legal)) == len(legal)


@every_setup
def test_the_odds_of_each_random_step_sum_to_one(game):
    for outcomes in {state.chance_outcomes() for state, _ in positions(game) if state.is_chance}:
        assert len(dict(outcomes)) == len(outcomes)
        assert all(chance > 0 for _, chance in outcomes)
        assert sum(chance for _, chance in outcomes) == pytest.approx(1, abs=1e-9)


@every_setup
def test_bots_finish_a_game_and_then_nothing_can_be_played(game):
    record = bots_game(game)
    state = record.state
    assert state.is_over
    assert set(state.outcome.winners) <= set(range(game.players))
    assert state.outcome.reason
    assert (state.actors, state.chance_outcomes(), state.legal_actions(0)) == ((), (), ())
    assert_is_json_of_its_shape(game, "view", state.view())
    with pytest.raises(IllegalAction, match="the game is over"):
        state.apply(*record.steps[-1])
    assert seen(state.clone()) == seen(pickle.loads(pickle.dumps(state))) == seen(state)
    assert seen(parse_record(record.as_text(), open_game).state) == seen(state)


@every_setup
def test_playing_on_in_a_clone_leaves_its_source_alone(game):
    whim = Random(2)
    for state, _ in positions(game):
        before = seen(state)
        clone = state.clone()
        assert seen(clone) == before
        for _ in range(3):
            if not clone.is_over:
                clone.apply(*random_step(clone, whim))
        assert seen(state) == before


@every_setup
def test_a_game_that_is_pickled_or_cloned_after_every_action_equals_an_unbroken_one(game):
    broken = unbroken = None
    for state, step in positions(game):
        if state is not unbroken:
            broken, unbroken = game.start(), state
        assert seen(broken) == seen(state)
        broken = pickle.loads(pickle.dumps(broken)).clone()
        assert seen(broken) == seen(state)
        broken.apply(*step)


@every_game
def test_a_record_that_is_saved_and_read_after_every_action_equals_an_unbroken_one(name):
    for record in random_play(tidebox.load(name), 3, RANDOM_STEPS):
        text = record.as_text()
        again = parse_record(text, open_game)
        assert again.steps == record.steps
        assert seen(again.state) == seen(record.state)
        assert again.as_text() == text


@every_setup
def test_an_illegal_action_changes_nothing(game):
    whim = Random(4)
    count = len(game.notation.names)
    for state, (action, seat) in positions(game):
        before = seen(state)
        allowed = dict(state.chance_outcomes()) if seat is None else state.legal_actions(seat)
        guesses = [-1, count, 2**70, action - 1, action + 1, whim.randrange(count)]
        wrong = [(guess, seat) for guess in guesses if guess not in allowed]
        wrong += [(action, s) for s in range(-1, game.players + 1) if s not in state.actors]
        wrong += [(state.describe(action), seat), (float(action), seat), (None, seat)]
        for attempt in wrong:
            with pytest.raises(IllegalAction):
                state.apply(*attempt)
        assert seen(state) == before


@every_setup
def test_every_action_has_a_name_of_its_own(game):
    state = game.start()
    for action in range(len(game.notation.names)):
        name = state.describe(action)
        assert state.parse(name) == state.parse(f" {name.upper()} ") == action


@every_setup
def test_views_are_json_of_the_declared_shape(game):
    is_private = find_game(game.name).presenter(game).has_private_views
    for number, (state, _) in enumerate(positions(game)):
        for seat in (None, number % game.players):
            assert_is_json_of_its_shape(game, "view", state.view(seat))
        assert is_private or state.view(number % game.players) == state.view()


@every_setup
def test_the_presenter_tells_the_game_in_the_declared_shapes_and_does_not_change_it(game):
    whim = Random(5)
    presenter = find_game(game.name).presenter(game)
    assert_is_json_of_its_shape(game, "scenery", presenter.scenery())
    for state, step in positions(game):
        told, plain = state.clone(), state.clone()
        deadline = told.deadline()
        if deadline:
            assert deadline.action in state.legal_actions(deadline.seat)
        if state.is_chance:
            assert presenter.roller(told) in (None, *range(game.players))
        else:
            presenter.is_final(told, step.action)
            legal = state.legal_actions(step.seat)
            for action in {step.action, whim.choice(legal)}:
                if not deadline or action != deadline.action:
                    assert_is_json_of_its_shape(game, "choice", presenter.choice(told, action))
                    if presenter.gives_hints(told):
                        assert_is_json_of_its_shape(game, "reason", presenter.reason(told, action))
        for event in presenter.timed(told.narrate(*step)):
            assert_is_json_of_its_shape(game, "event", event)
            assert event["ms"] >= 0
        plain.apply(*step)
        assert seen(told) == seen(plain)


@every_game
def test_a_bot_can_take_over_any_position_from_a_view_that_was_sent_as_json(name):
    game = tidebox.load(name)
    for record in random_play(game, 6, RANDOM_STEPS):
        for seat in record.state.actors:
            bot = tidebox.bot(game, seat, seed=7)
            view = json.loads(json.dumps(record.state.view(seat)))
            legal = record.state.legal_actions(seat)
            assert bot.choose(view, legal) in legal
            assert bot.seconds_to_act(view) >= 0


@every_game
def test_a_seed_fixes_a_game_between_bots_and_another_seed_gives_another(name):
    game = tidebox.load(name)
    first, again, other = (play_out(game, seed, most_steps=60).steps for seed in (1, 1, 2))
    assert first == again != other


@every_game
def test_a_game_that_is_cut_short_is_unfinished_and_no_loss(name):
    assert play_out(tidebox.load(name), 1, most_steps=3).state.outcome is None


@every_game
def test_copies_of_a_state_share_one_game(name):
    state = tidebox.load(name).start()
    for twin in (copy.copy(state), copy.deepcopy(state)):
        assert twin is not state
        assert twin.game is state.game
        assert seen(twin) == seen(state)


@every_game
def test_numpy_integers_serve_as_actions_and_seats(name):
    game = tidebox.load(name)
    *_, plain = random_play(game, 8, 60)
    record = Record(game)
    for action, seat in plain.steps:
        record.apply(np.int64(action), None if seat is None else np.int8(seat))
    assert record.as_text() == record_of(game, plain.steps).as_text()


@every_setup
def test_a_games_options_set_up_the_same_game_again(game):
    options = json.loads(json.dumps(game.options))
    assert open_game(game.name, game.board_source, options).options == game.options
