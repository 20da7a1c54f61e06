"""Games and boards that were saved by any release still open, and still mean the same."""

import json
import tomllib

import pytest

import tidebox
from tests.games.golden import trace
from tests.games.setups import golden_records, sample_boards
from tidebox.engine.board_file import BOARD_FORMAT
from tidebox.engine.record import RECORD_FORMAT
from tidebox.games import GAMES

RECORDS = [pytest.param(p, id=f"{game}/{p.name}") for game in GAMES for p in golden_records(game)]


@pytest.mark.parametrize("path", RECORDS)
def test_a_golden_record_replays_to_the_same_choices_odds_and_ending(path):
    record = tidebox.read_record(path)
    assert record.state.is_over
    expected = path.with_suffix(".txt").read_text(encoding="utf-8")
    assert trace(record).splitlines() == expected.splitlines()


@pytest.mark.parametrize("path", RECORDS)
def test_the_board_in_a_golden_record_opens_as_a_file(path, tmp_path):
    saved = json.loads(path.read_bytes())
    board = tmp_path / "board.toml"
    board.write_text("\n".join(saved["board"]), encoding="utf-8")
    assert tidebox.load(saved["game"], board=board).name == saved["game"]


@pytest.mark.parametrize("name", GAMES)
def test_every_version_of_the_rules_has_a_golden_record(name):
    versions = {json.loads(path.read_bytes())["rules"] for path in golden_records(name)}
    assert versions == set(range(1, tidebox.load(name).rules_version + 1))


def test_every_version_of_the_record_and_board_formats_has_a_sample():
    records = [json.loads(p.read_bytes()) for name in GAMES for p in golden_records(name)]
    boards = [p.read_text(encoding="utf-8") for name in GAMES for p in sample_boards(name)]
    assert {record["format"] for record in records} == set(range(1, RECORD_FORMAT + 1))
    assert {tomllib.loads(board)["format"] for board in boards} == set(range(1, BOARD_FORMAT + 1))
