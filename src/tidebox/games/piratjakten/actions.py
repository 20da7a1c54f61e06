"""The numbers and names of Piratjakten's actions on one ship. Decisions come before chance."""

from typing import final

from tidebox.engine.notation import Notation
from tidebox.games.piratjakten.board import CHALLENGE_NAMES, FACE_NAMES, SIX, Board


@final
class ActionTable:
    """Each attribute is the first number of a run. Moves come first, piece after piece."""

    def __init__(self, board: Board) -> None:
        pieces, spaces = range(board.pieces), board.spaces
        notation = Notation()
        notation.add([f"move {piece + 1} to {space.name}" for piece in pieces for space in spaces])
        self.pass_ = notation.add(["pass"])
        self.walk = notation.add([f"walk {plank.name}" for plank in board.planks])
        self.hang = notation.add([f"lifebuoy under {plank.name}" for plank in board.planks])
        self.free = notation.add([f"free to {side.name}" for side in board.cage.onward])
        self.unlock = notation.add([f"unlock {door.name}" for door in board.doors])
        # This one is the number that a roll of nought would have.
        self.roll = notation.add([f"roll {pips}" for pips in range(1, SIX + 1)]) - 1
        self.flip = notation.add([f"token {face}" for face in FACE_NAMES])
        self.challenge = notation.add([f"challenge {face}" for face in CHALLENGE_NAMES])
        self.notation = notation
        self.only_pass: tuple[int, ...] = (self.pass_,)
        self.either_plank: tuple[int, ...] = (self.walk, self.walk + 1)
        self.either_hook: tuple[int, ...] = (self.hang, self.hang + 1)
        self.either_side: tuple[int, ...] = (self.free, self.free + 1)
        self._spaces = len(spaces)
        # Looking up is quicker than dividing.
        self._pieces = [piece for piece in pieces for _ in spaces]

    def move(self, piece: int, space: int) -> int:
        return piece * self._spaces + space

    def piece_of(self, move: int) -> int:
        return self._pieces[move]

    def space_of(self, move: int) -> int:
        return move - self._pieces[move] * self._spaces
