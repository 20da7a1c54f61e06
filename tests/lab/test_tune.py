"""`tune`. A measure that reads the board stands in for luck wherever the right answer is wanted."""

import json
import re

import pytest

import tidebox
from tidebox import lab
from tidebox.lab.board_changes import draft_of
from tidebox.lab.tuning.knobs import settings_at
from tidebox.lab.tuning.varying import read_knobs
from tidebox.lab.versions import read_version

SHIP = "piratjakten"
TINY = {"seats": "random", "board": "tiny", "games": 10, "workers": 1}


def reading(function):
    return lambda record: function(draft_of(record.game.board_source))


MEASURES = {
    "pips": reading(
        lambda board: sum(face for face in board["dice"]["movement"] if face != "blank")
    ),
    "cuffs": reading(lambda board: board["gear"]["cuff"]),
}


def test_it_finds_the_smallest_change_that_meets_two_targets_and_writes_it(tmp_path):
    targets = {"pips": 5, "cuffs": (2, None)}
    vary = {"dice.movement": "1..4", "gear.cuff": None, "six_frees": None}
    found = lab.tune(SHIP, vary=vary, targets=targets, measures=MEASURES, budget=400, **TINY)
    assert found.met
    # Neither 1,4 nor 3,2 can land on every space of this ship.
    assert found.changes == {"gear.cuff": 2, "dice.movement": [1, 2, 2]}
    found.write_board(tmp_path / "tuned.toml")
    again = lab.simulate(SHIP, measures=MEASURES, **TINY | {"board": tmp_path / "tuned.toml"})
    assert again.measures == found.measures
    assert found.board_text.endswith(tidebox.load(SHIP, board="tiny").board_source[-40:])


def test_a_target_that_is_met_already_needs_no_change():
    found = lab.tune(SHIP, vary="gear", targets={"pips": 3}, measures=MEASURES, **TINY)
    assert (found.met, found.changes, found.as_json()["search"]["versions"]) == (True, {}, 1)


def test_it_skips_invalid_boards_and_says_when_a_target_cannot_be_met(in_process, tmp_path):
    flags = "--board tiny --seats random --games 10 --workers 1 --out near.toml --json"
    flags += " --vary gear.net --vary six_frees --target turns=5000 --report near.html"
    flags += " --set gear.cuff=2"
    status, out, error = in_process("tune", SHIP, *flags.split())
    found = json.loads(out)
    assert (status, found["met"], found["search"]["exhausted"]) == (1, False, True)
    assert (found["search"]["versions"], found["search"]["invalid"]) == (2, 6)
    assert "cannot be met" in found["summary"][0]
    assert "Checking on fresh games" in error
    assert "(not met).\n# Seats: random\n# Set: gear.cuff=2" in (tmp_path / "near.toml").read_text()
    assert re.search("(?s)cannot be met.*Target 5000.*MISSED", (tmp_path / "near.html").read_text())


def test_an_answer_that_was_only_lucky_fails_its_check():
    checking = []
    measures = {"luck": lambda record: MEASURES["cuffs"](record) == 2 and not any(checking)}
    found = lab.tune(
        SHIP,
        vary="gear.cuff",
        targets={"luck": 100},
        measures=measures,
        news=lambda line: checking.append(line.startswith("Checking")),
        **TINY,
    )
    assert (found.met, found.measures["luck"].value) == (False, 0)
    assert "the change brought it no nearer" in str(found)


def test_after_a_failed_check_the_nearest_version_that_is_left_gets_one():
    checking = []

    def luck(record):
        by_cuffs = {0: 10} if any(checking) else {2: 10, 0: 11}
        return by_cuffs.get(MEASURES["cuffs"](record), 50)

    found = lab.tune(
        SHIP,
        vary="gear.cuff=0..2",
        targets={"luck": 10},
        measures={"luck": luck},
        news=lambda line: checking.append(line.startswith("Checking")),
        **TINY,
    )
    assert (found.met, found.changes) == (True, {"gear.cuff": 0})


SEARCH = TINY | {"vary": ["dice", "gear.cuff"], "targets": {"turns": 8}, "games": 20, "seed": 5}


def test_a_seed_gives_the_same_answer_on_any_number_of_workers():
    alone = lab.tune(SHIP, **SEARCH)
    assert alone.as_json()["search"]["versions"] > 8
    assert lab.tune(SHIP, **SEARCH | {"workers": 2}).as_json() == alone.as_json()


def test_ctrl_c_keeps_the_best_so_far():
    def progress(done, total):
        if done > 100:
            raise KeyboardInterrupt

    targets = {"cuffs": "9.."}
    settings = TINY | {"measures": MEASURES, "budget": 1000, "progress": progress}
    found = lab.tune(SHIP, vary=["gear.cuff", "dice"], targets=targets, **settings)
    assert (found.interrupted, found.met) == (True, False)
    assert draft_of(found.board_text)["gear"]["cuff"] == found.measures["cuffs"].value > 1
    assert "Stopped early" in str(found)


def test_rules_and_head_starts_are_told_as_flags_and_fair_means_every_seat():
    settings = {"board": "micro", "games": 20, "budget": 20, "workers": 1}
    vary = {"five_more": ["up_to"], "head_start": "1..1"}
    found = lab.tune("penguin-plunge", vary=vary, targets={"seats": "fair"}, **settings)
    assert "--rule five_more=up_to --rule head_start=1,1" in " ".join(str(found).split())
    assert [target["measure"] for target in found.as_json()["targets"]] == ["seat_0", "seat_1"]
    with pytest.raises(tidebox.OptionError, match="depends on the number of players"):
        lab.tune("penguin-plunge", vary="players", targets={"seats": "fair"})


@pytest.mark.parametrize(
    ("name", "vary"),
    [
        (SHIP, ["tokens.silver=2..5", "dice", "gear", "pieces", "head_start", "seat_0=10..30"]),
        (SHIP, ["tokens.gold.pirate", "tokens.gold.lifebuoy=0..2"]),
        ("penguin-plunge", ["dice.action", "penguins.per_pond=3,4", "spaces.a1.kind", "players"]),
        ("lagoonies", ["die=2..4", "window", "motion.jostle", "holes[1].count=6..8", "kraken"]),
    ],
)
def test_each_kind_of_setting_can_be_turned(name, vary):
    version = read_version(name, {})
    for knob in read_knobs(version, vary):
        position = next(at for at in knob.moves(knob.first()) if at != knob.start)
        assert knob.size(position) > 0 == knob.size(knob.start)
        assert read_version(name, settings_at([knob], (position,))).changes_from(version)


@pytest.mark.parametrize(
    ("vary", "targets", "cause"),
    [
        ("gear.nett", {"turns": 5}, "Did you mean 'net'?"),
        ("gear.net=5..9", {"turns": 5}, "can only be from 0 to 3"),
        ("gear.net=a..b", {"turns": 5}, "a range such as 1..5"),
        ("gear.net=2..3", {"turns": 5}, "No version within those ranges can be played"),
        (["gear", "gear.net"], {"turns": 5}, "varied twice"),
        ("tokens.silver.pirate", {"turns": 5}, "cannot vary alone"),
        ("tokens.silver=2..3", {"turns": 5}, "must add up to 2"),
        ("paths", {"turns": 5}, "cannot vary paths"),
        ("six_frees=1..2", {"turns": 5}, "takes no range"),
        ("gear", {"wins": 5}, "Did you mean 'team_wins'?"),
        ("gear", {"team_wins": 170}, "from 0 to 100"),
        ("gear", {"turns": "nan"}, "takes a number"),
        ("gear", {"turns": "20,30"}, "a range such as 1..5"),
        ("gear", {"turns": "fair"}, "can be fair"),
        ("gear", {}, "Give a target"),
        ([3], {"turns": 5}, "vary takes keys, such as 'dice' or 'players', not 3"),
        (3, {"turns": 5}, "vary takes keys"),
        ({3: None}, {"turns": 5}, "goes by its name, not by 3"),
        ("gear", {3: 5}, "goes by its name, not by 3"),
    ],
)
def test_a_wrong_question_is_named(vary, targets, cause):
    with pytest.raises(tidebox.TideboxError, match=re.escape(cause)):
        lab.tune(SHIP, vary=vary, targets=targets, **TINY)
