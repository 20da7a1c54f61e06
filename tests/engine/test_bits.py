from hypothesis import example, given, settings
from hypothesis import strategies as st

from tidebox.engine import bits


@settings(derandomize=True)
@given(st.sets(st.integers(0, 60), min_size=1))
@example(set(range(61)))
@example({60})
def test_a_narrow_set_behaves_like_the_sorted_list_of_its_members(numbers):
    held = sum(map(bits.only, numbers))
    assert held < bits.NARROW
    assert [bits.nth(held, place) for place in range(bits.size(held))] == sorted(numbers)


@settings(derandomize=True)
@given(st.sets(st.integers(0, 210), min_size=1))
@example({60, 61, 62, 63, 64})
@example({122})
def test_a_set_may_be_wider_than_a_machine_word(numbers):
    held = sum(map(bits.only, numbers))
    assert bits.members(held) == tuple(sorted(numbers))
    assert bits.lowest(held) == min(numbers)
