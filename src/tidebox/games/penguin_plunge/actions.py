"""The numbers and names of Penguin Plunge's actions on one board. Decisions come before chance."""

from typing import Final, final

from mypy_extensions import i64

from tidebox.engine.notation import Notation
from .board.parts import FIVE_MORE_FACE, MOVEMENT_FACES, USUAL_HIGHEST, Board


@final
class ActionTable:
    """Each attribute is the first number of a run. A move's number is its destination's index."""

    def __init__(self, board: Board) -> None:
        penguins = [f"{little['colour']} {little['number']}" for little in board.littles]
        spots = [f"{penguin} in {pond.space.name}" for penguin in penguins for pond in board.ponds]
        rolls = MOVEMENT_FACES[: max([USUAL_HIGHEST, *board.movement_die]) + 1]
        lowest_face = min([FIVE_MORE_FACE, *board.action_die])
        faces = range(lowest_face, len(board.colours))
        notation = Notation()
        notation.add([f"move {space.name}" for space in board.spaces])
        self.pass_: Final[i64] = notation.add(["pass"])
        self.pull: Final[i64] = notation.add(["pull"])
        self.tower: Final[i64] = notation.add([f"tower {penguin}" for penguin in penguins])
        self.place: Final[i64] = notation.add([f"place {spot}" for spot in spots])
        self.deal: Final[i64] = notation.add([f"deal {spot}" for spot in spots])
        self.roll: Final[i64] = notation.add([f"roll {face}" for face in rolls])
        names = [f"action {board.action_face_name(face)}" for face in faces]
        self.first_face: Final[i64] = notation.add(names)
        # This one is the number of face 0, the first colour; the picture faces lie just below it.
        self.action_roll: Final[i64] = self.first_face - lowest_face
        self.notation: Final = notation
        self._ponds: Final = len(board.ponds)
        self._penguins: Final = len(penguins)

    def penguin_of(self, action: int) -> int:
        """Which little penguin is placed or dealt."""
        return (action - int(self.place)) // self._ponds % self._penguins

    def pond_of(self, action: int) -> int:
        return (action - int(self.place)) % self._ponds
