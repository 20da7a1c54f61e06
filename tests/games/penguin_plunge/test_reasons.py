"""A hint's reason is something that a child can check on the board."""

import pytest

from tests.games.penguin_plunge.positions import position
from tests.playing import play
from tidebox.games.penguin_plunge.display.reasons import reason_for

RELEASED = ["roll action", "action release", "pull"]
GREENS = {"tower": ["green 2", "green 3"]}


@pytest.mark.parametrize(
    ("standing", "setting", "actions", "reason"),
    [
        ("a4", {}, ["roll 5", "move pond-a"], "collect yellow 1"),
        ("a6", {}, ["roll 2", "move a4"], "approach yellow 1"),
        ("a6", {}, ["roll 2", "move a8"], "good-spot"),
        ("a6", {"tower": ["yellow 1"]}, ["roll 2", "move a8"], "free yellow 1"),
        ("a9", {"tower": ["yellow 1"]}, ["roll 1", "move north"], "free yellow 1"),
        ("a9", {"tower": ["green 1"]}, ["roll 1", "move north"], "open-tower"),
        ("bridge2", {}, ["roll 1", "move bridge3"], "extra-roll"),
        ("a1", {"carried": [3]}, ["roll 2", "move a3"], "homeward"),
        ("a5", {"carried": [3]}, ["roll 2", "move yellow igloo"], "win"),
        ("a5", {}, ["roll action", "action green", "tower green 1"], "lock-up green 1"),
        ("a5", {}, ["roll action", "action yellow", "tower yellow 3"], "least-missed yellow 3"),
        (
            "a5",
            {"tower": ["yellow 1", "yellow 2"]},
            [*RELEASED, "place yellow 1 in pond-a"],
            "keep-near yellow 1",
        ),
        ("a5", GREENS, [*RELEASED, "place green 3 in pond-a"], "send-far green 3"),
        ("a5", GREENS, [*RELEASED, "place green 3 in pond-b"], "fits green 3"),
        ("a5", {"tower": ["green 3"]}, [*RELEASED, "place green 3 in pond-a"], "fits green 3"),
        ("a5", {"tower": ["red 2"]}, [*RELEASED, "place red 2 in pond-a"], "make-room red 2"),
    ],
)
def test_the_reason_for(standing, setting, actions, reason):
    state = position(standing, **setting)
    play(state, *actions[:-1])
    given = reason_for(state, state.parse(actions[-1]))
    assert " ".join([given["kind"], *map(str, given.get("penguin", {}).values())]) == reason
