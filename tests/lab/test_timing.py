"""How quick a user's bot is in a race, and that the lab says so."""

import pytest

import tidebox
from tidebox import lab

BY_DEFAULT = "Wrapper races with normal's timing by default"


class Wrapper(tidebox.Bot):
    def __init__(self, game, seat, rng):
        self.normal = tidebox.bot(game, seat, "normal", seed=rng.getrandbits(32))

    def choose(self, view, legal):
        return self.normal.choose(view, legal)


class Hasty(Wrapper):
    def seconds_to_act(self, view):
        return 0.7


class Duck:
    """No `tidebox.Bot`, so it has no `seconds_to_act` at all."""

    __init__, choose = Wrapper.__init__, Wrapper.choose


@pytest.mark.parametrize("bot", [Wrapper, Duck])
def test_a_mere_wrapper_comes_out_even_with_normal(bot):
    run = lab.simulate("lagoonies", [bot, "normal"], games=40, workers=1)
    assert abs(run.wins[0] - run.wins[1]) < 14
    said = " ".join(run.as_json()["summary"])
    assert "Skill makes no clear difference" in said
    assert f"{bot.__name__} races with normal's timing by default" in said


def test_a_bot_keeps_its_own_timing_and_the_lab_warns_of_it():
    run = lab.simulate("lagoonies", [Hasty, "normal"], games=12, workers=1)
    assert run.wins[0] > 9
    assert "Hasty sets its own timing" in str(run)


def test_a_comparison_says_so_too():
    run = lab.compare("lagoonies", versus={"seats": [Wrapper, 35]}, games=2, workers=1)
    assert BY_DEFAULT in str(run)


@pytest.mark.parametrize(
    ("name", "seats", "rules"),
    [
        ("penguin-plunge", [Wrapper, "normal"], {}),
        ("lagoonies", [Wrapper, "normal"], {"search": "turns"}),
        ("lagoonies", ["easy", "normal"], {}),
    ],
)
def test_nothing_is_said_of_timing_without_a_race_or_a_users_bot(name, seats, rules):
    assert "timing" not in str(lab.simulate(name, seats, rules=rules, games=2, workers=1))
