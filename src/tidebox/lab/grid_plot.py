"""A grid of two sweeps, as a coloured table for each measure."""

import textwrap
from collections.abc import Sequence
from math import ceil, isfinite

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from tidebox.engine.diagram import INK, WHITE
from tidebox.lab import wording
from tidebox.lab.plot_style import GREY, clipped
from tidebox.lab.sections import Page, Row
from tidebox.lab.sweeps import Grid

_WIDTH = 10.0


def grid_figure(page: Page, grid: Grid, rows: Sequence[tuple[str, Row]]) -> Figure:
    lines, columns = map(len, grid.values)
    across = 2 if columns <= 6 and len(rows) > 1 else 1
    down = ceil(len(rows) / across)
    figure = Figure((_WIDTH, down * (1.15 + 0.42 * lines)))
    figure.set_layout_engine("constrained", hspace=0.08, wspace=0.06)
    panels = list(figure.subplots(down, across, squeeze=False).flat)
    for axes in panels[len(rows) :]:
        axes.set_axis_off()
    for axes, (title, row) in zip(panels, rows, strict=False):
        _cells(axes, page, grid, row)
        axes.set_title(textwrap.fill(title, 96 // across), size=10.5)
        room = 84 // across // columns
        heads = [textwrap.fill(clipped(value, 3 * room), room) for value in grid.values[1]]
        axes.set_xticks(np.arange(columns) + 0.5, heads, color=INK)
        axes.set_yticks(np.arange(lines) + 0.5, [clipped(value, 22) for value in grid.values[0]])
        axes.set(xlabel=grid.keys[1], ylabel=grid.keys[0], ylim=(lines, 0))
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
    return figure


def _cells(axes: Axes, page: Page, grid: Grid, row: Row) -> None:
    cells = page.in_grid(row, grid)
    figures = [cell.figure for cell in row.cells if cell]
    least, most = min(f.value for f in figures), max(f.value for f in figures)
    # Mere luck must stay pale, so the scale spans at least a few intervals.
    luck = np.median([f.high - f.low for f in figures if isfinite(f.high - f.low)] or 1)
    span = max(most - least, 3 * float(luck), 1e-9)
    shade = Normalize(least - 0.05 * span, least + 1.75 * span)  # Light enough to write on.
    values = [[cell.figure.value if cell else np.nan for cell in line] for line in cells]
    axes.pcolormesh(values, cmap="Blues", norm=shade, edgecolors=WHITE, linewidth=2)
    for y, line in enumerate(cells):
        for x, cell in enumerate(line):
            text, colour = "none", GREY
            if cell:
                text = wording.amount(cell.figure.value, row.measure) + "*" * cell.is_real
                colour = INK
            axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", size=10, color=colour)
            if grid.cells[y][x] == page.baseline.label:
                axes.add_patch(Rectangle((x, y), 1, 1, fill=False, color=INK, lw=2, clip_on=False))
