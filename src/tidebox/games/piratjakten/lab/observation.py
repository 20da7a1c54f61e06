"""A view of Piratjakten as numbers and as text."""

from collections.abc import Mapping
from typing import Any, cast

from librt.vecs import vec

from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.observation import Observer, Part, listed
from ..board.parts import FACE_NAMES, GEAR_NAMES, LIFEBUOY, NEEDED, TOKEN_NAMES
from ..rules import Position
from ..settings import Settings
from ..view_types import PHASES, View


class PirateObserver(Observer):
    def __init__(self, game: Settings) -> None:
        super().__init__(game, 1, game.tables.actions.first_roll, "team", False)
        board = game.tables.board
        self._board = board
        self._extra_lifebuoys = game.extra_lifebuoys
        self._spaces = {space.name: space.index for space in board.spaces}
        self._phase = self._part("phase", len(PHASES))
        self._turn = self._part("turn", game.players)
        self._steps = self._part("steps", board.highest_roll)
        self._mover = self._part("mover", game.pieces)
        self._pieces = self._part("pieces", game.pieces, len(board.spaces) + 1)
        self._tokens = self._part("tokens", game.tables.token_spaces, len(TOKEN_NAMES))
        self._silver = self._part("silver", len(FACE_NAMES))
        self._gold = self._part("gold", len(FACE_NAMES))
        self._gear = self._part("gear", len(GEAR_NAMES))
        self._lifebuoys = self._part("lifebuoys", len(board.planks))
        self._hatches_open = self._part("hatches_open", 1)
        self._locked = self._part("locked", len(board.doors))
        self.pass_ = game.tables.actions.pass_ if 0 in board.movement_die else None

    def idler(self, outcome: int, view: Mapping[str, Any]) -> int:
        is_blank = self.game.notation.names[outcome] == "roll blank"
        return (cast("View", view)["turn"] - 1) % self.game.players if is_blank else NO_SEAT

    def _fill(self, cells: vec[float], view: Mapping[str, Any], seat: int) -> None:
        seen, board = cast("View", view), self._board
        cells[self._phase.at(PHASES.index(seen["phase"]))] = 1.0
        cells[self._turn.at(self._row(seen["turn"], seat))] = 1.0
        if steps := seen["steps"]:
            cells[self._steps.at(steps - 1)] = 1.0
        if (mover := seen["mover"]) is not None:
            cells[self._mover.at(mover)] = 1.0
        for number, piece in enumerate(seen["pieces"]):
            space = piece["space"]
            place = len(board.spaces) if space is None else self._spaces[space]
            cells[self._pieces.at(place, number)] = 1.0
        for name, token in seen["tokens"].items():
            cells[self._tokens.at(TOKEN_NAMES.index(token), self._spaces[name])] = 1.0
        _fill_bag(cells, self._silver, seen["face_down"]["silver"], board.silver)
        _fill_bag(cells, self._gold, seen["face_down"]["gold"], board.gold)
        for kind, gear in enumerate(GEAR_NAMES):
            needed = board.gear[kind]
            cells[self._gear.at(kind)] = seen["gear"][gear] / needed if needed else 1.0
        in_the_box = board.silver[LIFEBUOY] + board.gold[LIFEBUOY] + self._extra_lifebuoys
        for plank, count in enumerate(seen["lifebuoys"]):
            cells[self._lifebuoys.at(plank)] = count / max(in_the_box, 1)
        cells[self._hatches_open.at(0)] = float(seen["hatches_open"])
        for door, is_locked in enumerate(seen["locked"]):
            cells[self._locked.at(door)] = float(is_locked)

    def text(self, view: Mapping[str, Any]) -> str:
        seen, board = cast("View", view), self._board
        doing = f"{self.game.chosen.colours[seen['turn']]}: {seen['phase']}"
        if steps := seen["steps"]:
            doing += f" {steps}"
        if (mover := seen["mover"]) is not None:
            doing += f", piece {mover + 1}"
        pieces = [f"{n + 1} {p['space'] or 'ashore'}" for n, p in enumerate(seen["pieces"])]
        gear = [f"{g} {seen['gear'][g]}/{board.gear[n]}" for n, g in enumerate(GEAR_NAMES)]
        lifebuoys = [f"{p.name} {seen['lifebuoys'][n]}" for n, p in enumerate(board.planks)]
        lying: dict[str, list[str]] = {}
        for space, token in seen["tokens"].items():
            lying.setdefault(token, []).append(space)
        locked = [door.name for n, door in enumerate(board.doors) if seen["locked"][n]]
        rows = {
            "pieces": pieces,
            "gear": gear,
            "lifebuoys": lifebuoys,
            **{f"{token} tokens": spaces for token, spaces in lying.items()},
            "under silver": [f"{face} {n}" for face, n in seen["face_down"]["silver"].items()],
            "under gold": [f"{face} {n}" for face, n in seen["face_down"]["gold"].items()],
            "locked": locked if seen["hatches_open"] else ["hatches", *locked],
        }
        return "\n".join([doing, *[listed(label, items) for label, items in rows.items()]])

    def progress(self, state: State, seat: int) -> float:
        """The gear found, a door opened, and the pieces in the chamber."""
        position = cast("Position", state)
        done = position.pieces_at(position.tables.chamber) + int(len(position.locked_doors()) < 2)
        for found in position.gear:
            done += found
        return done / (sum(self._board.gear) + 1 + NEEDED)


def _fill_bag(cells: vec[float], part: Part, left: dict[str, int], at_first: list[int]) -> None:
    for face, name in enumerate(FACE_NAMES):
        cells[part.at(face)] = left.get(name, 0) / max(at_first[face], 1)
