"""Writes down what happens during one action, for a page to show. Only a table listens."""

from typing import final

from tidebox.games.piratjakten.board import (
    CHALLENGE_NAMES,
    FACE_NAMES,
    GEAR_NAMES,
    PIRATE,
    Board,
    Space,
)
from tidebox.games.piratjakten.shapes import Happening


@final
class Story:
    def __init__(self, board: Board) -> None:
        self._names = [space.name for space in board.spaces]
        self.events: list[Happening] = []

    def rolled(self, seat: int, pips: int) -> None:
        self._tell({"kind": "rolled", "ms": 900, "seat": seat, "pips": pips})

    def passed(self, steps: int) -> None:
        self._tell({"kind": "passed", "ms": 2000, "steps": steps})

    def moved(self, piece: int, route: list[Space]) -> None:
        names = [space.name for space in route]
        turns_over = 600 if route[-1].below and not route[0].below else 0
        ms = 400 * (len(route) - 1) + turns_over
        self._tell({"kind": "moved", "ms": ms, "piece": piece, "route": names})

    def flipped(self, space: int, face: int) -> None:
        name = self._names[space]
        self._tell({"kind": "flipped", "ms": 1500, "space": name, "face": FACE_NAMES[face]})

    def set_aside(self, space: int, face: int) -> None:
        name = self._names[space]
        self._tell({"kind": "set-aside", "ms": 900, "space": name, "face": FACE_NAMES[face]})

    def met(self, piece: int, space: int, hazard: int) -> None:
        self._tell(
            {
                "kind": "met",
                "ms": 700,
                "piece": piece,
                "space": self._names[space],
                "hazard": "pirate" if hazard == PIRATE else "plank",
            }
        )

    def snored(self, steps: int) -> None:
        self._tell({"kind": "snored", "ms": 1600, "steps": steps})

    def collected(self, gear: int, space: int) -> None:
        name = self._names[space]
        self._tell({"kind": "collected", "ms": 1300, "gear": GEAR_NAMES[gear], "space": name})

    def hatches_opened(self) -> None:
        self._tell({"kind": "hatches-opened", "ms": 1800})

    def challenged(self, seat: int, piece: int, face: int) -> None:
        name = CHALLENGE_NAMES[face]
        self._tell({"kind": "challenged", "ms": 1500, "seat": seat, "piece": piece, "face": name})

    def walked(self, piece: int, plank: int, rescued: bool) -> None:
        self._tell(
            {"kind": "walked", "ms": 4600, "piece": piece, "plank": plank, "rescued": rescued}
        )

    def caged(self, piece: int) -> None:
        self._tell({"kind": "caged", "ms": 1700, "piece": piece})

    def hung(self, space: int, plank: int) -> None:
        self._tell({"kind": "hung", "ms": 1200, "space": self._names[space], "plank": plank})

    def freed(self, pieces: list[int], space: int) -> None:
        self._tell({"kind": "freed", "ms": 1500, "pieces": pieces, "space": self._names[space]})

    def unlocked(self, space: int, door: int) -> None:
        self._tell({"kind": "unlocked", "ms": 2400, "space": self._names[space], "door": door})

    def ended(self, won: bool) -> None:
        self._tell({"kind": "won", "ms": 3600} if won else {"kind": "lost", "ms": 1400})

    def _tell(self, event: Happening) -> None:
        self.events.append(event)
