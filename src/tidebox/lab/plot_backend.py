"""Imports Matplotlib whatever `MPLBACKEND` says. Our plots only ever go to files."""

import os
import sys
from contextlib import suppress


def load_matplotlib() -> None:
    """A notebook gives its commands a backend that they may lack, which fails the import."""
    if "matplotlib" in sys.modules or "MPLBACKEND" not in os.environ:
        return
    backend = os.environ.pop("MPLBACKEND")
    try:
        import matplotlib
    finally:
        os.environ["MPLBACKEND"] = backend
    with suppress(ValueError):
        matplotlib.rcParams["backend"] = backend  # For the caller's own plots.
