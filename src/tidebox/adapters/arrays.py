"""Observations as NumPy arrays."""

import numpy as np
from numpy.typing import NDArray

from tidebox.engine.observation import Cells, Observer

Numbers = NDArray[np.float32]
Mask = NDArray[np.int8]


def array_of(cells: Cells) -> Numbers:
    """All the rows, end to end."""
    numbers = np.array(cells.ones, np.float32)
    if len(cells.places):
        numbers[np.asarray(cells.places)] = np.asarray(cells.shares)
    return numbers


def layout_of(observer: Observer) -> dict[str, tuple[slice, tuple[int, ...]]]:
    return {p.name: (slice(p.start, p.start + p.size), p.shape) for p in observer.parts}
