"""The benchmarks' statistics, against values worked out from the textbook formulas."""

import pytest

from benchmarks.figures import Estimate, Report, median_of, percentage


def test_a_share_has_wilsons_interval():
    assert percentage(50, 100) == pytest.approx((50, 40.38, 59.62), abs=0.01)
    assert percentage(0, 10) == pytest.approx((0, 0, 27.75), abs=0.01)


def test_the_median_of_a_hundred_lies_between_the_fortieth_and_the_sixty_first():
    assert median_of(range(100, 0, -1)) == (50.5, 40, 61)


def test_a_target_is_missed_when_the_interval_reaches_past_it():
    report = Report("A title")
    report.show("inside", Estimate(20, 19, 21), (15, 30))
    assert report.status == 0
    report.show("astride", Estimate(29, 28, 31), (15, 30))
    assert report.status == 1


@pytest.mark.parametrize("trials", [1, 7, 400, 4000])
def test_an_interval_ends_exactly_at_a_share_of_none_or_of_all(trials):
    assert (percentage(0, trials).low, percentage(trials, trials).high) == (0, 100)
