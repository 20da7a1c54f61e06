"""A board that is malformed, or that could not be won, is refused with its cause."""

import re

import pytest

from tests.games.penguin_plunge.positions import NAME, small_board
from tests.playing import play_out
from tidebox import BoardError
from tidebox.games import open_game

NO_RELEASE = {'"release", "five more"': '"five more"', ', kind = "release"': ""}

UNWINNABLE = [
    ({', ["b", "mid", "f"]': ""}, "'mid' cannot be reached from the blue igloo"),
    (
        {'"h", "a"]': '"a"]', 'exit = "a"': 'exit = "h"'},
        "'h' has no way back to the blue igloo",
    ),
    (NO_RELEASE, "a penguin in the tower could never get out"),
    ({"[1, 2, 2, ": "["}, "dice.movement: no face is a number"),
    ({"per_colour = 2": "per_colour = 3"}, "3 of one colour need 3 different ponds"),
    ({"per_pond = 2": "per_pond = 1"}, "the ponds hold 2 little penguins in all, but there are 4"),
]
MALFORMED = [
    ({"format = 1": "format = 2"}, "format: 2 is newer than this Tidebox reads"),
    ({"format = 1": ""}, "'format' is missing. Begin the file with `format = 1`"),
    ({"[1, 2, 2, ": '["fish", 2, '}, "no face 'fish'. Choose from: 1 to 12, action, blank."),
    ({"x = 800": "x = 800 mm"}, "has the unit mm after a number"),
    ({'"penguin-plunge"': '"chess"'}, "this board is for 'chess'"),
    (
        {"[dice]": "[dice"},
        "Not valid TOML: Expected ']' at the end of a table declaration (at line",
    ),
    ({'"Two Puddles"': "\u201cTwo Puddles\u201d"}, "Line 4 has curly quotes"),
    ({"per_pond": "per_pnod"}, "penguins: there is no key 'per_pnod'. Did you mean 'per_pond'?"),
    ({"per_pond = 2": "per_pond = 2\nPer-Pond = 2"}, "the key 'per_pond' is there twice"),
    ({"per_pond = 2": "per_pond = true"}, "penguins.per_pond: must be a whole number from 1 to 4"),
    ({"[1, 2, 2, ": "[1, 13, "}, "dice.movement[2]: must be a whole number from 1 to 12, not 13"),
    ({'"pink", "release"': '"pnik", "release"'}, "no face 'pnik'. Did you mean 'pink'?"),
    ({'"b", "mid", "f"': '"b", "midd", "f"'}, "paths[2][2]: there is no space 'midd'"),
    ({'"b", "mid", "f"': '"b", "b", "mid", "f"'}, "'b' is linked to itself"),
    ({'"mid", "f"': '"mid", "f", "b", "h", "g", "b"'}, "'b' has 6 neighbours; the limit is 4"),
    ({'entrance = "c"': 'entrance = "west"'}, "ponds.east.entrance: there is no space 'west'"),
    ({"east = {": "a = {"}, "two places are both called 'a'"),
    ({"b = { x = 400": "A = { x = 400"}, "spaces: 'a' is there twice"),
    ({"b = { x = 400": "b = { x = 210"}, "'a' and 'b' overlap"),
    ({"b = { x = 400": "b = { x = nan"}, "spaces.b.x: must be a number"),
    ({'kind = "release"': 'kind = "pond"'}, "there is no kind of space 'pond'"),
    ({"#3388ff": "url(x)"}, 'colours.blue.paint: must be a colour such as "#ffc933"'),
    ({"blue = {": "release = {"}, "that name belongs to a face of the action die"),
    ({"Two Puddles": "\\u001b[2J"}, "name: must be text in quotes"),
    ({"[1, 2, 2, ": "[" * 5000}, "nested too deeply"),
    ({"[dice]": "[" + "a." * 5000 + "b]"}, "The file is nested too deeply"),
    ({"[dice]": "#" * 200_000}, "larger than the limit of 128 KB"),
]


@pytest.mark.parametrize(
    ("changes", "cause"), [pytest.param(*case, id=case[1]) for case in UNWINNABLE + MALFORMED]
)
def test_a_bad_board_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BoardError, match=re.escape(cause)):
        open_game(NAME, small_board(changes), {})


@pytest.mark.parametrize(
    "changes",
    [
        {', kind = "release"': ""},
        {'"release", "five more"': '"five more"'},
        NO_RELEASE | {'"blue", "pink", ': ""},
        {"[1, 2, 2, ": "[6, "},
        {'exit = "e"': 'exit = "c"'},
        {'door = "e"': 'door = "a"'},
        {"per_colour = 2": "per_colour = 1", "per_pond = 2": "per_pond = 1"},
    ],
)
def test_an_odd_board_that_can_be_won_is_accepted_and_bots_win_on_it(changes):
    game = open_game(NAME, small_board(changes), {})
    assert all(play_out(game, seed, most_steps=2000).state.is_over for seed in range(5))
