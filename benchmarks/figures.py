"""A report that holds each estimate against its target."""

import os
import platform

from tidebox.engine import game as engine
from tidebox.lab.estimates import Estimate, median_of, percentage

__all__ = ["Estimate", "Report", "median_of", "percentage"]


class Report:
    """Prints figures as they come. `status` is 1 once any has missed its target."""

    def __init__(self, title: str) -> None:
        self.status = 0
        built = "interpreted" if engine.__file__.endswith(".py") else "compiled"
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"{title}\nPython {platform.python_version()}, engine {built}; {machine}")
        print("In brackets: 95% intervals. A target is met only if the whole interval meets it.\n")

    def finished(self, label: str, finished: int, games: int) -> None:
        """Every game must finish."""
        self.status |= finished < games
        verdict = "" if finished == games else ": MISSED"
        print(f"{label} finished {finished} of {games} games{verdict}", flush=True)

    def show(
        self,
        label: str,
        figure: Estimate,
        target: tuple[float, float] | None = None,
        unit: str = "",
    ) -> None:
        line = f"{label:<48}{figure.value:7.2f}{unit:<2} [{figure.low:.2f}, {figure.high:.2f}]"
        if target:
            met = target[0] <= figure.low and figure.high <= target[1]
            self.status |= not met
            line = f"{line:<76}{'met' if met else 'MISSED'}: {target[0]:.4g} to {target[1]:.4g}"
        print(line, flush=True)
