"""What is said of a run, in the order in which the terminal and the report both say it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tidebox.bots.estimates import Estimate
from tidebox.engine.measures import Measure
from tidebox.lab import wording
from tidebox.lab.findings import Contrast, Findings
from tidebox.lab.runs import Run
from tidebox.lab.tally import BY_SEAT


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
    run: Run, versions: Sequence[Findings], contrasts: Mapping[str, Mapping[str, Contrast]]
) -> Page:
    baseline = versions[run.baseline]
    most_lines = max(2, 8 // (len(versions) - 1))
    return Page(
        game=baseline.tally.version.game.name,
        subtitle=_subtitle(run, f" in each of {len(versions)} versions"),
        warning=warning_of(run),
        settings=list(wording.shared_settings(run.tallies)),
        verdicts=[
            wording.verdict(findings, baseline, contrasts[findings.label], most_lines)
            for findings in versions
            if findings is not baseline
        ]
        + [(sentence, []) for sentence in wording.timing(run.tallies)],
        versions=versions,
        baseline=baseline,
        topics=dict(_topics(versions, contrasts)),
        notes=[wording.INTERVALS, wording.REAL, wording.MINUTES, *_lead(baseline)],
    )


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
