"""A short run of what `benchmarks.clumsy_hands` does at length."""

import pytest

from tests.browser.clumsy.run import Tally, play_clumsily, seeded_server
from tests.browser.screens import scenes_of

GESTURES = 25


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with seeded_server(tmp_path_factory.mktemp("data"), seed=1) as running:
        yield running


@pytest.mark.parametrize(
    ("game", "scene", "device"),
    [
        ("lagoonies", "race", "tablet"),
        ("lagoonies", "calm", "phone"),
        ("penguin-plunge", "pull", "tablet"),
        ("piratjakten", "move", "small phone"),
    ],
)
def test_clumsy_hands_do_all_that_they_meant_and_nothing_else(browser, server, game, scene, device):
    tally, record = Tally(), scenes_of(game).scene(scene)
    play_clumsily(browser, server, record, device, tally, seed=1, gestures=GESTURES)
    assert (tally.wrong, tally.lost) == ([], [])
    assert tally.meant >= 5
