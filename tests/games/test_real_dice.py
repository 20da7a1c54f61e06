"""The dice of real boxes may have a blank, or numbers above six."""

import pytest

from benchmarks.large_boards import LARGEST
from tests.playing import choices, odds, play, play_out, seating
from tidebox import BoardError, observe
from tidebox.engine.board_writing import with_values
from tidebox.engine.dice import seeded
from tidebox.engine.record import parse_record
from tidebox.games import GAMES, check_board, open_game

DIE = {"lagoonies": "die", "penguin-plunge": "dice.movement", "piratjakten": "dice.movement"}
every_game = pytest.mark.parametrize("name", GAMES)


def with_die(name, faces, board=None, **more):
    source = GAMES[name].other_boards()[board].read_text("utf-8") if board else None
    source = with_values(source or GAMES[name].board_source(), {DIE[name]: faces, **more})
    return open_game(name, source, {"players": 2})


def before_a_roll(game):
    state, dice = game.start(), seeded(1)
    while state.phase == "deal":
        state.apply(dice.draw(state))
    return state


@every_game
def test_after_a_blank_the_next_player_rolls(name):
    game = with_die(name, [1, 2, "Blank", 0])
    state = before_a_roll(game)
    assert odds(state) == {"roll 1": 0.25, "roll 2": 0.25, "roll blank": 0.5}
    before = state.view(0)
    play(state, "roll blank")
    changed = {key: value for key, value in state.view(0).items() if value != before[key]}
    assert changed in ({"turn": 1}, {"roller": 1})
    assert "roll 1" in odds(state)


def test_an_eight_walks_eight_floes():
    state = before_a_roll(with_die("penguin-plunge", [8]))
    play(state, "roll 8")
    assert {"move b1", "move b2"} <= choices(state)
    assert "move b3" not in choices(state)


def test_an_eight_walks_exactly_eight_steps_on_the_ship():
    state = before_a_roll(with_die("piratjakten", [1, 8]))
    play(state, "roll 8")
    assert "move 1 to r2" in choices(state)
    assert "move 1 to r1" not in choices(state)


def test_a_blank_on_the_action_die_does_nothing():
    game = with_die("penguin-plunge", [1, "action"], **{"dice.action": ["blank", "five more"]})
    state = before_a_roll(game)
    play(state, "roll action", "action blank")
    assert (state.phase, state.turn) == ("roll", 1)


def test_a_blank_takes_no_cuff():
    game = with_die("piratjakten", ["blank", 1, 8])
    assert GAMES["piratjakten"].presenter(game).scenery()["cuff_rolls"] == [8]


@pytest.mark.parametrize(
    ("name", "board", "levels"),
    [
        ("lagoonies", "reef", ["easy", "normal"]),
        ("penguin-plunge", "micro", ["easy", "strong"]),
        ("piratjakten", "tiny", ["normal", "strong"]),
    ],
)
def test_bots_finish_and_the_record_replays(name, board, levels):
    game = with_die(name, ["blank", 1, 2, 3, 8, 12], board)
    record = play_out(game, 1, seat_bot=seating(levels))
    assert record.state.is_over
    assert parse_record(record.as_text(), open_game).state.view(0) == record.state.view(0)


@every_game
def test_a_twelve_is_observed_as_no_other_roll_is(name):
    game, seen = with_die(name, [1, 6, 12]), set()
    for pips in (1, 6, 12):
        state = before_a_roll(game)
        play(state, f"roll {pips}")
        seen.add(tuple(observe(game, state.view(0), 0)))
    assert len(seen) == 3


@every_game
def test_a_die_of_blanks_is_refused(name):
    with pytest.raises(BoardError, match="no face is a number"):
        with_die(name, ["blank"])


def test_the_most_tangled_ship_takes_no_more_than_a_six():
    ship = check_board(LARGEST["piratjakten"]()).draft
    ship["dice"]["movement"] = [1, 12]
    (problem,) = check_board(ship).problems
    assert (problem.code, problem.values["most"]) == ("die-too-high", 6)
