"""A board that is malformed, could not be built or could not be won is refused with its cause."""

import re

import pytest

from tests.games.lagoonies.positions import NAME, assert_is_sound, board_with, rough_play
from tests.playing import play_out, seating
from tidebox import BoardError
from tidebox.games import open_game

OUTER = "  { count = 8, distance = 114, angle = 22.5 },\n"
REFUSED = [
    ({"per_ghost = 10": "per_ghost = 12"}, "tiles: 75 tiles would jam: this ring has room for 71"),
    ({"per_ghost = 10": "per_ghost = 5"}, "hold 36 ghosts, but with this window and die only 30"),
    ({"[1, 2, 3, 4, 5, 6]": "[2, 4, 6]"}, "with this window and die only 30 are ever sought"),
    ({"count = 6": "count = 12"}, "overlap"),
    ({OUTER: "", "count = 6": "count = 3"}, "holes: needs from 4 to 24 holes, but has 3"),
    ({"distance = 70": "distance = 60"}, "holes[2].distance: must be a number from 65 to 117"),
    ({"ring_outer = 136": "ring_outer = 90"}, "sizes.ring_outer: must be a number from 98.5"),
    (
        {"ring_outer = 136": "ring_outer = 100", "hole_radius = 19": "hole_radius = 30"},
        "holes: a hole is wider than the ring",
    ),
    ({"hole_radius = 19": "hole_radius = 9"}, "sizes.hole_radius: must be a number from 12.6"),
    ({"from_side = 22": "from_side = 16"}, "sight.from_side: must be a number from 17 to 29.5"),
    ({"edge = 29.5": "edge = 31"}, "sight.edge: must be a number from 22 to 29.5, not 31"),
    ({"jostle = 5": "jostle = 0"}, "motion.jostle: must be a number from 2.1 to 21, not 0"),
    ({"drag_step = 3": "drag_step = nan"}, "motion.drag_step: must be a number, not nan"),
    ({"ring_inner = 46": f"ring_inner = {10**400}"}, "sizes.ring_inner: must be a number, not a"),
    ({"most_moves = 500": "most_moves = 9999"}, "must be a whole number from 5 to 2000"),
    ({'"maggie"': '"magie"'}, "there is no ghost 'magie'. Did you mean 'maggie'?"),
    ({'"al"': '"kraken"'}, "there is no ghost 'kraken'"),
    ({"[1, 2, 3, 4, 5, 6]": "[13]"}, "die[1]: must be a whole number from 1 to 12, not 13"),
    ({'blue = { paint = "#3f9bff" }': ""}, "colours: needs exactly 4 entries, but has 3"),
]
ODD = {
    "the smallest": {
        OUTER: "",
        "count = 6, distance = 70": "count = 4, distance = 19",
        "ring_inner = 46": "ring_inner = 9",
        "ring_outer = 136": "ring_outer = 29",
        "tile_radius = 10.5": "tile_radius = 4",
        "hole_radius = 19": "hole_radius = 4.8",
        "in_view = 17": "in_view = 4",
        "from_side = 22": "from_side = 4",
        "edge = 29.5": "edge = 8.8",
        "per_ghost = 10": "per_ghost = 2",
        "place_holds = 9": "place_holds = 1",
    },
    "the largest": {
        OUTER: "",
        "count = 6, distance = 70": "count = 20, distance = 600",
        "ring_inner = 46": "ring_inner = 480",
        "ring_outer = 136": "ring_outer = 720",
        "tile_radius = 10.5": "tile_radius = 30",
        "hole_radius = 19": "hole_radius = 90",
        "in_view = 17": "in_view = 60",
        "from_side = 22": "from_side = 90",
        "edge = 29.5": "edge = 120",
        "per_ghost = 10": "per_ghost = 20",
        "jostle = 5": "jostle = 60",
    },
    "no edges": {"in_view = 17": "in_view = 29.5", "from_side = 22": "from_side = 29.5"},
    "few moves": {"most_moves = 500": "most_moves = 5"},
    "one face": {"[1, 2, 3, 4, 5, 6]": "[5]"},
}


@pytest.mark.parametrize(("changes", "cause"), [pytest.param(*c, id=c[1]) for c in REFUSED])
def test_a_bad_board_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BoardError, match=re.escape(cause)):
        open_game(NAME, board_with(changes), {})


@pytest.mark.parametrize("spelt", ['"10.5"', '" 10,5 "', "10.501"])
def test_a_length_may_be_written_as_people_write_it(spelt):
    game = open_game(NAME, board_with({"tile_radius = 10.5": f"tile_radius = {spelt}"}), {})
    assert game.tables.board.ring.tile_radius == 1050


@pytest.mark.parametrize("name", ODD)
def test_an_odd_board_keeps_its_sea_whole_and_every_level_finishes_on_it(name):
    game = open_game(NAME, board_with(ODD[name]), {"players": 3, "kraken": [0, 2]})
    for number, (state, _) in enumerate(rough_play(game, 1, 300)):
        if state.round and number % 10 == 0:
            assert_is_sound(state)
    assert play_out(game, 1, seat_bot=seating(["easy", "normal", "strong"])).state.is_over
