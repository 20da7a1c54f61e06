"""All that play changes, and how it is copied and written as numbers."""

from typing import Final, Self

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.bits import set_of
from tidebox.engine.game import State
from tidebox.engine.snapshot import Tape
from .board.parts import STEPS_PER_FISH
from .board.routes import Reach
from .settings import Settings
from .view_types import PHASES, Penguin, Phase


class Tabletop(State):
    """`standing` and `carried` are per seat, `places` per little penguin. `rolled` is the steps
    of a move or the colour to pick, while that phase lasts."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.settings: Final = settings
        self.tables: Final = settings.tables
        self.phase: Phase = "deal"
        self.turn: i64 = 0
        self.rolled: i64 = 0
        self.standing = vec[i64]()
        self.carried = vec[i64]()
        self.places = vec[i64]()

    def reach(self) -> Reach:
        """The moves that the roll, with any head start, allows the seat whose turn it is."""
        colour = self.settings.colour_of_seat[self.turn]
        start, routes = self.standing[self.turn], self.tables.routes
        if self.phase != "move":
            return routes.reach(colour, start, self.rolled, self.settings.five_is_exact)
        fish = self.settings.fish_left(self.turn, self.carried[self.turn])
        return routes.reach(colour, start, self.rolled + STEPS_PER_FISH * fish, False)

    def penguins_at(self, place: int) -> list[Penguin]:
        littles = self.tables.board.littles
        return [littles[n].copy() for n in range(len(littles)) if self.places[n] == place]

    def occupied(self) -> int:
        """The set of spaces on which big penguins stand."""
        return set_of(self.standing)

    def in_ponds(self, colour: i64) -> int:
        """The set of that colour's little penguins that are in a pond."""
        per_colour = self.tables.board.per_colour
        found: i64 = 0
        for penguin in range(colour * per_colour, (colour + 1) * per_colour):
            found |= i64(self.places[penguin] >= 0) << penguin
        return found

    def clone(self) -> Self:
        copy = type(self)(self.settings)
        copy.phase, copy.turn, copy.rolled = self.phase, self.turn, self.rolled
        copy.standing, copy.carried, copy.places = self.standing[:], self.carried[:], self.places[:]
        copy._wait_like(self)
        return copy

    def become(self, other: "Tabletop") -> None:
        """As `clone`, into a position that is already set up."""
        self.phase, self.turn, self.rolled = other.phase, other.turn, other.rolled
        _copy(other.standing, self.standing)
        _copy(other.carried, self.carried)
        _copy(other.places, self.places)
        self._wait_like(other)

    def _fields(self, tape: Tape) -> None:
        self.phase = tape.one_of(PHASES, self.phase)
        self.turn = tape.number(self.turn)
        self.rolled = tape.number(self.rolled)
        tape.row(self.standing)
        tape.row(self.carried)
        tape.row(self.places)


def _copy(source: vec[i64], target: vec[i64]) -> None:
    for at in range(len(source)):
        target[at] = source[at]
