"""The worked example in the manual does what the manual says."""

import re
from pathlib import Path

import pytest

from tidebox import BoardError, lab, load

PAGE = (Path(__file__).parents[2] / "docs" / "boards.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]
SLIPS = re.findall(r"^\| `([^`]*)` \| `([^`]*)` \|$", PAGE, re.MULTILINE)
RIGHT = ["per_pond = 2", '["h", "mid", "d"]', '["h", "mid", "d"]', 'name = "Puddles"']
RIGHT += ["x = 880", "x = 880", 'exit = "e"']


def test_the_example_can_be_played(tmp_path):
    (tmp_path / "puddles.toml").write_text(EXAMPLE)
    run = lab.simulate("penguin-plunge", board=tmp_path / "puddles.toml", games=4, workers=1)
    assert sum(run.wins) == 4


@pytest.mark.parametrize(("right", "slip"), list(zip(RIGHT, SLIPS, strict=True)))
def test_each_slip_gets_the_message_that_is_shown(tmp_path, right, slip):
    (tmp_path / "puddles.toml").write_text(EXAMPLE.replace(right, slip[0]), encoding="utf-8")
    with pytest.raises(BoardError, match=re.escape(slip[1])):
        load("penguin-plunge", board=tmp_path / "puddles.toml")
