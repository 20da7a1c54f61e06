"""What every game's head start promises. Each game's own rule is tested in its folder."""

import pytest

import tidebox
import tidebox.lab
from tests.playing import play_out
from tidebox import OptionError
from tidebox.games import GAMES

every_game = pytest.mark.parametrize("name", GAMES)


@every_game
def test_step_nought_is_the_printed_game(name):
    plain = tidebox.load(name)
    nought = tidebox.load(name, head_start=plain.offer.head_start([0] * plain.players))
    assert nought.options == plain.options
    assert play_out(nought, 1).as_text() == play_out(plain, 1).as_text()


@every_game
def test_each_step_gives_more_than_the_last(name):
    game = tidebox.load(name)
    totals = [sum(game.help_at(step).values()) for step in range(6)]
    assert totals == sorted(set(totals))


@pytest.mark.parametrize("given", [[3, 0], (3, 0), "3,0", " 3 , 0 ", "[3 0]", ["3", "0"]])
def test_steps_may_be_a_list_or_its_spelling(given):
    assert tidebox.load("lagoonies", players=2, head_start=given).options["head_start"] == [3, 0]


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("lagoonies", 3, "a step for each of the 2 seats, as in 3,0, and has 1"),
        ("lagoonies", "1,2,3", "and has 3"),
        ("lagoonies", "6,0", "0 to 5"),
        ("lagoonies", [-1, 0], "0 to 5"),
        ("lagoonies", [True, 0], "head_start"),
        ("penguin-plunge", "lots,0", "lots"),
        ("penguin-plunge", None, "head_start"),
        ("piratjakten", "3,0", "one step for the whole team"),
    ],
)
def test_other_steps_are_refused_with_the_cause(name, given, cause):
    with pytest.raises(OptionError, match=cause):
        tidebox.load(name, players=2, head_start=given)


def test_the_help_stays_with_its_player_while_the_lab_rotates_starts_and_colours():
    run = tidebox.lab.simulate(
        "penguin-plunge",
        "easy,normal",
        rules={"head_start": "5,0"},
        games=40,
        records=range(1, 9),
        workers=1,
    )
    games = [record.game.options for record in run.records.values()]
    assert len({(options["first"], *options["colours"]) for options in games}) == 8
    assert all(options["head_start"] == [5, 0] for options in games)
    assert run.wins[0] >= 36
    assert "Skill with the head start matters: easy (seat 0)" in " ".join(run.as_json()["summary"])


@pytest.mark.parametrize(
    ("name", "last"), [("penguin-plunge", "head_start=5,0"), ("piratjakten", "head_start=5")]
)
def test_a_sweep_gives_the_first_seat_each_step(name, last):
    sweep = tidebox.lab.compare(name, "normal,normal", sweep="head_start", games=1, workers=1)
    labels = [version.label for version in sweep.versions]
    assert (labels[0], labels[-1], len(labels)) == ("head_start=0", last, 6)
