"""Boards as mappings, and back as files."""

import copy
import json
from random import Random

import pytest

from tests.games.setups import sample_boards
from tests.playing import play_out
from tidebox import OptionError
from tidebox.engine.board_writing import with_values
from tidebox.games import GAMES, check_board, open_game, write_board

BOARDS = {
    f"{name} {path.stem}": (name, path.read_text("utf-8"))
    for name, game in GAMES.items()
    for path in [game.board_folder / "default.toml", *sample_boards(name)]
}
SHIP = GAMES["piratjakten"].board_source()
ODD_VALUES = [None, 0, -1, 2.5, 10**8, "", "blank", "cage", "hatch", "chamber", True, [], {}, [[]]]


def as_played(name, source):
    game = open_game(name, source, {})
    return game.notation.names, GAMES[name].presenter(game).scenery(), play_out(game, 1, 60).steps


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_comes_back_from_json_unchanged_and_gives_the_same_game(board):
    name, source = BOARDS[board]
    checked = check_board(source)
    assert (checked.problems, checked.scale) == ([], 1)
    written = write_board(json.loads(json.dumps(checked.draft)))
    assert written.startswith("# A ")
    assert check_board(written).draft == checked.draft
    assert as_played(name, written) == as_played(name, source)


def slots(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from slots(holder[key])


def edited(draft, rng):
    """A few values are removed, swapped for another of the board's, or made nonsense."""
    draft = copy.deepcopy(draft)
    for _ in range(rng.randint(1, 4)):
        (holder, key), (other, its_key) = rng.choices(list(slots(draft)), k=2)
        holder[key] = copy.deepcopy(rng.choice([other[its_key], rng.choice(ODD_VALUES)]))
        if rng.random() < 0.3:
            del holder[key]
    return draft


@pytest.mark.parametrize("name", GAMES)
def test_whatever_is_edited_can_be_checked_drawn_and_written(name):
    small = GAMES[name].other_boards().get("small")
    start = check_board(small.read_text("utf-8") if small else GAMES[name].board_source()).draft
    rng = Random(name)
    for _ in range(40):
        board = edited(start, rng) | {"format": 1, "game": name}
        checked = check_board(board)
        assert GAMES[name].diagram(checked.filled).letter > 0
        again = check_board(write_board(board))
        assert again.draft is not None
        assert again.is_playable or not checked.is_playable


def test_changing_values_keeps_every_other_line():
    changes = {"Gear.Net": 1, "dice.movement[6]": "blank", "tokens.gold.lifebuoy": 0}
    pairs = zip(SHIP.split("\n"), with_values(SHIP, changes).split("\n"), strict=True)
    assert [new.replace(" ", "") for old, new in pairs if new != old] == [
        "net=1",
        "gold={sledgehammer=2,pirate=3,plank=1,lifebuoy=0}",
        'movement=[1,2,3,4,5,"blank"]',
    ]


@pytest.mark.parametrize("key", ["gears.net", "dice.movement[7]", "pieces.more", ""])
def test_a_key_that_the_board_lacks_is_refused(key):
    with pytest.raises(OptionError, match="The board has no key"):
        with_values(SHIP, {key: 1})
