"""Writes down what happens during one action, for a page to show. Only a table listens."""

from tidebox.games.penguin_plunge.board import ACTION_PICTURE, POND, Board
from tidebox.games.penguin_plunge.routes import Route
from tidebox.games.penguin_plunge.shapes import Happening, WhyNothing
from tidebox.games.penguin_plunge.view import shown


def movement_face_name(face: int) -> str:
    return "action" if face == ACTION_PICTURE else str(face)


class Story:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.events: list[Happening] = []

    def rolled(self, seat: int, face: int) -> None:
        name = movement_face_name(face)
        self.events.append(
            {"kind": "rolled", "ms": 900, "seat": seat, "die": "movement", "face": name}
        )

    def rolled_action(self, seat: int, face: int) -> None:
        name = self._board.action_face_name(face)
        self.events.append(
            {"kind": "rolled", "ms": 1200, "seat": seat, "die": "action", "face": name}
        )

    def moved(self, seat: int, route: Route, walked: int) -> None:
        slide = 400 if route[-1].kind == POND else 0
        self.events.append(
            {
                "kind": "moved",
                "ms": 400 * (len(route) - 1) + slide,
                "seat": seat,
                "route": [space.name for space in route],
                "walked": walked,
            }
        )

    def collected(self, seat: int, penguin: int) -> None:
        little = shown(self._board, penguin)
        self.events.append({"kind": "collected", "ms": 1200, "seat": seat, "penguin": little})

    def towered(self, seat: int, penguin: int) -> None:
        little = shown(self._board, penguin)
        self.events.append({"kind": "towered", "ms": 1200, "seat": seat, "penguin": little})

    def plunged(self, seat: int, penguins: list[int]) -> None:
        littles = [shown(self._board, penguin) for penguin in penguins]
        ms = 1900 + 350 * len(penguins)
        self.events.append({"kind": "plunged", "ms": ms, "seat": seat, "penguins": littles})

    def put_in_pond(self, penguin: int, pond: int, dealt: bool) -> None:
        self.events.append(
            {
                "kind": "dealt" if dealt else "placed",
                "ms": 200 if dealt else 800,
                "penguin": shown(self._board, penguin),
                "pond": pond,
            }
        )

    def nothing(self, seat: int, why: WhyNothing) -> None:
        self.events.append({"kind": "nothing", "ms": 1100, "seat": seat, "why": why})
