"""Length by outcome, minutes, choices, and a user's own measures."""

from statistics import fmean, median_low

import numpy as np
import pytest
from scipy import stats

import tidebox
from tests.lab.test_simulate import rows_of
from tidebox import lab

SHIP = {"board": "small", "games": 60, "workers": 1}


def test_lengths_by_outcome_minutes_and_choices_agree_with_the_rows(tmp_path):
    run = lab.simulate("piratjakten", "easy", csv=tmp_path / "rows", **SHIP)
    rows = rows_of(tmp_path / "rows")
    won, lost = ([row for row in rows if bool(row["winners"]) is each] for each in (True, False))

    def column(name, rows=rows):
        return [int(row[name]) for row in rows]

    expected = {
        "turns_won": fmean(column("turns", won)),
        "minutes_lost": fmean(column("seconds", lost)) / 60,
        "minutes": fmean(column("seconds")) / 60,
        "choices": sum(column("choices")) / sum(column("turns")),
        "options": 1 + sum(column("alternatives")) / sum(column("choices")),
    }
    assert {key: run.measures[key].value for key in expected} == pytest.approx(expected)
    losses = run.as_json()["length"]["by_outcome"]["lost"]
    assert losses["median"]["value"] == median_low(column("turns", lost))
    assert f"and a loss {losses['median']['value']}." in str(run)


MEASURES = {
    "won": lambda record: np.bool_(len(record.state.outcome.winners)),
    "spare": lambda record: 0.1 * (10 - len(record.steps)),
    "steps_to_win": lambda record: len(record.steps) if record.state.outcome.winners else None,
}


def test_own_measures_may_be_shares_fractions_below_nought_or_of_some_games(tmp_path):
    run = lab.simulate("piratjakten", "easy", measures=MEASURES, csv=tmp_path / "rows", **SHIP)
    rows = rows_of(tmp_path / "rows")
    spare = [0.1 * (10 - int(row["transitions"])) for row in rows]
    assert [float(row["spare"]) for row in rows] == spare
    assert run.measures["won"] == run.measures["team_wins"]
    interval = stats.ttest_1samp(spare, 0).confidence_interval()
    assert run.measures["spare"] == pytest.approx((fmean(spare), *interval))
    wins = [int(row["transitions"]) for row in rows if row["winners"]]
    assert run.measures["steps_to_win"].value == fmean(wins)
    assert run.records == {}
    shared = lab.simulate("piratjakten", "easy", measures=MEASURES, **SHIP | {"workers": 2})
    assert shared.as_json() == run.as_json()


@pytest.mark.parametrize("cases", [[7], [7, 9], [7, 9, 20]])
def test_a_mean_of_few_cases_has_the_interval_of_so_few(cases):
    left = iter(cases)
    settings = {"board": "tiny", "games": 20, "workers": 1}
    measures = {"rare": lambda record: next(left, None)}
    run = lab.simulate("piratjakten", "random", measures=measures, **settings)
    wanted = stats.ttest_1samp(cases, 0).confidence_interval() if cases[1:] else (-np.inf, np.inf)
    assert run.measures["rare"][1:] == pytest.approx(wanted)


def test_an_own_measure_is_compared_and_changes_no_other_verdict():
    settings = SHIP | {"versus": {"seats": "random"}}
    plain = lab.compare("piratjakten", "easy", **settings)
    many = {f"again_{n}": MEASURES["won"] for n in range(300)}
    more = lab.compare("piratjakten", "easy", measures=many, **settings)
    core = [d for d in plain.differences if not plain.baseline._findings.tally.is_extra(d.measure)]
    assert set(core) <= set(more.differences)
    found = {difference.measure: difference for difference in more.differences}
    assert (found["again_7"].value, found["again_7"].is_real) == (found["team_wins"].value, True)


@pytest.mark.parametrize(
    ("measures", "cause"),
    [
        ({"turns": len}, "The lab has its own turns"),
        ({"median": len}, "The lab has its own median"),
        ({"game": len}, "The lab has its own game"),
        ({"=1+1": len}, "one word"),
        ({"mine": 3}, "must be a function"),
        ([len], "a dict of functions"),
        ({"mine": lambda record: 1 / 0}, "Game 1: the measure mine failed: ZeroDivisionError"),
        ({"mine": lambda record: "long"}, "gave 'long', not a number"),
        ({"mine": lambda record: float("nan")}, "gave nan"),
    ],
)
def test_a_faulty_measure_is_named(measures, cause):
    with pytest.raises(tidebox.TideboxError, match=cause):
        lab.simulate("piratjakten", measures=measures, **SHIP)


def test_a_flag_that_is_given_twice_is_not_dropped_in_silence(in_process):
    flags = "--games 5 --games 1 --workers 1 --json --json --rule pieces=2 --rule six_frees=one"
    status, _, error = in_process("simulate", "piratjakten", *flags.split())
    assert (status, error) == (0, "Warning: --games is given 2 times, and only the last counts.\n")
