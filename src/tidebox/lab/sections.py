"""What is said of a run, in the order in which the terminal and the report both say it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tidebox.engine.estimates import Estimate
from tidebox.engine.measures import Measure
from tidebox.lab import wording
from tidebox.lab.board_changes import told
from tidebox.lab.findings import Contrast, Findings
from tidebox.lab.runs import Run
from tidebox.lab.sweeps import Compared, Grid
from tidebox.lab.tally import BY_SEAT, OWN

_HEADLINES = ("team_wins", "seat_0", "order_1", "turns")


@dataclass(frozen=True)
class Cell:
    """One version's figure. In a comparison, all but the baseline's have a `contrast` with it."""

    figure: Estimate
    contrast: Contrast | None

    @property
    def is_real(self) -> bool:
        return self.contrast is not None and self.contrast.is_real


@dataclass(frozen=True)
class Row:
    measure: Measure
    cells: list[Cell | None]


@dataclass(frozen=True)
class Page:
    """Each of the `verdicts` is a sentence, with any lines that belong under it."""

    game: str
    subtitle: str
    warning: str
    settings: list[tuple[str, str]]
    verdicts: list[tuple[str, list[str]]]
    versions: Sequence[Findings]
    baseline: Findings
    topics: dict[str, list[Row]]
    notes: list[str]
    # How each version differs from the baseline, where its label does not tell.
    changes: dict[str, list[str]] = field(default_factory=dict)
    grid: Grid | None = None

    def telling_rows(self, all_that_differ: bool) -> list[tuple[str, Row]]:
        """The headline measures and a user's own, and then the others that really differ."""
        first: dict[tuple[object, ...], tuple[str, Row]] = {}
        others = first.copy()
        for topic, rows in self.topics.items():
            for row in rows:
                figures = tuple(cell and cell.figure for cell in row.cells)
                if row.measure.key in _HEADLINES or topic == OWN:
                    first.setdefault(figures, (wording.title(row.measure, topic), row))
                elif all_that_differ and any(cell and cell.is_real for cell in row.cells):
                    others.setdefault(figures, (wording.title(row.measure, topic), row))
        return list((first | others | first).values())

    def in_grid(self, row: Row, grid: Grid) -> list[list[Cell | None]]:
        cells = {each.label: cell for each, cell in zip(self.versions, row.cells, strict=True)}
        return [[cells.get(label or "") for label in line] for line in grid.cells]

    @property
    def is_comparison(self) -> bool:
        return len(self.versions) > 1


def simulation_page(run: Run, findings: Findings) -> Page:
    return Page(
        game=findings.tally.version.game.name,
        subtitle=_subtitle(run, ""),
        warning=warning_of(run),
        settings=list(wording.settings(findings.tally)),
        verdicts=[(sentence, []) for sentence in wording.summary(findings)],
        versions=[findings],
        baseline=findings,
        topics=dict(_topics([findings], {})),
        notes=[wording.INTERVALS, wording.MINUTES, *_lead(findings)],
    )


def comparison_page(
    run: Run,
    compared: Compared,
    versions: Sequence[Findings],
    contrasts: Mapping[str, Mapping[str, Contrast]],
) -> Page:
    baseline = versions[run.baseline]
    most_lines = max(2, 8 // (len(versions) - 1))
    page = Page(
        game=baseline.tally.version.game.name,
        subtitle=_subtitle(run, f" in each of {len(versions)} versions"),
        warning=warning_of(run),
        settings=list(wording.shared_settings(run.tallies)),
        verdicts=[
            wording.verdict(findings, baseline, contrasts[findings.label], most_lines)
            for findings in versions
            if findings is not baseline
        ],
        versions=versions,
        baseline=baseline,
        topics=dict(_topics(versions, contrasts)),
        notes=[wording.INTERVALS, wording.REAL, wording.MINUTES, *_lead(baseline)],
        changes=dict(_changes(versions, baseline)),
        grid=compared.grid,
    )
    verdicts = page.verdicts if compared.grid is None else list(_extremes(page))
    verdicts += [(sentence, []) for sentence in wording.timing(run.tallies)]
    if skipped := compared.skipped:
        left_out = f"Left out: {wording.plural(len(skipped), 'version')} that cannot be played."
        verdicts.append((left_out, list(dict.fromkeys(skipped))[:3]))
    return replace(page, verdicts=verdicts)


def _changes(versions: Sequence[Findings], baseline: Findings) -> Iterator[tuple[str, list[str]]]:
    for findings in versions:
        changes = findings.tally.version.changes_from(baseline.tally.version)
        named = {part.partition("=")[0] for part in findings.label.split(", ")}
        if any(key.startswith("seat_") or key == "players" for key in named):
            named.add("seats")
        if findings is not baseline and {change.key for change in changes} - named:
            yield findings.label, told(changes)
        elif findings is not baseline and not changes and "board" in named:
            yield findings.label, ["The same board."]


def _extremes(page: Page) -> Iterator[tuple[str, list[str]]]:
    """A grid has too many versions for a verdict on each."""
    for title, row in page.telling_rows(all_that_differ=False):
        found = [(c, each.label) for c, each in zip(row.cells, page.versions, strict=True) if c]
        found.sort(key=lambda each: each[0].figure.value)
        if any(cell.is_real for cell, _ in found):
            least, most = (
                f"{wording.amount(cell.figure.value, row.measure)} ({label})"
                for cell, label in (found[0], found[-1])
            )
            yield f"{title}: from {least} to {most}.", []
        else:
            yield f"{title}: no version clearly differs from {page.baseline.label}.", []


def _subtitle(run: Run, each: str) -> str:
    start = "" if run.numbers.start == 1 else f" from number {run.numbers.start:,}"
    return f"{wording.plural(run.tallies[0].games, 'game')}{start}{each}, seed {run.job.seed}"


def warning_of(run: Run) -> str:
    if not run.interrupted:
        return ""
    return f"Stopped early, after {run.tallies[0].games:,} of {len(run.numbers):,} games."


def _lead(findings: Findings) -> list[str]:
    score = findings.tally.plan.score
    return [f"The lead goes by {score}."] if score else []


def _topics(
    versions: Sequence[Findings], contrasts: Mapping[str, Mapping[str, Contrast]]
) -> Iterator[tuple[str, list[Row]]]:
    for topic in dict.fromkeys(topic for findings in versions for topic in findings.tally.topics):
        measures: dict[str, Measure] = {}
        for findings in versions:
            for measure in findings.tally.topics.get(topic, ()):
                known = measures.setdefault(measure.key, measure)
                if topic == BY_SEAT and known.label != measure.label:
                    measures[measure.key] = known._replace(label=known.label.partition(":")[0])
        rows = [
            Row(measure, [_cell(findings, key, contrasts) for findings in versions])
            for key, measure in measures.items()
        ]
        if rows := [row for row in rows if any(row.cells)]:
            yield topic, rows


def _cell(
    findings: Findings, key: str, contrasts: Mapping[str, Mapping[str, Contrast]]
) -> Cell | None:
    if key not in findings.figures:
        return None
    return Cell(findings.figures[key], contrasts.get(findings.label, {}).get(key))
