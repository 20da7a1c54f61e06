"""Observations as NumPy arrays."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tidebox.engine.observation import Cells, Observer

Numbers = NDArray[np.float32]
Mask = NDArray[np.int8]

# For one observation, NumPy takes longer to work out types than to copy, so it is told them.
_BYTE, _WHOLE, _SINGLE, _DOUBLE = (np.dtype(code) for code in ("u1", "i8", "f4", "f8"))
# Before Python 3.12, its stubs do not take a `vec` for a buffer.
_read: Callable[..., Any] = np.frombuffer


def array_of(cells: Cells) -> Numbers:
    """All the rows, end to end."""
    numbers: Numbers = _read(cells.ones, _BYTE).astype(_SINGLE)
    if places := cells.places:
        numbers[_read(places, _WHOLE)] = _read(cells.shares, _DOUBLE)
    return numbers


def layout_of(observer: Observer) -> dict[str, tuple[slice, tuple[int, ...]]]:
    return {p.name: (slice(p.start, p.start + p.size), p.shape) for p in observer.parts}
