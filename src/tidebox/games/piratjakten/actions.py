"""The numbers and names of Piratjakten's actions on one ship. Decisions come before chance."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tidebox.engine.notation import Notation
from .board.parts import CHALLENGE_NAMES, FACE_NAMES, Board

# There are two planks, and two sides to the cage.
EITHER: Final = bytes([0, 1])


@final
class ActionTable:
    """Each attribute is the first number of a run. Moves come first, piece after piece."""

    def __init__(self, board: Board) -> None:
        pieces, spaces = range(board.pieces), board.spaces
        notation = Notation()
        notation.add([f"move {piece + 1} to {space.name}" for piece in pieces for space in spaces])
        self.pass_: Final[i64] = notation.add(["pass"])
        self.walk: Final[i64] = notation.add([f"walk {plank.name}" for plank in board.planks])
        self.hang: Final[i64] = notation.add(
            [f"lifebuoy under {plank.name}" for plank in board.planks]
        )
        self.free: Final[i64] = notation.add([f"free to {side.name}" for side in board.cage.onward])
        self.unlock: Final[i64] = notation.add([f"unlock {door.name}" for door in board.doors])
        self.first_roll: Final[i64] = notation.add(["roll blank"] * (0 in board.movement_die))
        rolls = [f"roll {pips}" for pips in range(1, board.highest_roll + 1)]
        # This one is the number that a blank has, or would have.
        self.roll: Final[i64] = notation.add(rolls) - 1
        self.flip: Final[i64] = notation.add([f"token {face}" for face in FACE_NAMES])
        self.challenge: Final[i64] = notation.add([f"challenge {face}" for face in CHALLENGE_NAMES])
        self.notation: Final = notation
        # Looking up is quicker than dividing.
        self._pieces: Final = vec[u8]([piece for piece in pieces for _ in spaces])
        self._spaces: Final = vec[u8]([space.index for _ in pieces for space in spaces])

    def piece_of(self, move: i64) -> i64:
        return i64(self._pieces[move])

    def space_of(self, move: i64) -> i64:
        return i64(self._spaces[move])
