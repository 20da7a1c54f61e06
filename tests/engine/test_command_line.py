"""The `tidebox` command, run as a person runs it."""

import pytest

import tidebox
from tests.games.penguin_plunge.positions import DEALING, NAME, small_board
from tests.games.setups import folder_of, golden_records
from tests.playing import play
from tidebox.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_an_exported_board_passes_the_check(run, tmp_path, name):
    (tmp_path / "mine.toml").write_text(run("board", "export", name).stdout, encoding="utf-8")
    done = run("board", "check", "mine.toml")
    assert (done.returncode, done.stdout) == (0, f"mine.toml is a valid board for {name}.\n")


@pytest.mark.parametrize("name", GAMES)
def test_replay_prints_every_action_of_a_game(run, name):
    path = golden_records(name)[0]
    record = tidebox.read_record(path)
    done = run("replay", path)
    assert done.returncode == 0
    assert all(record.state.describe(step.action) in done.stdout for step in record.steps)
    assert done.stdout.endswith(f"after {len(record.steps)} actions.\n")


def test_replay_names_the_winner(run):
    done = run("replay", folder_of(NAME) / "golden" / "small-board.json")
    assert done.stdout.endswith("\nWon by blue (home) after 37 actions.\n")


def test_replay_gives_each_turn_a_line_and_says_when_a_game_is_unfinished(run, tmp_path):
    record = tidebox.Record(tidebox.load(NAME))
    play(record, *DEALING, "roll 2", "move a4", "roll action", "action red", "tower red 1")
    record.save(tmp_path / "game.json")
    assert run("replay", "game.json").stdout.splitlines()[-4:] == [
        "yellow  roll 2, move a4",
        "green   roll action, action red, tower red 1",
        "",
        "Unfinished after 17 actions.",
    ]


def test_letters_that_the_console_lacks_do_no_harm(run, tmp_path):
    (tmp_path / "企鹅.toml").write_text(small_board({}), encoding="utf-8")
    done = run("board", "check", "企鹅.toml", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "No such command"),
        ("--port 70000", "65535"),
        ("replay", "Missing argument"),
        ("replay absent.json", "absent.json: The file cannot be read"),
        ("replay stuck.toml", "stuck.toml: The record is not valid JSON"),
        ("board export chess", "There is no game 'chess'"),
        ("board check .", "The file cannot be read"),
        ("board check stuck.toml", "stuck.toml: paths: 'mid' cannot be reached"),
        ("--no-browser --port 0 --data stuck.toml", "it is not a folder"),
        ("--no-browser --port 0 --data .", "cannot be opened: file is not a database"),
    ],
)
def test_wrong_input_exits_with_status_2_names_its_cause_and_loses_nothing(
    run, tmp_path, command, cause
):
    files = {"stuck.toml": small_board({', ["b", "mid", "f"]': ""}), "tidebox.sqlite3": "oops" * 99}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    done = run(*command.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    (tmp_path / "tidebox.sqlite3.lock").unlink(missing_ok=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files
