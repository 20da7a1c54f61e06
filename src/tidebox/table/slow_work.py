"""How a table runs what would hold up its pages: a bot's thinking, or reading a long game."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class RunSlow(Protocol):
    def __call__(self, work: Callable[[*Arguments], T], /, *given: *Arguments) -> Awaitable[T]: ...
