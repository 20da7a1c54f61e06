"""The look that the lab's plots share, and how one becomes a file."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib
from matplotlib.figure import Figure

from tidebox.engine.diagram import INK

GREY = "#667085"
FAINT = "#e4e7ec"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
SERIES = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


@contextmanager
def styled() -> Iterator[None]:
    """Make and save figures inside this. It leaves a caller's own settings as they were."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(
            {
                "text.parse_math": False,  # A dollar in a name is a dollar.
                "svg.fonttype": "none",  # So the browser finds the letters that our font lacks.
                "svg.hashsalt": "tidebox",
                "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
                "font.size": 10.5,
                "text.color": INK,
                "axes.edgecolor": FAINT,
                "axes.labelcolor": GREY,
                "axes.spines.top": False,
                "axes.spines.right": False,
                "axes.titlelocation": "left",
                "axes.titlesize": 11,
                "axes.titleweight": "bold",
                "axes.axisbelow": True,
                "grid.color": FAINT,
                "xtick.color": FAINT,
                "xtick.labelcolor": GREY,
                "ytick.color": FAINT,
                "ytick.labelcolor": INK,
                "legend.frameon": False,
            }
        )
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        yield


def rendered(figure: Figure, form: str) -> bytes:
    """The same bytes for the same figure: no date goes in."""
    file = io.BytesIO()
    undated = {"svg": {"Date": None, "Creator": None}, "pdf": {"CreationDate": None}}.get(form)
    figure.savefig(file, format=form, dpi=150, metadata=undated)
    return file.getvalue()


def clipped(name: str, most: int) -> str:
    return name if len(name) <= most else name[: most - 1] + "…"
