from hypothesis import example, given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.moves import Moves

SPACES = 150
ends_of_a_piece = st.sets(st.integers(0, SPACES - 1), max_size=12).map(sorted)


@given(st.lists(ends_of_a_piece, min_size=1, max_size=6))
@example([list(range(SPACES))] * 6)
@example([[], [], [7], [], [], []])
def test_moves_are_numbered_piece_after_piece(ends):
    moves, standing = Moves([bytes(spaces) for spaces in ends], SPACES), vec[i64](range(len(ends)))
    count, totals = moves.count(standing)
    listed = [piece * SPACES + end for piece, spaces in enumerate(ends) for end in spaces]
    assert [moves.nth(standing, totals, n) for n in range(count)] == listed
