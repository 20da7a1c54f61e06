"""The report's plots."""

import textwrap
from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil, isfinite
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from tidebox.engine.diagram import INK
from tidebox.engine.estimates import Estimate, quantile_of
from tidebox.engine.measures import Measure
from tidebox.lab import wording
from tidebox.lab.findings import Findings
from tidebox.lab.plot_style import GREY, SERIES, clipped
from tidebox.lab.sections import Page, Row
from tidebox.lab.tally import BY_COLOUR

_WIDTH = 10.0
_ROW = 0.36
_BARS = 45
_BLUE, _ORANGE = SERIES[:2]
_PALE = "#a8cfe6"
_FILLS = (_PALE, "#f3b98b", "#9fd8c3")
_PAPER = {"facecolor": "white", "linewidth": 0, "pad": 0.6}


def shares(page: Page, topics: Sequence[str]) -> Figure:
    """A panel of bars for each topic of one version, with a line at a fair share if it has one."""
    findings = page.baseline
    most = max(len(page.topics[topic]) for topic in topics)
    figure = Figure((_WIDTH, 0.9 + _ROW * most))
    figure.set_layout_engine("constrained", wspace=0.06)
    paints = {f"colour_{c.name}": c.paint for c in findings.tally.version.game.offer.colours}
    widest = max(findings.figures[r.measure.key].high for t in topics for r in page.topics[t])
    for axes, topic in zip(figure.subplots(1, len(topics), squeeze=False)[0], topics, strict=True):
        measures = [row.measure for row in page.topics[topic]]
        fills = [paints[m.key] if topic == BY_COLOUR else _PALE for m in measures]
        labels = [clipped(m.label, 60 // len(topics)) for m in measures]
        _bars(axes, labels, [findings.figures[m.key] for m in measures], measures[0], fills)
        axes.set(xlim=(0, widest * (1 + 0.11 * len(topics))), ylim=(most - 0.4, -0.6))
        axes.set_xticks([tick for tick in _ticks(4).tick_values(0, widest) if tick <= 100])
        if len(topics) > 1:
            axes.set_title(topic)
        if measures[0].key in findings.fairness:
            axes.axvline(findings.fair_share or 0, color=GREY, linestyle=(0, (3, 3)), linewidth=1)
    return figure


def lengths(page: Page) -> Figure:
    """How many games lasted how long. The longest half percent would only stretch the axis."""
    versions = [findings for findings in page.versions if findings.tally.lengths]
    shortest = min(min(findings.tally.lengths) for findings in versions)
    longest = max(quantile_of(findings.tally.lengths, 0.995).value for findings in versions)
    bars = min(_BARS, max(8, int(1.3 * page.baseline.tally.games**0.5)))
    step = ceil((longest - shortest + 1) / bars)
    if step > 1 and not page.baseline.tally.plan.is_team:
        # A round of the table is a rhythm in the lengths, which other steps would turn to ripples.
        players = page.baseline.tally.version.game.players
        step = ceil(step / players) * players
    edges = np.arange(shortest - 0.5, longest + step, step)
    figure = Figure((_WIDTH, 3.2), layout="constrained")
    axes = figure.subplots()
    for findings, colour in zip(versions, cycle(SERIES)):
        counts = findings.tally.lengths
        heights = _heights(counts, edges, counts.total())
        middles = edges[:-1] + step / 2
        if page.is_comparison:
            axes.plot(
                middles, heights, color=colour, linewidth=2, label=clipped(findings.label, 40)
            )
            axes.fill_between(middles, heights, color=colour, alpha=0.07, linewidth=0)
        else:
            below = np.zeros_like(heights)
            for (outcome, part), fill in zip(
                findings.tally.lengths_by_outcome.items(), cycle(_FILLS)
            ):
                share, label = (
                    _heights(part, edges, counts.total()),
                    findings.tally.outcomes[outcome],
                )
                axes.bar(middles, share, step * 0.92, below, color=fill, label=label)
                below = below + share
            _mark_quantiles(axes, findings)
    axes.legend(ncols=1 + len(versions) // 7)
    each = f", in steps of {step}" if step > 1 else ""
    axes.set(xlabel=f"{page.baseline.tally.plan.turn.capitalize()}s{each}", ylabel="Share of games")
    axes.set_ylim(bottom=0)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(_ticks(5))
    axes.yaxis.set_major_formatter("{x:g}%")
    axes.tick_params(axis="y", labelcolor=GREY)
    axes.grid(axis="y")
    return figure


def _heights(counts: Mapping[int, int], edges: NDArray[Any], games: int) -> NDArray[Any]:
    return np.histogram(list(counts), edges, weights=[100 * n / games for n in counts.values()])[0]


def side_by_side(page: Page, rows: Sequence[tuple[str, Row]]) -> Figure:
    """A small panel for each measure, with a point and its interval for each version."""
    across = 3 if len(rows) != 4 and len(rows) > 2 else min(len(rows), 2)
    down, count = ceil(len(rows) / across), len(page.versions)
    figure = Figure((_WIDTH, down * (0.95 + _ROW * count)))
    figure.set_layout_engine("constrained", hspace=0.12, wspace=0.06)
    panels = list(figure.subplots(down, across, sharey=True, squeeze=False).flat)
    for axes in panels[len(rows) :]:
        axes.set_axis_off()
    for axes, (title, row) in zip(panels, rows, strict=False):
        for place, (findings, cell) in enumerate(zip(page.versions, row.cells, strict=True)):
            if cell is None:
                continue
            is_real = cell.is_real
            colour = INK if findings is page.baseline else _ORANGE if is_real else GREY
            value = cell.figure.value
            axes.plot(_ends(cell.figure), [place] * 2, color=colour, linewidth=1.6)
            fill = colour if is_real or findings is page.baseline else "white"
            axes.plot(value, place, "o", color=colour, markerfacecolor=fill)
            label = wording.amount(value, row.measure)
            axes.text(value, place - 0.24, label, ha="center", size=9, color=colour, bbox=_PAPER)
            if findings is page.baseline:
                axes.axvline(value, color=GREY, linestyle=(0, (2, 3)), linewidth=0.8, zorder=0)
        axes.set_title(textwrap.fill(title, 96 // across), size=10)
        axes.set_yticks(range(count), [clipped(findings.label, 28) for findings in page.versions])
        axes.set_ylim(count - 0.5, -0.8)
        axes.margins(x=0.14)
        axes.tick_params(axis="y", length=0)
        axes.xaxis.set_major_locator(_ticks(4))
        axes.xaxis.set_major_formatter("{x:g}" + "%" * row.measure.is_share)
    return figure


def _bars(
    axes: Axes,
    labels: Sequence[str],
    figures: Sequence[Estimate],
    measure: Measure,
    fills: Sequence[str],
) -> None:
    axes.barh(range(len(labels)), [figure.value for figure in figures], 0.66, color=fills)
    for place, figure in enumerate(figures):
        axes.plot(_ends(figure), [place] * 2, "|-", color=INK, linewidth=1.2, markersize=6)
        label = wording.amount(figure.value, measure)
        axes.annotate(
            label,
            (figure.high, place),
            (6, 0),
            textcoords="offset points",
            va="center",
            bbox=_PAPER,
        )
    axes.set_yticks(range(len(labels)), labels)
    axes.tick_params(axis="y", length=0)
    axes.xaxis.set_major_formatter("{x:g}%")


def _ticks(most: int) -> MaxNLocator:
    return MaxNLocator(most, steps=[1, 2, 5, 10])


def _ends(figure: Estimate) -> list[float]:
    return [end if isfinite(end) else figure.value for end in figure[1:]]


def _mark_quantiles(axes: Axes, findings: Findings) -> None:
    marks = {findings.quantiles[key].value: key for key in ("p5", "p95", "median")}
    for turns, key in marks.items():
        colour = _BLUE if key == "median" else GREY
        axes.axvline(turns, color=colour, linewidth=1.2, linestyle="-" if key == "median" else ":")
        name = {"p5": "5%", "p95": "95%"}.get(key, key)
        across = axes.get_xaxis_transform()
        axes.text(turns, 1.02, f"{name}: {turns:,}", transform=across, ha="center", color=colour)
