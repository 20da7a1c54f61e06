"""What the seats see. A face-down token has no face yet, so every seat sees everything."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tidebox.games.piratjakten.bags import Bag
from tidebox.games.piratjakten.board import CUFF, FACE_NAMES, LANTERN, NET, NOTHING, TOKEN_NAMES
from tidebox.games.piratjakten.phases import FREE, MOVE, PHASE_NAMES, ROLL
from tidebox.games.piratjakten.routes import HATCHES, SHUT, door_gate
from tidebox.games.piratjakten.shapes import Gear, Piece, View
from tidebox.games.piratjakten.tables import Tables

if TYPE_CHECKING:
    from tidebox.games.piratjakten.rules import Piratjakten, Position


def shown_gear(gear: list[int]) -> Gear:
    return {"lantern": gear[LANTERN], "net": gear[NET], "cuff": gear[CUFF]}


def view_of(position: Position) -> View:
    tables = position.tables
    return {
        "phase": PHASE_NAMES[position.phase],
        "turn": position.turn,
        "steps": position.rolled or None,
        "mover": None if position.phase in (ROLL, MOVE, FREE) else position.mover,
        "pieces": [_piece(tables, place) for place in position.standing],
        "lives": position.lives(),
        "gear": shown_gear(position.gear),
        "tokens": {
            tables.board.spaces[space].name: TOKEN_NAMES[token]
            for space, token in enumerate(position.tokens)
            if token != NOTHING
        },
        "face_down": {"silver": _faces(position.silver), "gold": _faces(position.gold)},
        "lifebuoys": position.lifebuoys.copy(),
        "hatches_open": position.gates != SHUT,
        "locked": [not position.gates & door_gate(door) for door in range(2)],
    }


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


def position_from(game: Piratjakten, view: View) -> Position:
    """The position that a view shows, for a bot to think about."""
    tables, position = game.tables, game.start()
    for number, piece in enumerate(view["pieces"]):
        space = piece["space"]
        position.standing[number] = tables.ashore if space is None else tables.named[space]
    for empty in range(tables.token_spaces):
        position.tokens[empty] = NOTHING
    for name, token in view["tokens"].items():
        position.tokens[tables.named[name]] = TOKEN_NAMES.index(token)
    gear, face_down = view["gear"], view["face_down"]
    position.gear = [gear["lantern"], gear["net"], gear["cuff"]]
    position.lifebuoys = view["lifebuoys"].copy()
    position.silver = tables.bags.holding([face_down["silver"].get(f, 0) for f in FACE_NAMES])
    position.gold = tables.bags.holding([face_down["gold"].get(f, 0) for f in FACE_NAMES])
    position.gates = HATCHES if view["hatches_open"] else SHUT
    for door, is_locked in enumerate(view["locked"]):
        if not is_locked:
            position.gates |= door_gate(door)
    position.rolled, position.mover = view["steps"] or 0, view["mover"] or 0
    position.resume(view["turn"], PHASE_NAMES.index(view["phase"]))
    return position
