"""The settings that a search may turn: where each can stand, and how large a change that is."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from optuna import Trial

Position = tuple[int, ...]
# However finely a scale is divided, it is at most so many steps from end to end.
_MOST_STEPS = 10


class Knob(ABC):
    """`key` is a setting, and `start` where it stands now, which may be outside what is allowed."""

    key: str
    start: Position

    @abstractmethod
    def value(self, position: Position) -> object: ...

    @abstractmethod
    def first(self) -> Position:
        """The allowed position that is nearest to the start."""

    @abstractmethod
    def suggest(self, trial: Trial, name: str) -> Position: ...

    @abstractmethod
    def moves(self, position: Position) -> Iterator[Position]: ...

    @abstractmethod
    def size(self, position: Position) -> float:
        """How many steps it is from the start."""

    @abstractmethod
    def features(self, position: Position) -> list[float]:
        """Numbers in which a measure is roughly linear. A step changes them by about 1."""


@dataclass(frozen=True, eq=False)
class Scale(Knob):
    """One of some `values`. If it has a `seat`, it is that seat's entry in the setting's list."""

    key: str
    start: Position
    values: Sequence[object]
    allowed: Sequence[int]
    is_ordered: bool
    seat: int | None = None

    def value(self, position: Position) -> object:
        return self.values[position[0]]

    def first(self) -> Position:
        return min(self.moves(self.start), key=self.size)

    def suggest(self, trial: Trial, name: str) -> Position:
        if self.is_ordered:
            return (self.allowed[trial.suggest_int(name, 0, len(self.allowed) - 1)],)
        return (trial.suggest_categorical(name, self.allowed),)

    def moves(self, position: Position) -> Iterator[Position]:
        return ((place,) for place in self.allowed)

    def size(self, position: Position) -> float:
        return abs(self._steps(position)) if self.is_ordered else position != self.start

    def features(self, position: Position) -> list[float]:
        if not self.is_ordered:
            return [position == (place,) != self.start for place in range(len(self.values))]
        steps = self._steps(position)
        return [steps, steps * steps / _MOST_STEPS]

    def _steps(self, position: Position) -> float:
        return (position[0] - self.start[0]) * min(1, _MOST_STEPS / len(self.values))


@dataclass(frozen=True, eq=False)
class Mix(Knob):
    """A count for each of `names`, within its `limits`. They add up to one of the `totals`."""

    key: str
    start: Position
    names: Sequence[object]
    limits: Sequence[range]
    totals: range

    def value(self, position: Position) -> object:
        return dict(zip(self.names, position, strict=True))

    def first(self) -> Position:
        return self._nearest(self.start)

    def suggest(self, trial: Trial, name: str) -> Position:
        reach = trial.suggest_float(f"{name} reach", 0.1, 1) ** 2 * sum(self.start)
        shifts = [trial.suggest_float(f"{name} {each}", -1, 1) for each in self.names]
        return self._nearest([n + reach * s for n, s in zip(self.start, shifts, strict=True)])

    def moves(self, position: Position) -> Iterator[Position]:
        # The place past the last stands for taking one away, or for adding one.
        for less, more in permutations(range(len(position) + 1), 2):
            moved = tuple(n - (at == less) + (at == more) for at, n in enumerate(position))
            if sum(moved) in self.totals and all(map(range.__contains__, self.limits, moved)):
                yield moved

    def size(self, position: Position) -> float:
        """Changing one is a step. Adding or removing one is two: a cube is easier to come by."""
        changes = [new - old for new, old in zip(position, self.start, strict=True)]
        return (sum(map(abs, changes)) + 3 * abs(sum(changes))) / 2

    def features(self, position: Position) -> list[float]:
        scale = sum(self.start) / max(1, sum(position))
        shares = [scale * new - old for new, old in zip(position, self.start, strict=True)]
        return [*shares, sum(position) - sum(self.start)]

    def _nearest(self, wanted: Sequence[float]) -> Position:
        counts = [limit[0] for limit in self.limits]
        while sum(counts) < sum(self.start):
            roomy = [at for at, limit in enumerate(self.limits) if counts[at] + 1 in limit]
            counts[max(roomy, key=lambda at: wanted[at] - counts[at])] += 1
        return tuple(counts)


@dataclass(frozen=True, eq=False)
class Die(Mix):
    """A mix of faces. Those that stay keep their places in the list."""

    faces: Sequence[object]

    def value(self, position: Position) -> object:
        wanted = Counter(dict(zip(self.names, position, strict=True)))
        new = list((wanted - Counter(self.faces)).elements())
        faces = []
        for face in self.faces:
            if wanted[face]:
                wanted[face] -= 1
                faces.append(face)
            elif new:
                faces.append(new.pop(0))
        return faces + new


Point = tuple[Position, ...]


def size_of(knobs: Sequence[Knob], point: Point) -> float:
    return sum(knob.size(position) for knob, position in zip(knobs, point, strict=True))


def settings_at(knobs: Sequence[Knob], point: Point) -> dict[str, object]:
    """The settings that a point changes."""
    settings: dict[str, object] = {}
    by_seat: dict[str, list[object]] = {}
    for knob, position in zip(knobs, point, strict=True):
        value = knob.value(position)
        if isinstance(knob, Scale) and knob.seat is not None:
            by_seat.setdefault(knob.key, []).append(value)
            value = by_seat[knob.key]
        settings[knob.key] = value
    moved = {knob.key for knob, at in zip(knobs, point, strict=True) if at != knob.start}
    return {key: value for key, value in settings.items() if key in moved}
