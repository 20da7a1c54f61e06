"""The largest and most tangled boards that are accepted can be played."""

import pytest

from benchmarks.large_boards import LARGEST
from tidebox import BoardError, lab, load


@pytest.mark.parametrize("name", LARGEST)
def test_the_largest_board_can_be_simulated(tmp_path, name):
    board = tmp_path / "board.toml"
    board.write_text(LARGEST[name]())
    run = lab.simulate(name, "random,easy", board=board, games=2, most_steps=150, workers=1)
    assert run.transitions > 20


@pytest.mark.parametrize(("name", "most"), [("penguin-plunge", 200), ("piratjakten", 150)])
def test_one_space_more_is_refused(tmp_path, name, most):
    board = tmp_path / "board.toml"
    board.write_text(LARGEST[name]().replace("spaces = {", "spaces = {more = {x = 0, y = 9999}, "))
    with pytest.raises(
        BoardError, match=f"spaces: needs from 2 to {most} entries, but has {most + 1}"
    ):
        load(name, board=board)
