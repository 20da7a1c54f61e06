"""Numbers a game's actions, and gives each its readable name."""

from collections.abc import Iterable

from tidebox.engine.errors import BoardError, UnreadableAction, quoted, suggestion
from tidebox.engine.text import fold


class Notation:
    def __init__(self) -> None:
        self.names: list[str] = []
        # Each number as a ready-made object, so that listing actions allocates none.
        self.numbers: list[object] = []
        self._by_name: dict[str, int] = {}

    def add(self, names: Iterable[str]) -> int:
        """Number a run of actions, and return the number of its first."""
        first = len(self.names)
        for name in names:
            if name in self._by_name:
                raise BoardError(f"Two actions would both be written {name!r}. Rename one part.")
            self._by_name[name] = len(self.names)
            self.numbers.append(len(self.names))
            self.names.append(name)
        return first

    def describe(self, action: int) -> str:
        if not 0 <= action < len(self.names):
            raise UnreadableAction(f"This game has no action number {quoted(action)}.")
        return self.names[action]

    def parse(self, text: str) -> int:
        action = self._by_name.get(text)
        if action is None:
            action = self._by_name.get(fold(text))
        if action is None:
            hint = suggestion(fold(text), self.names)
            raise UnreadableAction(f"{quoted(text)} is not an action in this game.{hint}")
        return action
