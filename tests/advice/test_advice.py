"""The guide and the hints give no piece away, and say nothing untrue."""

import pytest

from tests.advice.audit import JUDGES, audit
from tests.advice.cases import record_of_case
from tests.games.lagoonies import positions as sea
from tests.games.piratjakten.positions import ALL_GEAR, position
from tests.playing import play
from tidebox.games import GAMES, find_game
from tidebox.table.hints import best_of


def case(name):
    return record_of_case(name).state


def presenter_of(state):
    return find_game(state.game.name).presenter(state.game)


def judge_of(state):
    return JUDGES[state.game.name](state, presenter_of(state).scenery())


def sensible(state):
    return [state.describe(action) for action in presenter_of(state).sensible(state)]


def hint(state):
    action = best_of(state, state.actors[0], presenter_of(state).hintable(state))
    return state.describe(action), presenter_of(state).reason(state, action)["kind"]


def strong(state):
    return state.describe(best_of(state, 0, state.legal_actions()))


@pytest.mark.parametrize("name", GAMES)
def test_the_judge_finds_no_fault_in_seeded_games(name):
    faults, reasons = audit(name, "tests", 300)
    assert faults == []
    assert len(reasons) >= 5


def test_the_judges_know_bad_advice_when_they_see_it():
    for name, loss in [
        ("pirates-hint-plank", "move 2 to m8"),
        ("penguins-own-colour", "tower yellow 1"),
    ]:
        state = case(name)
        assert judge_of(state).loses_a_piece(state.parse(loss))
        assert judge_of(state).has_harmless_choice
    state = case("pirates-hint-spares")
    for untrue in ("silver", "find-lifebuoy", "safe", "least-bad"):
        assert not judge_of(state).is_true(state.parse("move 1 to s2"), {"kind": untrue})


def test_nobody_is_sent_onto_a_known_plank_while_a_safe_move_exists():
    state, safe = case("pirates-hint-plank"), {"move 2 to b1", "move 6 to l5"}
    assert {hint(state)[0], strong(state), *sensible(state)} <= safe


def test_with_all_gear_found_no_token_is_said_to_hide_what_we_need():
    state = case("pirates-hint-spares")
    action, reason = hint(state)
    assert (action.split()[-1], reason) == ("l8", "down")
    assert presenter_of(state).reason(state, state.parse("move 1 to s2")) == {"kind": "worth-it"}


def test_a_child_who_can_reach_only_the_plank_has_no_sensible_move():
    assert set(sensible(case("pirates-only-danger"))) == {f"move {n} to m1" for n in (1, 3, 5)}


def test_ones_own_penguin_goes_to_the_tower_in_the_order_of_least_need():
    state = case("penguins-own-colour")
    assert sensible(state) == ["tower yellow 3", "tower yellow 2"]
    assert hint(state) == ("tower yellow 3", "least-missed")


def test_strong_uses_a_lifebuoy_even_when_the_game_is_as_good_as_won():
    state = position(
        "g5",
        "chamber",
        "l2",
        gear=ALL_GEAR,
        unlocked=[0],
        showing={"g4": "plank"},
        lifebuoys=(1, 0),
    )
    play(state, "roll 1", "move 1 to g4")
    assert strong(state) == sensible(state)[0] == "walk stern"


@pytest.mark.parametrize("search", ["race", "turns"])
def test_the_guide_is_told_nothing_in_the_search_even_for_the_last_player(search):
    state = sea.searching(sea.here("lisa"), search=search)
    for seat in range(3):
        assert sensible(state) == []
        play(state, f"{seat}: claim {seat + 1}")
    assert sensible(state) == ["lift 1"]
