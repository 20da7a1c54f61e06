"""The numbers and names of Penguin Plunge's actions on one board. Decisions come before chance."""

from typing import Final, final

from mypy_extensions import i64

from tidebox.engine.notation import Notation
from tidebox.games.penguin_plunge.board import FIVE_MORE_FACE, HIGHEST_ROLL, Board


@final
class ActionTable:
    """Each attribute is the first number of a run. A move's number is its destination's index."""

    def __init__(self, board: Board) -> None:
        penguins = [
            f"{board.colours[board.colour_of(penguin)].name} {board.number_of(penguin)}"
            for penguin in range(board.penguins)
        ]
        spots = [f"{penguin} in {pond.space.name}" for penguin in penguins for pond in board.ponds]
        faces = range(FIVE_MORE_FACE, len(board.colours))
        notation = Notation()
        notation.add([f"move {space.name}" for space in board.spaces])
        self.pass_: Final[i64] = notation.add(["pass"])
        self.pull: Final = notation.add(["pull"])
        self.tower: Final = notation.add([f"tower {penguin}" for penguin in penguins])
        self.place: Final = notation.add([f"place {spot}" for spot in spots])
        self.deal: Final = notation.add([f"deal {spot}" for spot in spots])
        self.roll: Final[i64] = notation.add(
            ["roll action", *[f"roll {pips}" for pips in range(1, HIGHEST_ROLL + 1)]]
        )
        first_face = notation.add([f"action {board.action_face_name(face)}" for face in faces])
        # This one is the number of face 0, the first colour; the picture faces lie just below it.
        self.action_roll: Final = first_face - FIVE_MORE_FACE
        self.notation: Final = notation
        self._ponds: Final = len(board.ponds)

    def spot(self, penguin: int, pond: int) -> int:
        """The offset, within `place` or `deal`, of putting this penguin in this pond."""
        return penguin * self._ponds + pond

    def penguin_of(self, spot: int) -> int:
        return spot // self._ponds

    def pond_of(self, spot: int) -> int:
        return spot % self._ponds
