"""A run's findings as a table for a terminal. Names go in as `Text`, which is never markup."""

from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tidebox.lab import wording
from tidebox.lab.sections import Page, Row
from tidebox.lab.sweeps import Grid
from tidebox.lab.tally import LENGTH, QUANTILES

_WIDEST = 100
# More versions than this leave no room for intervals side by side, so they go underneath.
_SIDE_BY_SIDE = 2


def show(page: Page) -> None:
    console = Console(highlight=False)
    console.width = _width(page, console.width if console.is_terminal else _WIDEST)
    print(printed(console, Group(*_parts(page))))


def as_text(page: Page) -> str:
    console = Console(width=_width(page, _WIDEST), color_system=None, force_jupyter=False)
    return printed(console, Group(*_parts(page)))


def _width(page: Page, room: int) -> int:
    """A figure is never cut short, even if the lines must then run past a narrow window."""
    columns = len(page.grid.values[1] if page.grid else page.versions)
    return max(min(room, _WIDEST), 60, 24 + 15 * columns, 80 * page.is_comparison)


def printed(console: Console, parts: Group) -> str:
    with console.capture() as captured:
        console.print(parts)
    return "\n".join(line.rstrip() for line in captured.get().splitlines())


def _parts(page: Page) -> Iterator[RenderableType]:
    yield Text.assemble((page.game, "bold"), f": {page.subtitle}")
    for name, setting in page.settings:
        yield Text.assemble((f"{name}: ", "dim"), setting)
    for label, lines in page.changes.items():
        yield Text(f"\nFrom {page.baseline.label} to {label}", "bold")
        yield from map(_label, lines)
    if page.topics:
        yield from _grids(page, page.grid) if page.grid else [_table(page)]
        yield Text("")
        starred = [f"* marks a real difference from {page.baseline.label}."] * page.is_comparison
        starred += ["--report and --json have the other measures."] * bool(page.grid)
        yield Text(" ".join([*starred, *page.notes]), "dim")
    # Last, since the end is what stays on the screen.
    yield Text("\nIn short", "bold")
    for sentence, lines in page.verdicts:
        yield Padding(Text(sentence), (0, 0, 0, 2))
        for line in lines:
            yield Padding(Text(f"- {line}"), (0, 0, 0, 4))
    if page.warning:
        yield Text(f"\n{page.warning}", "bold yellow")


def _grids(page: Page, grid: Grid) -> Iterator[RenderableType]:
    down, across = ([f"{key}={v}" for v in grid.values[n]] for n, key in enumerate(grid.keys))
    for title, row in page.telling_rows(all_that_differ=False):
        table = Table(box=None, pad_edge=False, header_style="")
        table.add_column(overflow="fold")
        for head in across:
            table.add_column(Text(head), justify="right", overflow="fold", min_width=6)
        for head, cells in zip(down, page.in_grid(row, grid), strict=True):
            table.add_row(_label(head), *_cells(page, Row(row.measure, cells), beside=False))
        yield from (Text(f"\n{title}", "bold"), table)


def _table(page: Page) -> Table:
    table = Table(box=None, show_header=False, pad_edge=False)
    table.add_column(overflow="fold")
    beside = len(page.versions) <= _SIDE_BY_SIDE
    for _ in page.versions:
        table.add_column(justify="right", overflow="fold", min_width=6)
        if not page.is_comparison:
            table.add_column(style="dim", no_wrap=True)
    if page.is_comparison:
        heads = [findings.label for findings in page.versions]
        if beside:
            table.add_column(no_wrap=True)
            heads.append("Change")
        table.add_row()
        table.add_row("", *(Text(head, "bold") for head in heads))
    for topic, rows in page.topics.items():
        table.add_row()
        table.add_row(Text(topic, "bold"))
        for row in rows:
            table.add_row(_label(row.measure.label), *_cells(page, row, beside))
            if topic == LENGTH and row.measure.key == "turns":
                _add_spread(table, page)
    return table


def _label(label: str) -> Padding:
    return Padding(Text(label), (0, 0, 0, 2))


def _cells(page: Page, row: Row, beside: bool) -> Iterator[Text]:
    for cell in row.cells:
        if cell is None:
            yield Text("-")
            continue
        value = wording.amount(cell.figure.value, row.measure)
        interval = wording.interval(cell.figure, row.measure)
        if not page.is_comparison:
            yield from (Text(value), Text(interval))
        elif beside:
            yield Text(value)
        else:
            star = "* " if cell.is_real else ""
            yield Text.assemble((star + value, "bold" if star else ""), (f"\n{interval}", "dim"))
    if page.is_comparison and beside:
        for cell in row.cells:
            if cell and cell.contrast:
                real = cell.is_real
                yield Text(wording.change(cell.contrast) + " *" * real, "bold" if real else "dim")


def _add_spread(table: Table, page: Page) -> None:
    for key, share in QUANTILES.items():
        cells: list[str] = []
        for findings in page.versions:
            figure = findings.quantiles.get(key)
            cells.append(f"{figure.value:,}" if figure else "-")
            if figure and not page.is_comparison:
                cells.append(f"[{figure.low:,}, {figure.high:,}]")
        table.add_row(_label(f"{share:.0%} are over within"), *cells)
