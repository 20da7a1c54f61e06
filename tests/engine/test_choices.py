from hypothesis import example, given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.choices import Choices, Moves
from tidebox.engine.notation import Notation

SPACES = 150
NOTATION = Notation()
NOTATION.add(map(str, range(6 * SPACES)))
ends_of_a_piece = st.sets(st.integers(0, SPACES - 1), max_size=12).map(sorted)


@given(st.lists(ends_of_a_piece, min_size=1, max_size=6))
@example([list(range(SPACES))] * 6)
@example([[], [], [7], [], [], []])
def test_moves_are_numbered_piece_after_piece(ends):
    choices = Choices(NOTATION)
    choices.add_moves(Moves([bytes(spaces) for spaces in ends], SPACES), vec[i64](range(len(ends))))
    expected = [piece * SPACES + end for piece, spaces in enumerate(ends) for end in spaces]
    assert list(choices.listed()) == expected
