"""The rules hold sets of spaces and of placements as bits, which here outgrow a machine word."""

import tomllib

from tests.games.penguin_plunge.test_properties import BUILT_IN, check_moves
from tests.playing import random_play
from tidebox.games import open_game

_SPUR = [f"s{n}" for n in range(24)]
WIDE = (
    BUILT_IN.replace("paths = [", f"paths = [{['south', *_SPUR]},")
    .replace(
        "[spaces]",
        "\n".join(
            [
                "[spaces]",
                *(f"{s} = {{ x = 600, y = {1030 + 90 * n} }}" for n, s in enumerate(_SPUR)),
            ]
        ),
    )
    .replace("per_colour = 3", "per_colour = 4")
    .replace("per_pond = 3", "per_pond = 4")
)


def test_moves_and_jumps_agree_with_a_slow_walk():
    spaces = list(tomllib.loads(WIDE)["spaces"])
    for first in range(54, len(spaces) - 4, 3):
        check_moves(WIDE, [spaces[first + offset] for offset in (0, 2, 3, 4)])


def test_the_last_penguin_can_be_placed_in_the_last_pond():
    game = open_game("penguin-plunge", WIDE, {"players": 4})
    *_, record = random_play(game, 1, 6000)
    played = {record.state.describe(action) for action, _ in record.steps}
    assert "place purple 4 in pond-d" in played
    assert (
        record.state.parse("place purple 4 in pond-d")
        - record.state.parse("place yellow 1 in pond-a")
        == 63
    )
