"""The intervals and the verdicts, against SciPy and against made-up games of known odds."""

from collections import Counter

import numpy as np
import pytest
from scipy import stats

from tidebox.engine.estimates import Estimate, quantile_of
from tidebox.lab.ratio_statistics import Gap, Sums, gap, ratio, which_are_real


def sums_of(*columns):
    sums = Sums(len(columns))
    for part in (slice(0, 7), slice(7, None)):
        sums.add(*(np.asarray(column, np.int64)[part] for column in columns))
    return sums


def test_a_share_of_games_has_wilsons_interval():
    interval = stats.binomtest(12, 40).proportion_ci(method="wilson")
    found = ratio(sums_of([1] * 12 + [0] * 33, [1] * 40 + [0] * 5), is_share=True)
    assert found == pytest.approx((30, 100 * interval.low, 100 * interval.high))


def test_a_mean_and_a_paired_difference_have_students_intervals():
    one, other = np.random.default_rng(1).poisson([[30], [28]], (2, 50))
    ones = np.ones(50)
    mean, paired = stats.ttest_1samp(one, 0), stats.ttest_rel(one, other)
    assert ratio(sums_of(one, ones), False)[1:] == pytest.approx(mean.confidence_interval())
    found = gap(sums_of(one, ones, other, ones), False)
    assert (*found.size[1:], found.p) == pytest.approx(
        (*paired.confidence_interval(), paired.pvalue)
    )


def test_a_share_of_turns_allows_for_turns_of_one_game_being_alike():
    luck = np.random.default_rng(2)
    covered = 0
    for _ in range(400):
        turns = luck.integers(10, 60, 100)
        _, low, high = ratio(sums_of(luck.binomial(turns, luck.random(100)), turns), True)
        covered += low < 50 < high
    assert 365 <= covered <= 392


def test_twenty_measures_of_two_equal_versions_rarely_give_a_false_alarm():
    luck, ones = np.random.default_rng(3), np.ones(100)
    alarms = 0
    for _ in range(200):
        pairs = luck.random((20, 2, 100)) < np.linspace(0.01, 0.5, 20)[:, None, None]
        alarms += any(which_are_real([gap(sums_of(a, ones, b, ones), True) for a, b in pairs]))
    assert alarms <= 14


def test_holm_stops_at_the_first_gap_that_luck_could_explain():
    gaps = [Gap(Estimate(0, 0, 0), p, False) for p in (0.03, 0.012, 0.04, 0.016)]
    assert which_are_real(gaps) == [False, True, False, True]


def test_few_games_or_none_of_a_kind_leave_room_for_doubt():
    assert gap(sums_of([1] * 10, [1] * 10, [0] * 10, [1] * 10), True).p == 1
    assert gap(sums_of([0] * 100, [1] * 100, [0] * 100, [1] * 100), True).size.high > 1
    assert ratio(sums_of([0] * 100, [1] * 100), False).high == pytest.approx(0.037, abs=0.001)
    assert ratio(sums_of([9] * 20, [9] * 20), True).low < 90
    assert ratio(sums_of([0] * 9, [0] * 9), True) is None


@pytest.mark.parametrize("share", [0.05, 0.5, 0.95])
def test_a_quantile_is_read_from_counts(share):
    sample = np.random.default_rng(4).integers(0, 500, 1000)
    found = quantile_of(Counter(sample.tolist()), share)
    assert found.value == np.quantile(sample, share, method="inverted_cdf")
    assert found[1:] == pytest.approx(
        stats.quantile_test(sample, p=share).confidence_interval(), abs=2
    )
