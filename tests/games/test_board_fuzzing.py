"""Changes one value of a board file at a time, in three ways that each have a right result."""

import re
from random import Random

import pytest

from tests.playing import play_out
from tidebox import BoardError
from tidebox.games import GAMES, open_game

TRIALS = 60
NONSENSE = ["1e99", "inf", "nan", '""', "[[]]", "2020-01-01", "9" * 4000, '"\\u0007"']
VALUE = re.compile(r'"[^"\n]*"|(?<![\w.])\d[\d.]*\b(?! *=)')
every_game = pytest.mark.parametrize("name", GAMES)


def board_of(name):
    """The game's small board if it has one, without comments."""
    small = GAMES[name].other_boards().get("small")
    source = small.read_text("utf-8") if small else GAMES[name].board_source()
    return re.sub(r"(?m)(^| )# .*|^#$", "", source)


def mutants(name, change):
    """Boards in which one value has become `change(value, rng)`."""
    source, rng = board_of(name), Random(name)
    values = list(VALUE.finditer(source))
    for old in rng.choices(values, k=TRIALS):
        yield source[: old.start()] + change(old[0], rng) + source[old.end() :]


def as_played(name, source):
    game = open_game(name, source, {})
    return game.notation.names, GAMES[name].presenter(game).scenery(), play_out(game, 1, 30).steps


def assert_names_its_cause(refusal, source):
    """It starts with the key at fault, or with a name from the file."""
    first = re.match(r"\w+(?=[.:\[])|'([^']+)'", str(refusal))
    assert first, refusal
    assert (first[1] or first[0]).removesuffix(" igloo") in source.lower(), refusal


@every_game
def test_a_value_in_another_spelling_gives_the_same_game(name):
    def respelt(value, rng):
        if value.startswith('"'):
            return rng.choice([value.upper(), f"' {value[1:-1]} '"])
        return rng.choice([f'"{value}"', f"{float(value)}", f"+{value}"])

    expected = as_played(name, board_of(name))
    assert all(as_played(name, source) == expected for source in mutants(name, respelt))


@every_game
def test_a_value_that_is_nonsense_is_refused_by_its_key(name):
    for source in mutants(name, lambda value, rng: rng.choice(NONSENSE)):
        with pytest.raises(BoardError) as refusal:
            open_game(name, source, {})
        assert_names_its_cause(refusal.value, source)


@every_game
def test_a_plausible_slip_is_often_accepted_and_then_bots_finish_the_game(name):
    words = [value for value in VALUE.findall(board_of(name)) if value.startswith('"')]

    def slipped(value, rng):
        if value.startswith('"'):
            # A neighbour in the file is most likely the same kind of thing.
            at = words.index(value)
            return rng.choice([word for word in words[max(0, at - 3) : at + 4] if word != value])
        return f"{float(value) + rng.choice([-2, -1, 1, 2]):g}"

    games, refusals = [], []
    for source in mutants(name, slipped):
        try:
            games.append(open_game(name, source, {}))
        except BoardError as refusal:
            refusals.append((refusal, source))
    assert len(games) >= TRIALS / 3
    assert all(play_out(game, seed=1).state.is_over for game in games)
    for refusal, source in refusals:
        assert_names_its_cause(refusal, source)
