"""A refusal is a code with values for the page, and English for a script."""

import pickle

import pytest

import tidebox
from tidebox.engine.errors import BoardError
from tidebox.games import open_game
from tidebox.table.messages.to_page import Refused
from tidebox.table.refusal import bad_file

BOARD = tidebox.load("penguin-plunge").board_source


@pytest.mark.parametrize(
    ("board", "code", "values"),
    [
        (" ", "file-empty", {}),
        ("format = 2", "file-newer", {}),
        ('format = 1\ngame = "chess"', "bad-board", {}),
        ("format = 1\ngame = x\n", "file-line", {"line": 2, "slip": "needs-quotes"}),
        ("format = 0", "board-number", {"where": "format", "least": 1, "most": 1_000_000}),
        ("format = 1", "board-missing", {"where": "", "name": "game"}),
        ("format = 1\ngame = []", "board-value", {"where": "game"}),
        ("fromat = 1\n" + BOARD, "board-unknown", {"where": "", "name": "fromat"}),
        ("Format = 1\n" + BOARD, "board-twice", {"where": "", "name": "format"}),
    ],
    ids=lambda given: given[:12] if isinstance(given, str) else "",
)
def test_a_boards_fault_keeps_its_code_values_and_english_from_process_to_page(board, code, values):
    with pytest.raises(BoardError) as raised:
        open_game("penguin-plunge", board, {})
    refusal = bad_file("bad-board", pickle.loads(pickle.dumps(raised.value)))
    refused = Refused.because(pickle.loads(pickle.dumps(refusal)))
    assert (refused.reason, refused.code, refused.values) == ("bad-board", code, values)
    assert refused.message == str(raised.value)
