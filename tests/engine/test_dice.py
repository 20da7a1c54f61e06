"""The seeded stream. Its bounds are about four standard deviations."""

import copy
import itertools
from collections import Counter

import pytest

from tidebox.engine.chance import Chance
from tidebox.engine.dice import Dice, seeded


def test_a_seed_stands_for_the_same_numbers_compiled_and_interpreted():
    dice = seeded(1)
    assert [dice.below(1000) for _ in range(6)] == [639, 188, 487, 627, 759, 284]
    assert [dice.branch(n).branch(1).below(1000) for n in (0, 1, 2, 2**40)] == [236, 293, 84, 317]


@pytest.mark.parametrize("key", [0, 1, 2**32 - 1, 2**63 - 1])
def test_successive_rolls_are_fair_and_unrelated_from_any_key(key):
    dice = Dice(key)
    pairs = Counter((dice.below(6), dice.below(6)) for _ in range(7200))
    assert len(pairs) == 36
    assert all(abs(count - 200) < 56 for count in pairs.values())


def test_neighbouring_branches_begin_unrelated():
    run = seeded(0)
    firsts = [run.branch(number).branch(0).below(6) for number in range(7201)]
    pairs = Counter(itertools.pairwise(firsts))
    assert len(pairs) == 36
    assert all(abs(count - 200) < 60 for count in pairs.values())


@pytest.mark.parametrize("weights", [{7: 20, 8: 0, 9: 60}, {7: 25_001, 8: 0, 9: 75_000}])
def test_outcomes_come_by_their_odds_however_fine_those_are(weights):
    dice, chance = seeded(2), Chance(weights)
    drawn = Counter(dice.outcome(chance) for _ in range(4000))
    assert set(drawn) == {7, 9}
    assert abs(drawn[7] - 1000) < 110


def test_a_copy_carries_on_where_its_source_was():
    dice = seeded(3)
    dice.below(6)
    twin = copy.deepcopy(dice)
    assert [twin.below(99) for _ in range(5)] == [dice.below(99) for _ in range(5)]
