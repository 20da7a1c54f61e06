"""The public interface, and what it says to wrong input."""

import re
import subprocess
import sys

import pytest

import tidebox
from tests.games.penguin_plunge.positions import NAME, position
from tests.playing import play


def test_the_public_names_stay():
    errors = {"TideboxError", "BoardError", "IllegalAction", "OptionError", "RecordError"}
    kinds = {"Game", "State", "Outcome", "Record", "UnreadableAction"}
    assert set(tidebox.__all__) >= errors | kinds | {"load", "read_record"}
    assert all(hasattr(tidebox, name) for name in tidebox.__all__)


def test_loading_a_game_imports_no_server():
    script = f"import sys, tidebox; tidebox.load({NAME!r}).start(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tidebox.engine.game" in modules
    assert {"fastapi", "pydantic", "sqlalchemy", "typer"}.isdisjoint(modules)
    assert {"numpy", "optuna", "statistics", "tidebox.server", "tomlkit"}.isdisjoint(modules)


def test_names_and_options_may_be_spelt_as_on_a_command_line():
    spelt = {
        "Colors": "Red, Purple",
        "first": "1",
        "five-more": "Up To",
        "collect_in_place": "true",
    }
    assert tidebox.load("Penguin Plunge", **spelt).options == {
        "players": 2,
        "colours": ["red", "purple"],
        "first": 1,
        "five_more": "up_to",
        "collect_in_place": True,
    }


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"player": 2}, "There is no option 'player'. Did you mean 'players'?"),
        ({"players": 2.5}, "players must be a whole number from 2 to 4, not 2.5"),
        ({"players": 10**5000}, "not a huge number"),
        ({"first": 2}, "first must be a whole number from 0 to 1, not 2"),
        ({"colours": ["red", "blue"]}, "There is no colour 'blue'"),
        ({"colours": ["red", "Red"]}, "Two players cannot both be red"),
        ({"colours": ["red", "green"], "players": 3}, "3 players need 3 colours, not 2"),
        ({"five_more": "sometimes"}, "Choose from: exact, up_to"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_option_is_refused_with_the_cause(options, cause):
    with pytest.raises(tidebox.OptionError, match=re.escape(cause)):
        tidebox.load(NAME, **options)


def test_an_illegal_action_is_answered_with_the_choices():
    state = position("north")
    play(state, "roll 1")
    with pytest.raises(tidebox.IllegalAction, match=r"'move b2' .* choices are move a9, move b1"):
        play(state, "move b2")


def test_what_is_no_action_at_all_is_unreadable_and_not_illegal():
    with pytest.raises(tidebox.UnreadableAction, match="Did you mean 'move north'"):
        position().parse("move nroth")
    with pytest.raises(tidebox.UnreadableAction, match="no action number -1"):
        position().describe(-1)


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_from_an_empty_seat(seat):
    with pytest.raises(tidebox.OptionError, match="seats are 0 to 1"):
        position().view(seat)
