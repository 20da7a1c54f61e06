"""Sets up the positions that the rule tests start from."""

import tidebox
from tidebox.games import find_game, open_game
from tidebox.games.piratjakten.view import position_from

NAME = "piratjakten"
SHIP = find_game(NAME).board_source()
ALL_GEAR = {"lantern": 2, "net": 2, "cuff": 2}


def ship(changes, source=SHIP):
    """A board file with some of its text replaced."""
    for old, new in changes.items():
        assert old in source, old
        source = source.replace(old, new)
    return source


def position(*spaces, gear=None, showing=None, lifebuoys=(0, 0), unlocked=(), board=SHIP, **rules):
    """A turn about to start. Pieces stand on `spaces`, or "ashore"; any others are in the boats.

    `showing` gives the tokens that are no longer face down, with None for an emptied space.
    """
    game = open_game(NAME, board, rules)
    view = game.start().view()
    for piece, space in zip(view["pieces"], spaces, strict=False):
        piece["space"] = None if space == "ashore" else space
    view["gear"] |= gear or {}
    view["hatches_open"] = view["gear"] == ALL_GEAR
    view["tokens"] = {at: face for at, face in (view["tokens"] | (showing or {})).items() if face}
    view["lifebuoys"] = list(lifebuoys)
    view["locked"] = [door not in unlocked for door in range(2)]
    return position_from(game, view)


def ends(state: tidebox.State, piece: int = 1) -> set[str]:
    """Where a piece, counted from 1 as in the notation, may end its move."""
    names = [state.describe(action) for action in state.legal_actions()]
    return {name.split(" to ")[1] for name in names if name.startswith(f"move {piece} ")}


def spaces(state: tidebox.State) -> list[str | None]:
    return [piece["space"] for piece in state.view()["pieces"]]
