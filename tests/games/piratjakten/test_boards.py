"""A ship that is malformed, or that could not be won, is refused with the space at fault."""

import re

import pytest

from tests.games.piratjakten.positions import NAME, ship
from tests.games.setups import folder_of
from tests.playing import play_out, seating
from tidebox import BoardError
from tidebox.games import open_game

SMALL = (folder_of(NAME) / "boards/cramped.toml").read_text(encoding="utf-8")
DIE = "movement = [1, 2, 3, 4, 5, 6]"
LAST_SPACE = 'h2 = { x = 1000, y = 1015, kind = "gold" }'


def spur(start, kind="plain"):
    """One more space, joined to `start`."""
    return {
        LAST_SPACE: f'{LAST_SPACE}\nextra = {{ x = 0, y = 0, kind = "{kind}" }}',
        '["c3", "m3"]': '["c3", "m3"]' + (f', ["{start}", "extra"]' if start else ""),
    }


UNWINNABLE = [
    ({'"l4", "l5", "l6"': '"l4", "l5"], ["l6"'}, "'l6' and 'l1' join only through the chamber"),
    (
        {'"m4", "cage-left", "cage"': '"m4"], ["cage-left", "cage"'},
        "'cage-left' can be reached only through the cage",
    ),
    ({DIE: "movement = [2]"}, "'r1' can never be landed on with this die, by a piece from 'stern"),
    ({DIE: "movement = [1, 3, 5]"}, "no even roll ends in the storeroom, 'storeroom'"),
    ({DIE: "movement = [6]"}, "can never be landed on"),
    (spur(None), "'extra' cannot be reached from 'stern-boat'"),
    (spur(None, "silver"), "'extra' cannot be reached"),
    (spur("l5", "silver"), "'extra' belongs on the upper decks"),
    (spur("g5", "gold"), "'extra' holds a gold token, so it must be on the lower decks"),
    ({'["c3", "m3"]': '["g5", "l5"]'}, "'l1' lies under the hatch 'stern-hatch', but a path joins"),
    ({'doors = ["stern-door"': 'doors = ["g5"'}, "'g5' is a door of the chamber"),
    (
        {"lantern = 3, net = 3": "lantern = 1, net = 5"},
        "lantern: the team needs 2, but there are only 1",
    ),
    ({"sledgehammer = 2, pirate = 3": "pirate = 5"}, "no padlock could be broken"),
    (
        {', kind = "hatch", down = "l1"': "", ', kind = "hatch", down = "l9"': ""},
        'some space must have kind = "hatch"',
    ),
]
MALFORMED = [
    ({"pirate = 5": "pirate = 6"}, "tokens.silver: there are 18 tokens for 17 silver spaces"),
    ({"pirate = 5": "pirate = 25"}, "there are 37 tokens; the limit is 30"),
    ({"pirate = 5": "sledgehammer = 5"}, "tokens.silver: there is no key 'sledgehammer'"),
    ({"pieces = 6": "pieces = 1"}, "pieces: must be a whole number from 2 to 6"),
    ({', kind = "cage"': ""}, 'one space must have kind = "cage"'),
    (spur("g5", "storeroom"), "'storeroom' and 'extra' are both a storeroom"),
    (spur("cage"), "the cage, 'cage', needs a space on either side, but has 3"),
    (
        {'"m4", "cage-left", "cage"': '"cage-left", "m4", "cage"'},
        "spaces.m4.kind: freed pieces step out here",
    ),
    ({'["c3", "m3"]': '["g3", "m3"], ["g3", "c3"]'}, "'g3' has 5 neighbours; the limit is 4"),
    ({'["c3", "m3"]': '["c3", "c3"]'}, "'c3' is linked to itself"),
    ({'["c3", "m3"]': '["l5", "chamber"]'}, "'chamber' is the chamber, which only its two doors"),
    ({'["c3", "m3"]': '["c3", "store-room"]'}, "no space 'store-room'. Did you mean 'storeroom'?"),
    ({'"stern-door", "bow-door"]': '"bow-door", "bow-door"]'}, "'bow-door' is there twice"),
    ({', down = "l1"': ""}, "spaces.stern-hatch: the key 'down' is missing"),
    ({"x = 700, y = 590": 'x = 700, y = 590, down = "l5"'}, 'only a space with kind = "hatch"'),
    ({'start = "bow-boat"': 'start = "b1"'}, "planks.bow.start: 'b1' must have kind = \"start\""),
    ({"x = 700, y = 590": "x = 610, y = 590"}, "'g4' and 'g5' overlap"),
    ({'"happy", "happy"': '"hapy"'}, "there is no face 'hapy'. Did you mean 'happy'?"),
]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [pytest.param(*case, id=f"{n} {case[1]}") for n, case in enumerate(UNWINNABLE + MALFORMED)],
)
def test_a_bad_ship_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BoardError, match=re.escape(cause)):
        open_game(NAME, ship(changes), {})


def corridor(names, die):
    """A ship whose upper deck is one row, from the boat to the cage's loop."""
    kinds = {name: name for name in ("storeroom", "cage", "hatch", "chamber", "gold")}
    kinds |= {"boat": "start", "token": "silver"}
    every = [*names, "left", "cage", "right", "gold", "door", "far", "chamber"]
    spaces = [
        f'{name} = {{ x = {100 * n}, y = 0, kind = "{kinds.get(name, "plain")}"'
        + (', down = "gold" }' if name == "hatch" else " }")
        for n, name in enumerate(every)
    ]
    head = SMALL[: SMALL.index("paths")]
    body = SMALL[SMALL.index("[gear]") : SMALL.index("[spaces]")]
    body = re.sub("silver = .*", "silver = { lantern = 1 }", body).replace("[1, 2, 6]", str(die))
    paths = [[*names, "left", "cage", "right", names[-1]], ["gold", "door", "far"]]
    return f'{head}paths = {paths}\ndoors = ["gold", "far"]\n{body}[spaces]\n' + "\n".join(spaces)


@pytest.mark.parametrize(
    ("row", "missed"),
    [
        ("boat token storeroom a hatch b", "token"),
        ("boat storeroom token a hatch b", "storeroom"),
        ("boat hatch token a storeroom b", "hatch"),
    ],
)
def test_a_token_the_storeroom_or_a_hatch_that_no_roll_lands_on_is_named(row, missed):
    assert open_game(NAME, corridor(row.split(), [1, 2]), {})
    with pytest.raises(BoardError, match=f"'{missed}' can never be landed on"):
        open_game(NAME, corridor(row.split(), [2]), {})


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
@pytest.mark.parametrize(
    "changes",
    [
        {"[1, 2, 6]": "[1, 2]"},
        {"lantern = 1\n": "lantern = 0\n", "cuff = 1": "cuff = 0"},
        {"lifebuoy = 1, pirate = 1, plank = 1": "plank = 3", "[1, 2, 6]": "[1, 1, 1, 2]"},
        {
            "lifebuoy = 1, pirate = 1, plank = 1": "pirate = 3",
            '"plank", "plank", ': "",
            ', "happy", "happy"': "",
        },
    ],
    ids=["no-six", "no-gear", "walled-in-by-planks", "walled-in-by-pirates"],
)
def test_bots_finish_on_an_odd_ship_even_when_every_way_on_is_a_danger(changes, level):
    game = open_game(NAME, ship(changes, SMALL), {})
    for seed in range(2):
        assert play_out(game, seed, most_steps=3000, seat_bot=seating([level])).state.is_over
