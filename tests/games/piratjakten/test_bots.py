"""The team-mates do what an attentive player would, and the hints say why."""

import pytest

import tidebox
from tests.games.piratjakten.positions import ALL_GEAR, NAME, position
from tests.playing import play
from tidebox.games import find_game

# A position, what then happens, the choices that are sensible, and the reason given for them.
CASES = {
    "cuff": (position("s1", "g5", pieces=2), ["roll 2"], {"move 1 to storeroom"}, "cuff"),
    "token": (position("g5", showing={"g4": "pirate"}), ["roll 1"], {"move 1 to g6"}, "silver"),
    "danger": (
        position("a2", "cage-left", showing={"m4": "plank"}, pieces=2),
        ["roll 1"],
        {"move 1 to m1"},
        "closer",
    ),
    "lifebuoy": (
        position("g5", showing={"g4": "plank"}, lifebuoys=(0, 1)),
        ["roll 1", "move 1 to g4"],
        {"walk bow"},
        "rescue",
    ),
    "near-door": (
        position("l8", "h2", "ashore", gear=ALL_GEAR, pieces=3),
        ["roll 1", "move 1 to l7", "token sledgehammer"],
        {"unlock bow-door"},
        "unlock",
    ),
    "win": (
        position("chamber", "l2", gear=ALL_GEAR, unlocked=[0]),
        ["roll 3"],
        {"move 2 to chamber"},
        "win",
    ),
}


def choice_of(state, level, seed=0):
    bot = tidebox.bot(state.game, 0, level, seed=seed)
    return state.describe(bot.choose(state.view(0), state.legal_actions()))


@pytest.mark.parametrize("level", ["normal", "strong"])
@pytest.mark.parametrize("case", CASES)
def test_a_bot_makes_the_sensible_choice_and_a_hint_says_why(case, level):
    start, actions, sensible, reason = CASES[case]
    state = start.clone()
    play(state, *actions)
    chosen = choice_of(state, level)
    assert chosen in sensible
    assert find_game(NAME).presenter(state.game).reason(state, state.parse(chosen)) == {
        "kind": reason
    }


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_the_last_two_wait_for_a_six_before_they_turn_a_token(level):
    state = position("g5", "a1", "cage", pieces=3)
    play(state, "roll 1")
    assert choice_of(state, level).startswith("move 2")


def test_strong_leaves_the_token_that_would_hem_the_last_two_in_until_last():
    state = position("boat", "boat", "m2", board=tidebox.load(NAME, board="small").board_source)
    play(state, "roll 5")
    assert choice_of(state, "normal").endswith("to s2")
    assert choice_of(state, "strong") == "move 3 to m3"


def test_a_child_sometimes_forgets_a_pirate_and_a_parent_never_does():
    state = position("g3", "g3", showing={"g4": "pirate", "g2": None, "m4": None}, pieces=2)
    play(state, "roll 1")

    def ends(level):
        return {choice_of(state, level, seed).split()[-1] for seed in range(40)}

    assert "g4" in ends("easy")
    assert "g4" not in ends("normal")


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_bot_that_gets_nowhere_takes_even_the_worst_risk_in_the_end(level):
    state = position("boat", "deck", board=tidebox.load(NAME, board="tiny").board_source)
    play(state, "roll 1")
    bot = tidebox.bot(state.game, 0, level, seed=1)
    asked = (bot.choose(state.view(0), state.legal_actions()) for _ in range(400))
    assert state.parse("move 2 to cage") in asked


def test_positions_that_differ_only_in_who_is_who_have_one_key():
    one, other = position("g5", "m1", players=2), position("m1", "g5", players=2, first=1)
    key = find_game(NAME).evaluator(one.game).key
    assert key(one) == key(other) != key(position("g5", "m3", players=2))
