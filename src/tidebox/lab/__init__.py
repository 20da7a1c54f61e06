"""The playtesting lab: many games between bots, and what they show.

The names in `__all__` are public, and keep working in later releases. Every submodule is internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tidebox.lab.api import compare, simulate
    from tidebox.lab.ladder_api import Ladder, ladder
    from tidebox.lab.results import Comparison, Simulation
    from tidebox.lab.tuning.api import tune
    from tidebox.lab.tuning.result import Tuning

__all__ = ["Comparison", "Ladder", "Simulation", "Tuning", "compare", "ladder", "simulate", "tune"]


def __getattr__(name: str) -> object:
    """NumPy and SciPy load only now: a worker imports this package too, and needs neither."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name in ("Tuning", "tune"):
        from tidebox.lab.tuning import api as tuning  # Optuna is slow to import.

        return getattr(tuning, name)
    from tidebox.lab import api, ladder_api

    return (vars(api) | vars(ladder_api))[name]
