"""What the seats see. A face-down token has no face yet, so every seat sees everything."""

from librt.vecs import vec
from mypy_extensions import i64

from .board.bags import Bag
from .board.parts import CUFF, FACE_NAMES, LANTERN, NET, NOTHING, TOKEN_NAMES
from .board.routes import HATCHES, SHUT
from .rules import Position
from .settings import Settings, Tables
from .view_types import Gear, Piece, View


def shown_gear(gear: list[int]) -> Gear:
    return {"lantern": gear[LANTERN], "net": gear[NET], "cuff": gear[CUFF]}


def view_of(position: Position) -> View:
    tables, locked = position.tables, position.locked_doors()
    return {
        "phase": position.phase,
        "turn": position.turn,
        "steps": position.rolled or None,
        "mover": position.mover if shows_mover(position) else None,
        "pieces": [_piece(tables, place) for place in position.standing],
        "lives": position.lives(),
        "gear": shown_gear(list(position.gear)),
        "tokens": {
            tables.board.spaces[space].name: TOKEN_NAMES[token]
            for space, token in enumerate(position.tokens)
            if token != NOTHING
        },
        "face_down": {"silver": _faces(position.silver), "gold": _faces(position.gold)},
        "lifebuoys": list(position.lifebuoys),
        "hatches_open": position.gates != SHUT,
        "locked": [door in locked for door in range(2)],
    }


def shows_mover(position: Position) -> bool:
    return position.phase not in ("move", "roll", "free")


def _piece(tables: Tables, place: int) -> Piece:
    if place == tables.ashore:
        return {"space": None, "status": "ashore", "below": False}
    space = tables.board.spaces[place]
    piece: Piece = {"space": space.name, "status": "free", "below": space.below}
    if place == tables.cage:
        piece["status"] = "caged"
    elif place == tables.chamber:
        piece["status"] = "chamber"
    return piece


def _faces(bag: Bag) -> dict[str, int]:
    return {FACE_NAMES[face]: count for face, count in enumerate(bag.counts) if count}


def position_from(settings: Settings, view: View) -> Position:
    """The position that a view shows, for a bot to think about."""
    tables, position = settings.tables, Position(settings).set_up()
    for number, piece in enumerate(view["pieces"]):
        space = piece["space"]
        position.standing[number] = (
            tables.ashore if space is None else tables.board.named[space].index
        )
    for empty in range(tables.token_spaces):
        position.tokens[empty] = NOTHING
    for name, token in view["tokens"].items():
        position.tokens[tables.board.named[name].index] = TOKEN_NAMES.index(token)
    gear, face_down = view["gear"], view["face_down"]
    position.gear = vec[i64]([gear["lantern"], gear["net"], gear["cuff"]])
    position.lifebuoys = vec[i64](view["lifebuoys"])
    position.silver = tables.bags.holding([face_down["silver"].get(f, 0) for f in FACE_NAMES])
    position.gold = tables.bags.holding([face_down["gold"].get(f, 0) for f in FACE_NAMES])
    position.gates = HATCHES if view["hatches_open"] else SHUT
    for door, is_locked in enumerate(view["locked"]):
        if not is_locked:
            position.open_door(door)
    position.rolled, position.mover = view["steps"] or 0, view["mover"] or 0
    position.turn, position.phase = view["turn"], view["phase"]
    position._wait()
    return position
