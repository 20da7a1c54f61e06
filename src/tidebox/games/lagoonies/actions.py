"""The numbers and names of Lagoonies' actions on one board. Decisions come before chance."""

from typing import Final, final

from tidebox.engine.notation import Notation
from .board.geometry import DIRECTIONS
from .board.parts import HIGHEST_ROLL, Board

TURN: Final = 0
STOP: Final = 1
TIME_OUT: Final = 2
# How many outcomes a shuffle, a scatter and a jostle each have.
DRAWS: Final = 256
EVERY_WAY: Final = bytes(range(DIRECTIONS))
# The compass points, clockwise from the x axis, with north at the top of the board.
_HEADINGS: Final = "e ese se sse s ssw sw wsw w wnw nw nnw n nne ne ene"


@final
class ActionTable:
    """Each attribute is the first number of a run.

    A tile is named by its slot: its place among the tiles that have a part in the open hole. Of two
    players each has a second starfish and a second hiding place; `which` is 1 for those.
    """

    def __init__(self, board: Board) -> None:
        self.holes = len(board.holes)
        self.slots = board.lens.most_in_reach
        holes, slots = range(1, self.holes + 1), range(1, self.slots + 1)
        notation = Notation()
        notation.add(["turn", "stop", "time out"])
        self.claim = notation.add([f"claim {n}{w}" for w in ("", " with second") for n in holes])
        self.lift = notation.add([f"lift {hole}" for hole in holes])
        self.take = notation.add([f"take {n}{w}" for w in ("", " to second") for n in slots])
        self.pull = notation.add([f"pull {slot}" for slot in slots])
        self.drag = notation.add([f"drag {n} {way}" for n in slots for way in _HEADINGS.split()])
        self.roll = notation.add(["roll blank"] * (0 in board.die))
        # This one is the number that a blank has, or would have.
        self.no_pips = notation.add([f"roll {pips}" for pips in range(1, HIGHEST_ROLL + 1)]) - 1
        self.shuffle = notation.add([f"shuffle {n}" for n in range(DRAWS)])
        self.scatter = notation.add([f"scatter {n}" for n in range(DRAWS)])
        self.jostle = notation.add([f"jostle {n}" for n in range(DRAWS)])
        self.notation = notation

    def claiming(self, hole: int, which: int) -> int:
        return self.claim + which * self.holes + hole

    def claimed(self, action: int) -> tuple[int, int]:
        """The hole, and which starfish."""
        return (action - self.claim) % self.holes, (action - self.claim) // self.holes

    def taking(self, slot: int, which: int) -> int:
        return self.take + which * self.slots + slot

    def taken(self, action: int) -> tuple[int, int]:
        """The slot, and which hiding place."""
        return (action - self.take) % self.slots, (action - self.take) // self.slots

    def dragging(self, slot: int, direction: int) -> int:
        return self.drag + slot * DIRECTIONS + direction

    def dragged(self, action: int) -> tuple[int, int]:
        """The slot and the direction."""
        return (action - self.drag) // DIRECTIONS, (action - self.drag) % DIRECTIONS
