"""How a game ended."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Outcome:
    """The seats that won (none, when a team loses), and why the game ended."""

    winners: tuple[int, ...]
    reason: str
