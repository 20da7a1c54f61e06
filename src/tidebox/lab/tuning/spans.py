"""A range of numbers, as a user types it."""

import re
from math import inf, isfinite
from typing import NamedTuple

from tidebox.engine.errors import OptionError, quoted


class Span(NamedTuple):
    low: float
    high: float


def read_span(name: str, text: str) -> Span:
    """`5`, `1..5`, or with an open end: `5..` and `..5`."""
    # 4,5 has a decimal comma, but 20,30 and 1,000 may be meant otherwise.
    dotted = re.sub(r",(?=[0-9](?![0-9]))", ".", text)
    first, dots, last = (part.strip(" %") for part in dotted.partition(".."))
    try:
        ends = [float(end) if end else None for end in (first, last if dots else first)]
    except ValueError:
        ends = []
    typed = [end for end in ends if end is not None]
    if not typed or not all(map(isfinite, typed)) or last.startswith("."):
        raise OptionError(f"{name} takes a number, or a range such as 1..5, not {quoted(text)}.")
    low, high = -inf if ends[0] is None else ends[0], inf if ends[1] is None else ends[1]
    return Span(min(low, high), max(low, high))
