"""The levels of computer player, and the hints that `strong` gives."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

import tidebox
from tests.games.lagoonies.positions import (
    EDGE,
    HOLE,
    NAME,
    SIDE,
    drag,
    fishing,
    fishing_twice,
    here,
    presenter_of,
    searching,
    take,
)
from tests.playing import play, play_out, seating
from tidebox.bots.levels import make_bot
from tidebox.games import find_game
from tidebox.games.lagoonies.bots.levels import Diver
from tidebox.games.lagoonies.bots.skills import NORMAL

LEVELS = ("easy", "normal", "strong")
TRIES = 200


def bots(state, level):
    return [make_bot(state.game, 0, Random(seed), level) for seed in range(TRIES)]


def share(state, level, *actions):
    """How often bots of this level, in seat 0, choose one of these actions."""
    view, legal = state.view(0), state.legal_actions(0)
    chosen = [state.describe(bot.choose(view, legal)) for bot in bots(state, level)]
    return sum(action in actions for action in chosen) / TRIES


def shares(state, *actions):
    return [share(state, level, *actions) for level in LEVELS]


def hint(state):
    action = bots(state, "strong")[0].choose(state.view(0), state.legal_actions(0))
    return state.describe(action), presenter_of(state.game).reason(state, action)["kind"]


def test_a_table_seats_the_easy_bot_which_needs_ten_seconds_and_the_others_a_human_time():
    state = searching(here("lisa"))
    easy, normal, strong = (
        sorted(bot.seconds_to_act(state.view(0)) for bot in bots(state, level)) for level in LEVELS
    )
    assert find_game(NAME).table_level == "easy"
    assert easy[0] >= 10 > normal[-1]
    assert normal[TRIES // 2] > strong[-1] > strong[0] >= 2


def test_asking_a_bot_how_long_it_needs_changes_nothing_but_each_round_is_different():
    view = searching().view(0)
    bot = bots(searching(), "easy")[0]
    assert bot.seconds_to_act(view) == bot.seconds_to_act(view)
    assert bot.seconds_to_act(view) != bot.seconds_to_act(view | {"round": 2})


def test_nobody_waits_long_for_a_bot_in_the_calm_search():
    state = searching(search="turns")
    assert bots(state, "easy")[0].seconds_to_act(state.view(0)) < 2


@pytest.mark.parametrize("distance", [0, SIDE])
def test_a_higher_level_has_a_sharper_eye(distance):
    easy, normal, strong = shares(searching(here("lisa", 0, distance)), f"claim {HOLE}")
    assert 0.1 < easy < normal < strong
    assert strong > 0.85


def test_easy_sometimes_takes_a_look_alike_for_the_ghost():
    pairs = [(hole, dy) for hole in (HOLE, 12) for dy in (-11, 11)]
    alike, unlike = (searching(*[(kind, h, 0, dy) for h, dy in pairs]) for kind in ("bob", "don"))
    claims = f"claim {HOLE}", "claim 12"
    assert share(alike, "easy", *claims) > share(unlike, "easy", *claims) + 0.15
    assert share(alike, "strong", *claims) < share(unlike, "strong", *claims) + 0.1
    easy, _, strong = shares(fishing(here("bob")), "take 1")
    assert easy > 0.08 > strong


def test_only_easy_is_as_glad_of_one_match_as_of_two():
    state = searching(here("lisa", 0, -11), here("lisa", 0, 11), ("lisa", 2, 0, 0))
    easy, normal, strong = shares(state, "claim 2")
    assert easy > 0.25 > normal > strong


def test_only_strong_counts_the_edges_of_a_hole():
    state = searching(here("lisa"), ("lisa", 12, 0, 0), ("bob", 12, 0, EDGE))
    _, normal, strong = shares(state, "claim 12")
    assert strong > 0.9 > 0.6 > normal


def test_a_bot_keeps_away_from_a_kraken_only_if_that_binds_it():
    tiles = here("lisa", 0, -11), here("kraken", 0, 11)
    assert share(searching(*tiles, kraken=[0]), "strong", f"claim {HOLE}") < 0.1
    assert share(searching(*tiles, kraken=[1]), "strong", f"claim {HOLE}") > 0.9


def test_a_higher_level_pulls_more_edges():
    easy, normal, strong = shares(fishing(here("bob", 0, EDGE)), "pull 1")
    assert 0.2 < easy < normal < strong == 1


def test_easy_stirs_a_hole_that_shows_no_match_in_quick_steps_and_then_gives_up():
    state = fishing(here("don"))
    bot, steps = bots(state, "easy")[0], 0
    while state.actors == (0,):
        action = bot.choose(state.view(0), state.legal_actions())
        is_drag = state.describe(action).startswith("drag")
        assert (bot.seconds_to_act(state.view(0)) < 0.1) == is_drag
        steps += is_drag
        state.apply(action)
    assert steps == 8


def test_the_levels_stop_differently_under_the_kraken():
    def holding_two(*elsewhere, caught=()):
        tiles = here("lisa", 0, -11), here("lisa", 0, 11), here("don", EDGE), *elsewhere
        state = fishing(*tiles, kraken="all", caught=caught)
        take(state)
        take(state)
        return state

    easy, normal, strong = shares(holding_two(), "stop")
    assert (easy < 0.7, normal, strong) == (True, 1, 0)
    # With these matches in plain sight, an edge is too seldom another.
    elsewhere = [("lisa", hole, 0, 0) for hole in (3, 4, 5)]
    assert share(holding_two(*elsewhere), "strong", "stop") == 1
    assert share(holding_two(*elsewhere, caught=[0, 0, 9]), "strong", "stop") == 0


def test_strong_lifts_the_richer_lens_first_but_under_the_kraken_the_poorer():
    assert hint(fishing_twice(("lisa", 12, 0, 0))) == ("lift 12", "best-hole")
    feared = fishing_twice(("lisa", 12, 0, 0), kraken="all")
    assert hint(feared) == (f"lift {HOLE}", "either-hole")


@pytest.mark.parametrize(
    ("tile", "advice"),
    [
        (here("lisa"), ("take 1", "match")),
        (here("lisa", 0, SIDE), ("pull 1", "pull-match")),
        (here("lisa", 0, EDGE), ("pull 1", "explore")),
        (here("don", 0, SIDE), ("stop", "fished-out")),
    ],
)
def test_a_hint_says_why(tile, advice):
    assert hint(fishing(tile)) == advice


def test_a_hint_says_why_to_stop_with_a_catch():
    elsewhere = [("lisa", hole, 0, 0) for hole in range(2, 8)]
    tiles = here("lisa"), here("don", 0, EDGE), *elsewhere
    for options, reason in [({"kraken": "all"}, "keep-catch"), ({"caught": [8]}, "full")]:
        state = fishing(*tiles, **options)
        take(state)
        assert hint(state) == ("stop", reason)


@pytest.mark.parametrize(
    ("distance", "reason"), [(0, "match"), (SIDE, "pull-match"), (EDGE, "explore")]
)
def test_a_hint_is_as_good_after_a_child_has_dragged_for_a_long_time(distance, reason):
    state = fishing(here("bob", 0, -21.5), here("lisa", 0, distance))
    drag(state, "bob", "n", 100)
    assert hint(state)[1] == reason


def test_hints_do_not_go_round_in_circles_when_a_pull_hides_what_was_seen():
    state = fishing(here("bob", 0, EDGE), here("don", 0, -EDGE), here("luc", EDGE, 0))
    for _ in range(3):
        play(state, hint(state)[0])
    assert hint(state) == ("stop", "fished-out")


@pytest.mark.parametrize("search", ["race", "turns"])
def test_there_are_no_hints_in_the_search_even_for_the_last_player(search):
    state = searching(search=search)
    for seat in range(3):
        assert not presenter_of(state.game).gives_hints(state)
        play(state, f"{seat}: claim {seat + 1}")
    assert presenter_of(state.game).gives_hints(state)


@pytest.mark.parametrize("pair", [("normal", "easy"), ("strong", "normal")])
def test_each_level_beats_the_one_below(pair):
    games = [tidebox.load(NAME, first=seed % 2) for seed in range(12)]
    records = [play_out(game, seed, seat_bot=seating(pair)) for seed, game in enumerate(games)]
    assert sum(record.state.outcome.winners == (0,) for record in records) >= 9


@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_finish_even_if_the_players_take_only_what_they_see(players):
    game = tidebox.load(NAME, players=players, kraken="all")
    incurious = partial(Diver, replace(NORMAL, curiosity=0))
    assert all(play_out(game, seed, seat_bot=incurious).state.is_over for seed in range(3))


def test_a_bot_takes_its_legal_actions_as_a_list_too():
    for state in (searching(here("lisa")), fishing_twice()):
        bot, view, legal = bots(state, "strong")[0], state.view(0), state.legal_actions(0)
        assert bot.choose(view, list(legal)) == bot.choose(view, legal)
