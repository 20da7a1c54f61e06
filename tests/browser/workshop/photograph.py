"""A picture of a board as if it were printed, and a photograph of that taken at a slant."""

import io

import numpy as np
from PIL import Image, ImageDraw

MARGIN = 130
SIZE = (1600, 1200)
# Where the board's corners lie in the photograph, as shares of it, clockwise from the top left.
CORNERS = [(0.2, 0.12), (0.83, 0.07), (0.95, 0.9), (0.07, 0.86)]
SPACE = (40, 60, 140)


def things_of(board: dict) -> list[dict]:
    igloos = [colour["igloo"] for colour in board.get("colours", {}).values()]
    return [*board.get("ponds", {}).values(), *board.get("planks", {}).values(), *igloos]


class Print:
    def __init__(self, board: dict) -> None:
        self.board = board
        spots = np.array([(s["x"], s["y"]) for s in [*board["spaces"].values(), *things_of(board)]])
        self._origin = spots.min(axis=0) - MARGIN
        self._size = spots.max(axis=0) + MARGIN - self._origin

    def share(self, spot: dict) -> tuple[float, float]:
        """How far across and down the print a spot is."""
        return tuple(self._on_paper(spot) / self._size)

    def _on_paper(self, spot: dict) -> np.ndarray:
        return np.array([spot["x"], spot["y"]]) - self._origin

    def photograph(self) -> bytes:
        paper = Image.new("RGB", tuple(map(int, self._size)), "#f3e9d2")
        pen, spaces = ImageDraw.Draw(paper), self.board["spaces"]
        for path in self.board["paths"]:
            pen.line([tuple(self._on_paper(spaces[name])) for name in path], "#b9a98a", 16)
        for thing in things_of(self.board):
            pen.circle(tuple(self._on_paper(thing)), 34, "#e58f65")
        for space in spaces.values():
            pen.circle(tuple(self._on_paper(space)), 32, SPACE)
        photo = paper.transform(
            SIZE, Image.Transform.PERSPECTIVE, self._slant(), fillcolor="#6b4a32"
        )
        photo.save(file := io.BytesIO(), "JPEG")
        return file.getvalue()

    def _slant(self) -> list[float]:
        square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * self._size
        rows = [
            row
            for (x, y), (u, v) in zip(np.array(CORNERS) * SIZE, square, strict=True)
            for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
        ]
        return list(np.linalg.solve(rows, square.flatten()))
