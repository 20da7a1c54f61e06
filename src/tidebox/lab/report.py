"""A run's findings as one HTML page, with its plots inside it."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jinja2
from matplotlib.figure import Figure

import tidebox
from tidebox.lab import plots, wording
from tidebox.lab.diagram import board_figure
from tidebox.lab.plot_style import rendered, styled
from tidebox.lab.sections import Page, Row
from tidebox.lab.tally import BY_COLOUR, BY_ORDER, BY_SEAT, ENDINGS

_MOST_PANELS = 12
_HEADLINES = ("team_wins", "seat_0", "order_1", "turns")


@dataclass(frozen=True)
class Section:
    """Each of its `pictures` is an address that holds the picture itself, with what it shows."""

    title: str
    caption: str
    pictures: list[tuple[str, str]]


def report(page: Page) -> str:
    with styled():
        sections = list(_sections(page))
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("report.html").render(
        page=page,
        sections=sections,
        words=wording,
        release=tidebox.__version__,
    )


def _sections(page: Page) -> Iterator[Section]:
    if any(findings.tally.lengths for findings in page.versions):
        yield from _comparing(page) if page.is_comparison else _winning(page)
        caption = "Finished games. The longest 0.5% are left off the plot."
        yield _section("How long it lasts", caption, plots.lengths(page))
    if page.baseline.tally.games:
        yield _heat(page)


def _winning(page: Page) -> Iterator[Section]:
    whiskers = "Whiskers are 95% intervals."
    if BY_SEAT in page.topics:
        caption = f"The dashed line is a fair share. {whiskers}"
        yield _section("Who wins", caption, plots.shares(page, [BY_SEAT, BY_ORDER, BY_COLOUR]))
    yield _section(ENDINGS, whiskers, plots.shares(page, [ENDINGS]))


def _comparing(page: Page) -> Iterator[Section]:
    """The headline measures, and then the others that really differ."""
    shown: dict[tuple[object, ...], tuple[str, Row]] = {}
    for topic, rows in page.topics.items():
        for row in rows:
            if row.measure.key in _HEADLINES or any(cell and cell.is_real for cell in row.cells):
                figures = tuple(cell and cell.figure for cell in row.cells)
                shown.setdefault(figures, (wording.title(row.measure, topic), row))
    panels = sorted(shown.values(), key=lambda panel: panel[1].measure.key not in _HEADLINES)
    caption = (
        f"Lines are 95% intervals. Orange marks a real difference from {page.baseline.label}. "
        "It is judged game for game, so it can be real even where two intervals overlap."
    )
    yield _section("What changes", caption, plots.side_by_side(page, panels[:_MOST_PANELS]))


def _heat(page: Page) -> Section:
    """A sweep shows its two ends, on one scale."""
    versions = dict.fromkeys([page.versions[0], page.versions[-1]])
    heats = [100 * f.tally.heat / max(1, f.tally.heat.sum()) for f in versions]
    hottest = float(max(heat.max() for heat in heats))
    what = page.baseline.tally.plan.heat
    pictures = [
        (
            _address(board_figure(findings.tally.version.game, heat.tolist(), hottest)),
            findings.label,
        )
        for findings, heat in zip(versions, heats, strict=True)
    ]
    return Section("On the board", f"{what}, as a share of all.", pictures)


def _section(title: str, caption: str, figure: Figure) -> Section:
    return Section(title, caption, [(_address(figure), "")])


def _address(figure: Figure) -> str:
    return f"data:image/svg+xml;base64,{b64encode(rendered(figure, 'svg')).decode()}"
