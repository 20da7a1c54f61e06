"""A user's own measures: functions of a finished game's record."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import isfinite
from numbers import Real

from tidebox.bots.own import Blaming
from tidebox.engine.errors import OptionError, TideboxError, quoted
from tidebox.engine.record import Record

# Each gives a number, true or false for a share, or `None` for a game that does not count.
OwnMeasures = Mapping[str, Callable[[Record], float | None]]
# Fractions add up exactly, in whatever order.
Reading = bool | int | Fraction | None


def read_measures(measures: OwnMeasures | None) -> OwnMeasures:
    if not isinstance(measures, Mapping | None):
        raise OptionError(f"measures is a dict of functions by name, not {quoted(measures)}.")
    for name, measure in (measures or {}).items():
        if not (isinstance(name, str) and name.isidentifier()):
            raise OptionError(f"A measure's name is one word, like long_game, not {quoted(name)}.")
        if not callable(measure):
            raise OptionError(f"The measure {name} must be a function, not {quoted(measure)}.")
    return dict(measures or {})


def readings(measures: OwnMeasures, number: int, record: Record) -> list[Reading]:
    if not record.state.is_over:
        return [None] * len(measures)
    found: list[Reading] = []
    for name, measure in measures.items():
        who = f"Game {number}: the measure {name}"
        with Blaming(f"{who} failed"):
            value: object = measure(record)
            value = value.item() if hasattr(value, "item") else value  # One of NumPy's.
        if isinstance(value, int | None):
            found.append(value)
        elif isinstance(value, Real) and isfinite(value):
            found.append(Fraction(float(value)))
        else:
            raise TideboxError(f"{who} gave {quoted(value)}, not a number, True, False or None.")
    return found
