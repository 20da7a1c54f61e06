"""The bot makes the choices that a sensible parent would."""

import tomllib
from math import ceil
from random import Random

import pytest

import tidebox
from tests.games.penguin_plunge.positions import NAME, position, where
from tests.playing import play, random_step
from tidebox.games import find_game


def bots_choice(state, seed=0):
    (seat,) = state.actors
    bot = tidebox.bot(state.game, seat, seed=seed)
    return state.describe(bot.choose(state.view(seat), state.legal_actions()))


def test_the_bot_collects_its_penguin_when_it_can():
    state = position("a4")
    play(state, "roll 5")
    assert bots_choice(state) == "move pond-a"


def test_the_bot_goes_home_to_win():
    state = position("a3", carried=[3])
    play(state, "roll 5")
    assert bots_choice(state) == "move yellow igloo"


def test_the_bot_heads_for_a_release_space_only_when_its_next_penguin_is_in_the_tower():
    free, locked_up = position("a6"), position("a6", tower=["yellow 1"])
    play(free, "roll 3")
    play(locked_up, "roll 3")
    assert bots_choice(free) == "move a3"
    assert bots_choice(locked_up) == "move a9"


@pytest.mark.parametrize("steps", [1, 3, 5])
def test_from_anywhere_the_bot_walks_to_a_release_space_without_dithering(steps):
    for start in tomllib.loads(find_game(NAME).board_source())["spaces"]:
        route = [start]
        while len(route) == 1 or route[-1] not in ("north", "south"):
            state = position(route[-1], tower=["yellow 1"])
            play(state, f"roll {steps}")
            route.append(bots_choice(state).removeprefix("move "))
            # No space is more than 13 steps from one, and a pond on the way costs a turn.
            assert len(route) - 1 <= ceil(13 / steps) + 1, route


def test_the_bot_locks_up_the_penguin_that_a_rival_is_about_to_collect():
    state = position("a5", "c2")
    play(state, "roll action", "action green")
    assert bots_choice(state) == "tower green 1"


def test_the_bot_spares_its_own_next_penguin():
    state = position("a2")
    play(state, "roll action", "action yellow")
    assert bots_choice(state) != "tower yellow 1"


def test_the_bot_places_its_own_penguin_near_and_a_rivals_far():
    state = position("a2", "c2", carried=[2, 2], tower=["yellow 3", "green 3"])
    play(state, "roll action", "action release")
    while state.actors:
        play(state, bots_choice(state))
    assert where(state, "yellow 3") == "pond-a"
    assert where(state, "green 3") == "pond-a"


def test_the_bot_beats_a_player_who_moves_at_random():
    whim = Random(1)
    for seat in (0, 1) * 10:
        state = tidebox.load(NAME).start()
        while not state.is_over:
            if state.actors == (seat,):
                play(state, bots_choice(state))
            else:
                state.apply(*random_step(state, whim))
        assert state.outcome.winners == (seat,)
