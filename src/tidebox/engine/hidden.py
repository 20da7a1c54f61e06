"""What research needs to know of the things that a game's views hide."""

from abc import ABC, abstractmethod
from random import Random

from tidebox.engine.game import State


class Secrets(ABC):
    """Follows one game from its start, to know what has been given away. It must deep-copy."""

    @abstractmethod
    def is_secret(self, action: int) -> bool:
        """Whether nobody learns which chance outcome this was."""

    @abstractmethod
    def note(self, state: State) -> None:
        """Take in what shows after one more action."""

    @abstractmethod
    def resample(self, state: State, rng: Random) -> State:
        """The position last noted, with all that nobody can know drawn anew."""

    @abstractmethod
    def numbers(self, state: State) -> list[float]:
        """What the views leave out, as a fixed count of numbers from 0 to 1."""
