"""All that play changes, and how it is copied and written as numbers."""

from typing import Final, Self

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import State
from tidebox.engine.snapshot import Tape
from .board.parts import NOTHING, Space
from .board.routes import HATCHES, SHUT, door_gate
from .settings import Settings
from .view_types import PHASES, Phase


class Tabletop(State):
    """`standing` is per piece, `tokens` per token space, `gear` per kind and `lifebuoys` per
    plank. `silver` and `gold` are the faces still to be found, and `gates` the ways that stand
    open. `rolled` is the steps to move, and `mover` the piece that has just landed."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.settings: Final = settings
        self.tables: Final = settings.tables
        self.phase: Phase = "roll"
        self.turn: i64 = 0
        self.rolled: i64 = 0
        self.mover: i64 = 0
        self.gates: i64 = SHUT
        self.silver = settings.tables.silver
        self.gold = settings.tables.gold
        self.standing = vec[i64]()
        self.tokens = vec[i64]()
        self.gear = vec[i64]()
        self.lifebuoys = vec[i64]()

    def pieces_at(self, place: i64) -> int:
        count: i64 = 0
        for there in self.standing:
            count += i64(there == place)
        return count

    def aboard(self) -> int:
        return self.settings.pieces - self.pieces_at(self.tables.ashore)

    def token_at(self, place: i64) -> i64:
        if place < self.tables.token_spaces:
            return self.tokens[place]
        return NOTHING

    def landed_on(self) -> Space:
        return self.tables.board.spaces[self.standing[self.mover]]

    def lacks(self, gear: i64) -> bool:
        return self.gear[gear] < self.tables.board.gear[gear]

    def route(self, piece: int, end: int) -> list[Space]:
        """The spaces of a move that the roll allows, from its start to its end."""
        return self.tables.routes.way(self.gates, self.rolled, self.standing[piece], end)

    def open_hatches(self) -> None:
        self.gates |= HATCHES

    def open_door(self, door: int) -> None:
        self.gates |= door_gate(door)

    def locked_doors(self) -> list[int]:
        return [door for door in range(2) if not self.gates & door_gate(door)]

    def clone(self) -> Self:
        copy = type(self)(self.settings)
        copy.phase, copy.turn, copy.rolled = self.phase, self.turn, self.rolled
        copy.mover, copy.gates = self.mover, self.gates
        copy.silver, copy.gold = self.silver, self.gold
        copy.standing, copy.tokens = self.standing[:], self.tokens[:]
        copy.gear, copy.lifebuoys = self.gear[:], self.lifebuoys[:]
        copy._wait_like(self)
        return copy

    def _fields(self, tape: Tape) -> None:
        self.phase = tape.one_of(PHASES, self.phase)
        self.turn = tape.number(self.turn)
        self.rolled = tape.number(self.rolled)
        self.mover = tape.number(self.mover)
        self.gates = tape.number(self.gates)
        self.silver = self.tables.bags.numbered(tape.number(self.silver.number))
        self.gold = self.tables.bags.numbered(tape.number(self.gold.number))
        tape.row(self.standing)
        tape.row(self.tokens)
        tape.row(self.gear)
        tape.row(self.lifebuoys)
