"""A run's findings as one HTML page, with its plots inside it."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jinja2
from matplotlib.figure import Figure

import tidebox
from tidebox.games import find_game
from tidebox.lab import plots, wording
from tidebox.lab.diagram import change_figure, heat_map
from tidebox.lab.findings import Findings
from tidebox.lab.grid_plot import grid_figure
from tidebox.lab.plot_style import rendered, styled
from tidebox.lab.sections import Page
from tidebox.lab.tally import BY_COLOUR, BY_ORDER, BY_SEAT, ENDINGS

_MOST_PANELS = 12
_MOST_GRIDS = 6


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
        if not page.grid:
            caption = "Finished games. The longest 0.5% are left off the plot."
            yield _section("How long it lasts", caption, plots.lengths(page))
    if page.baseline.tally.games:
        yield _heat(page)
        yield from _heat_change(page)


def _winning(page: Page) -> Iterator[Section]:
    whiskers = "Whiskers are 95% intervals."
    if BY_SEAT in page.topics:
        caption = f"The dashed line is a fair share. {whiskers}"
        yield _section("Who wins", caption, plots.shares(page, [BY_SEAT, BY_ORDER, BY_COLOUR]))
    yield _section(ENDINGS, whiskers, plots.shares(page, [ENDINGS]))


def _comparing(page: Page) -> Iterator[Section]:
    panels = page.telling_rows(all_that_differ=True)
    if page.grid:
        caption = f"A star marks a real difference from {page.baseline.label}, which is framed."
        yield _section("The grid", caption, grid_figure(page, page.grid, panels[:_MOST_GRIDS]))
        return
    caption = (
        f"Lines are 95% intervals. Orange marks a real difference from {page.baseline.label}. "
        "It is judged game for game, so it can be real even where two intervals overlap."
    )
    yield _section("What changes", caption, plots.side_by_side(page, panels[:_MOST_PANELS]))


def _heat(page: Page) -> Section:
    """A sweep shows its two ends, on one scale."""
    versions = dict.fromkeys([page.versions[0], page.versions[-1]])
    heats = [_shares(findings) for findings in versions]
    hottest = max(map(max, heats))
    what = page.baseline.tally.plan.heat
    pictures = [
        (_address(heat_map(findings.tally.version.game, heat, hottest)), findings.label)
        for findings, heat in zip(versions, heats, strict=True)
    ]
    return Section("On the board", f"{what}, as a share of all.", pictures)


def _heat_change(page: Page) -> Iterator[Section]:
    """Places are matched by name, so two boards need half of their names in common."""
    before, after = (_places(page.versions[end]) for end in (0, -1))
    if not page.is_comparison or 2 * len(before.keys() & after.keys()) < len(before | after):
        return
    first, last = page.versions[0], page.versions[-1]
    old, new = _shares(first), _shares(last)
    change = {
        at: new[at] - (old[before[name]] if name in before else 0) for name, at in after.items()
    }
    # Mere luck must stay pale, so the scale is not stretched to fit a small change.
    widest = max(*map(abs, change.values()), max(old) / 4)
    caption = (
        f"{first.tally.plan.heat}: the share in {last.label}, less that in {first.label}, in "
        "points. Red is more, and blue is less. A pale place may differ only by luck."
    )
    figure = change_figure(last.tally.version.game, change, widest)
    yield _section("The difference on the board", caption, figure)


def _places(findings: Findings) -> dict[tuple[str, bool], int]:
    game = findings.tally.version.game
    shapes = find_game(game.name).picture_of(game.board_source).shapes
    return {(shape.name, shape.is_box): shape.place for shape in shapes if shape.place is not None}


def _shares(findings: Findings) -> list[float]:
    heat = findings.tally.heat
    return list((100 * heat / max(1, heat.sum())).tolist())


def _section(title: str, caption: str, figure: Figure) -> Section:
    return Section(title, caption, [(_address(figure), "")])


def _address(figure: Figure) -> str:
    return f"data:image/svg+xml;base64,{b64encode(rendered(figure, 'svg')).decode()}"
