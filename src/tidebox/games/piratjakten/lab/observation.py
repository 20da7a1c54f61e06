"""A view of Piratjakten as numbers and as text."""

from collections.abc import Mapping
from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.observation import Cells, Observer, Part, index_of, listed
from ..board.bags import Bag
from ..board.parts import FACE_NAMES, GEAR_NAMES, LIFEBUOY, NEEDED, NOTHING, TOKEN_NAMES
from ..board.routes import SHUT, door_gate
from ..rules import Position
from ..settings import Settings
from ..view import position_from, shows_mover
from ..view_types import PHASES, View

_PHASES: Final[tuple[str, ...]] = PHASES
_TOKENS: Final = len(TOKEN_NAMES)


@final
class PirateObserver(Observer):
    def __init__(self, game: Settings) -> None:
        super().__init__(game, 1, game.tables.actions.first_roll, "team", False)
        board = game.tables.board
        self._board = board
        self._settings = game
        lifebuoys = board.silver[LIFEBUOY] + board.gold[LIFEBUOY] + game.extra_lifebuoys
        self._all_lifebuoys = float(max(lifebuoys, 1))
        self._all_gear = vec[float]([float(count) for count in board.gear])
        self._all_silver = vec[float]([float(max(count, 1)) for count in board.silver])
        self._all_gold = vec[float]([float(max(count, 1)) for count in board.gold])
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

    def _fill_from_view(self, cells: Cells, view: Mapping[str, Any], seat: int) -> None:
        self.fill(cells, position_from(self._settings, cast("View", view)), seat)

    def fill(self, cells: Cells, state: State, seat: i64) -> None:
        position = cast("Position", state)
        cells.mark(self._phase.at(index_of(position.phase, _PHASES)))
        cells.mark(self._turn.at(self._row(position.turn, seat)))
        if position.rolled:
            cells.mark(self._steps.at(position.rolled - 1))
        if shows_mover(position):
            cells.mark(self._mover.at(position.mover))
        for piece in range(len(position.standing)):
            cells.mark(self._pieces.at(position.standing[piece], piece))
        tokens, first = position.tokens, self._tokens.start
        for space in range(len(tokens)):
            # An empty space writes a 0, which is quicker than a branch that cannot be predicted.
            is_there = tokens[space] != NOTHING
            cells.mark(first + space * _TOKENS + tokens[space] * i64(is_there), is_there)
        _fill_bag(cells, self._silver, position.silver, self._all_silver)
        _fill_bag(cells, self._gold, position.gold, self._all_gold)
        for kind in range(len(position.gear)):
            needed = self._all_gear[kind]
            cells.share(self._gear.at(kind), float(position.gear[kind]) / needed if needed else 1.0)
        for plank in range(len(position.lifebuoys)):
            cells.share(
                self._lifebuoys.at(plank), float(position.lifebuoys[plank]) / self._all_lifebuoys
            )
        cells.mark(self._hatches_open.at(0), position.gates != SHUT)
        for door in range(self._locked.size):
            cells.mark(self._locked.at(door), not position.gates & door_gate(door))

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


def _fill_bag(cells: Cells, part: Part, bag: Bag, at_first: vec[float]) -> None:
    for face in range(part.size):
        cells.share(part.start + face, float(bag.left(face)) / at_first[face])
