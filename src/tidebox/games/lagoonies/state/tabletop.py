"""All that play changes, and how it is copied and written as numbers."""

from typing import Final, Self

from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.snapshot import Tape
from ..board.parts import GHOSTS, Ghost
from ..settings import Settings
from ..view_types import PHASES, Phase
from .corners import Corner
from .cover import Cover

NO_HOLE: Final = -1


class Tabletop(State):
    """`hole` is the open one, `reach` the tiles with a part in it, and `seen` the ids of those
    whose faces it has shown. `draws` are the outcomes of the shuffle, while that lasts, and `salt`
    is what remains of them. `counted` is how far this search's head start has been counted."""

    def __init__(self, settings: Settings, cover: Cover, corners: list[Corner]) -> None:
        super().__init__(settings)
        self.settings = settings
        self.board = settings.tables.board
        self.actions = settings.tables.actions
        self.cover = cover
        self.corners = corners
        self.phase: Phase = "deal"
        self.round = 0
        self.roller = 0
        self.pips = 0
        self.counted = 0
        self.fisher = NO_SEAT
        self.hole = NO_HOLE
        self.moves_left = 0
        self.draws: list[int] = []
        self.salt = 0
        self.reach: list[int] = []
        self.seen: list[int] = []

    def corner(self, seat: int, which: int) -> Corner:
        return self.corners[seat * self.settings.corners_each + which]

    def caught(self, seat: int) -> int:
        count = 0
        for which in range(self.settings.corners_each):
            count += len(self.corner(seat, which).ghosts)
        return count

    def ghosts_of(self, tiles: list[int]) -> list[Ghost]:
        return [GHOSTS[self.cover.kinds[tile]] for tile in tiles]

    def look_in(self) -> None:
        """Catch up with what the holes show, and the open one above all."""
        cover = self.cover
        cover.look()
        self.reach = cover.within_reach(self.hole)
        for tile in self.reach:
            if cover.shows_face(tile, self.hole) and cover.ids[tile] not in self.seen:
                self.seen.append(cover.ids[tile])

    def clone(self) -> Self:
        copy = type(self)(self.settings, self.cover.clone(), [c.clone() for c in self.corners])
        copy.phase, copy.round, copy.roller = self.phase, self.round, self.roller
        copy.pips, copy.fisher, copy.hole = self.pips, self.fisher, self.hole
        copy.moves_left, copy.salt, copy.counted = self.moves_left, self.salt, self.counted
        copy.draws, copy.reach, copy.seen = self.draws.copy(), self.reach.copy(), self.seen.copy()
        copy._wait_like(self)
        return copy

    def _fields(self, tape: Tape) -> None:
        self.phase = tape.one_of(PHASES, self.phase)
        self.round = tape.number(self.round)
        self.roller = tape.number(self.roller)
        self.pips = tape.number(self.pips)
        self.fisher = tape.number(self.fisher)
        self.hole = tape.number(self.hole)
        self.moves_left = tape.number(self.moves_left)
        self.salt = tape.number(self.salt)
        self.draws = tape.pile(self.draws)
        self.reach = tape.pile(self.reach)
        self.seen = tape.pile(self.seen)
        self.cover.fields(tape)
        for corner in self.corners:
            corner.fields(tape)
        if any(self.settings.waits):
            self.counted = tape.number(self.counted)
