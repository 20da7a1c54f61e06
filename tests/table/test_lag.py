"""A race is settled by reaction, not by network."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.line import Line
from tests.table.pages import Page, guest
from tidebox.table.lag import MOST_LAG_SECONDS, Lag, allowance


def lag_of(*trips):
    lag = Lag()
    for trip in trips:
        assert lag.probe(10)
        lag.echo(10 + trip)
    return lag


def test_lag_is_the_quickest_recent_trip_and_capped():
    assert lag_of(0.4, 0.25, 0.375).seconds == 0.25
    assert lag_of(0, 0.25, 0.25, 0.25).seconds == 0.25
    assert lag_of(60).seconds == MOST_LAG_SECONDS


def test_an_echo_that_nobody_asked_for_earns_nothing():
    lag = Lag()
    lag.echo(99)
    assert lag.seconds == 0


def test_everyone_waits_for_the_slowest_or_for_the_cap_if_some_race_on_another_process():
    lags = [lag_of(0.125), lag_of(0.25)]
    assert (allowance(lags, False), allowance(lags, True)) == (0.25, MOST_LAG_SECONDS)


@pytest.mark.parametrize(("near_reacts", "far_reacts", "winner"), [(0.25, 0, 1), (0, 0.25, 0)])
def test_the_quicker_reaction_wins_from_either_end_of_a_slow_line(
    server, shells, near_reacts, far_reacts, winner
):
    table = shells(server, players=["person", "guest"])

    def react(page, seconds):
        page.until(lambda update: update["paused"])
        page.until(lambda update: not update["paused"])
        time.sleep(seconds)
        return page.act("grab 1")

    # The far device's answer arrives 150 ms later even when it reacts 250 ms sooner.
    with (
        Line(server, delay=0.2) as line,
        Page(server, table) as near,
        Page(server, table) as starter,
        guest(line, table, "far", 1) as far,
        ThreadPoolExecutor(2) as hands,
    ):
        far.catch_up()
        racing = hands.map(react, [near, far], [near_reacts, far_reacts])
        starter.socket.send('{"type": "echo"}')
        assert (starter.pause(True), starter.pause(False)) == ("done", "done")
        assert list(racing).index("done") == winner
