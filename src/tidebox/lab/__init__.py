"""The playtesting lab: many games between bots, and what they show.

The names in `__all__` are public, and keep working in later releases. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tidebox.lab.api import compare, simulate
    from tidebox.lab.ladder_api import Ladder, ladder
    from tidebox.lab.results import Comparison, Simulation
    from tidebox.lab.tuning.api import tune
    from tidebox.lab.tuning.result import Tuning

__all__ = ["Comparison", "Ladder", "Simulation", "Tuning", "compare", "ladder", "simulate", "tune"]
_MODULES = {
    "Comparison": "results",
    "Ladder": "ladder_api",
    "Simulation": "results",
    "Tuning": "tuning.result",
    "compare": "api",
    "ladder": "ladder_api",
    "simulate": "api",
    "tune": "tuning.api",
}


def __getattr__(name: str) -> object:
    """NumPy, SciPy and Optuna load only now: a worker imports this package too, and needs none."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
