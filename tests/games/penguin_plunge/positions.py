"""Sets the pieces out for a test. Unless it says otherwise, yellow plays green and starts.

yellow igloo - a5 a6 a7 a8 a9 north b1 b2 b3 b4 b5 - red igloo
               a4                               b6
               a3   pond-a             pond-b   b7      pond-a: in from a2, out to a8
               a2                               b8      pond-b: in from b8, out to b2
               a1                               b9      pond-c: in from c2, out to c8
              west    bridge1 ... bridge5      east     pond-d: in from d8, out to d2
               d9                               c1
               d8                               c2      north and south release the penguins
               d7   pond-d             pond-c   c3      bridge3 shows the action die
               d6                               c4
purple igloo - d5 d4 d3 d2 d1 south c9 c8 c7 c6 c5 - green igloo
"""

from pathlib import Path

from tests.playing import choices
from tidebox import Game, State
from tidebox.games import open_game
from tidebox.games.penguin_plunge.view import position_from

NAME = "penguin-plunge"
DEAL = {
    "pond-a": ["yellow 1", "red 2", "green 3"],
    "pond-b": ["red 1", "green 2", "purple 3"],
    "pond-c": ["green 1", "purple 2", "yellow 3"],
    "pond-d": ["purple 1", "yellow 2", "red 3"],
}
DEALING = [
    f"deal {penguin} in {pond}"
    for colour in ("yellow", "red", "green", "purple")
    for penguin, pond in sorted((p, pond) for pond in DEAL for p in DEAL[pond] if colour in p)
]
SMALL_BOARD = (Path(__file__).parent / "boards" / "puddles.toml").read_text(encoding="utf-8")


def small_board(changes: dict[str, str]) -> str:
    """The small board's file, with some of its text replaced."""
    source = SMALL_BOARD
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    return source


def position(*standing: str, carried=(), tower=(), deal=DEAL, board=None, **options) -> State:
    """The start of a turn. `standing` and `carried` go by seat; the rest are home, with none."""
    game = open_game(NAME, board, {"players": max(2, len(standing))} | options)
    view = dict(game.start().view(), phase="roll", tower=[_shown(name) for name in tower])
    for pal, space in zip(view["pals"], standing, strict=False):
        pal["space"] = space
    for pal, count in zip(view["pals"], carried, strict=False):
        pal["carried"] = count
    view["ponds"] = [[_shown(name) for name in pond if name not in tower] for pond in deal.values()]
    return position_from(game, view)


def destinations(state: State) -> set[str]:
    return {choice.removeprefix("move ") for choice in choices(state)}


def names(penguins: list[dict]) -> set[str]:
    return {f"{penguin['colour']} {penguin['number']}" for penguin in penguins}


def pond_names(game: Game) -> list[str]:
    return [pond.space.name for pond in game.tables.board.ponds]


def where(state: State, penguin: str) -> str:
    """A pond's name, `tower`, `lake` or `cap`."""
    view = state.view()
    places = dict(zip(pond_names(state.game), view["ponds"], strict=True))
    places |= {"tower": view["tower"], "lake": view["lake"], "cap": on_caps(view)}
    (place,) = (place for place, penguins in places.items() if penguin in names(penguins))
    return place


def on_caps(view: dict) -> list[dict]:
    return [
        {"colour": pal["colour"], "number": number + 1}
        for pal in view["pals"]
        for number in range(pal["carried"])
    ]


def to_roll(state: State) -> str | None:
    """The colour whose turn is about to start, or `None` in the middle of a turn."""
    view = state.view()
    return view["pals"][view["turn"]]["colour"] if view["phase"] == "roll" else None


def _shown(name: str) -> dict:
    colour, number = name.split()
    return {"colour": colour, "number": int(number)}
